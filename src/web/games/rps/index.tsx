import "./rps.css";
import type { ReactNode } from "react";
import type { Rps } from "../../../games/rps/types.ts";
import { deferred } from "../../ui/deferred.tsx";
import type { GameScreen } from "../game-screen.ts";
import { Sign } from "./signs.tsx";

function Cover(): ReactNode {
  return (
    <svg className="cover rays" viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path
        fill="var(--gold)"
        d="M160 44l7 22 20-11-11 21 22 8-23 6 10 22-20-13-8 23-5-24-22 10 13-20-22-8 24-5-9-22 18 14z"
      />
      <g transform="translate(10 74) rotate(-14) scale(1.2)">
        <Sign option="scissors" arm={80} />
      </g>
      <g className="far" transform="translate(310 74) scale(-1 1) rotate(-14) scale(1.2)">
        <Sign option="paper" arm={80} />
      </g>
      <g className="third" transform="translate(104 222) rotate(-90) scale(1.050)">
        <Sign option="rock" arm={40} />
      </g>
    </svg>
  );
}

export const gameScreen: GameScreen<Rps> = {
  Cover,
  MatchView: deferred(async () => (await import("./match-view.tsx")).MatchView),
  Preview: deferred(async () => (await import("./wheel.tsx")).Wheel),
  showsOwnEvents: true,
  effectOf: ({ winner }, seat) => (winner === null ? "even" : (seat ?? winner) === winner ? "good" : "bad"),
  keys: [
    ["1 – 9", "Throw the option with that number"],
    ["Tab Enter", "Choose and throw any option"],
  ],
};
