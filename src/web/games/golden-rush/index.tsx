import "./golden-rush.css";
import type { ReactNode } from "react";
import { KINDS } from "../../../games/golden-rush/board.ts";
import type { GoldenRush } from "../../../games/golden-rush/types.ts";
import { idleWarning } from "../../../games/golden-rush/wording.ts";
import { deferred } from "../../ui/deferred.tsx";
import type { GameScreen } from "../game-screen.ts";
import { Adventurer, Treasure } from "./art.tsx";

const COVER_TREASURES = [
  ["diamond", 30, 9, 2],
  ["gold", 18, 29, 1.4],
  ["gold", 49, 28, 1.3],
  ["silver", 37, 35, 1],
  ["silver", 60, 6, 0.9],
  ["bronze", 12, 6, 1.1],
  ["bronze", 68, 38, 1],
  ["bronze", 5, 38, 0.9],
] as const;

function Cover(): ReactNode {
  return (
    <svg className="cover cave" viewBox="0 0 80 50" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path
        fill="#1a100d"
        d="M0 0h80v9l-5-5-4 4-5-6-9 2-4-2-5 4-4-4-10 1-4 4-4-5-9 2-5-2-6 7-6-2zM0 50v-6l7 2 6-2 8 3 9-2 10 2 12-2 8 2 9-1 11-4v8z"
      />
      <path stroke="#fff" strokeWidth=".5" d="M29 9v4M27 11h4M52 12v3M50.5 13.5h3M48 24v2M47 25h2" />
      {COVER_TREASURES.map(([kind, x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
          <Treasure kind={kind} />
        </g>
      ))}
      <g transform="translate(6 15) scale(1.6)">
        <Adventurer seat={0} />
      </g>
      <g transform="translate(58 15) scale(1.6)">
        <Adventurer seat={1} />
      </g>
    </svg>
  );
}

export const gameScreen: GameScreen<GoldenRush> = {
  Cover,
  MatchView: deferred(async () => (await import("./match-view.tsx")).MatchView),
  Preview: deferred(async () => (await import("./preview.tsx")).Preview),
  drawMark(label, seat) {
    const kind = KINDS.find((each) => each === label);
    return kind ? <Treasure kind={kind} /> : <Adventurer seat={label === "you" ? seat : 1 - seat} />;
  },
  warningOf: ({ config, view }) => idleWarning(config, view),
  effectOf(event, seat) {
    if (event.type !== "move" || !event.collected) return undefined;
    return (seat ?? event.seat) === event.seat ? "good" : "even";
  },
  keys: [
    ["Arrows", "Step; so do W, A, S and D"],
    ["Tab", "Into the board, where arrows look around and Enter walks"],
    ["Esc", "Stop walking"],
  ],
};
