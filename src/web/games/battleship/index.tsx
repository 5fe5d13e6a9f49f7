import "./battleship.css";
import type { ReactNode } from "react";
import type { Battleship } from "../../../games/battleship/types.ts";
import { deferred } from "../../ui/deferred.tsx";
import type { GameScreen } from "../game-screen.ts";
import { Crosshair, PlacedShip, ShotMark } from "./art.tsx";

const COVER_SHIPS = [
  { ship: "carrier", squares: ["b2", "c2", "d2", "e2", "f2"] },
  { ship: "battleship", squares: ["d5", "e5", "f5", "g5"] },
  { ship: "submarine", squares: ["b4", "b5", "b6"] },
  { ship: "destroyer", squares: ["i3", "i4"] },
];
const COVER_SHOTS = [
  [4, 4, "hit"],
  [5, 4, "hit"],
  [3, 2, "miss"],
  [7, 1, "miss"],
  [7, 5, "miss"],
  [0, 2, "miss"],
] as const;

function Cover(): ReactNode {
  return (
    <svg className="cover sea" viewBox="2 2 92 57.5" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <g transform="rotate(-7 48 30)">
        <path
          stroke="var(--lines)"
          strokeWidth=".25"
          d="M0-9v90M10-9v90M20-9v90M30-9v90M40-9v90M50-9v90M60-9v90M70-9v90M80-9v90M90-9v90M-9 0h120M-9 10h120M-9 20h120M-9 30h120M-9 40h120M-9 50h120M-9 60h120"
        />
        {COVER_SHIPS.map((ship) => (
          <PlacedShip key={ship.ship} size={10} ship={ship} />
        ))}
        {COVER_SHOTS.map(([x, y, result]) => (
          <g key={`${x} ${y}`} transform={`translate(${10 * x} ${10 * y})`}>
            <ShotMark result={result} />
          </g>
        ))}
        <g transform="translate(60 20)">
          <Crosshair />
        </g>
      </g>
    </svg>
  );
}

export const gameScreen: GameScreen<Battleship> = {
  Cover,
  MatchView: deferred(async () => (await import("./match-view.tsx")).MatchView),
  Preview: deferred(async () => (await import("./preview.tsx")).Preview),
  drawMark: (label) => (label === "miss" || label === "hit" ? <ShotMark result={label} /> : undefined),
  openingTip: "Drag a ship, or tap a square to put it there. Tap a placed ship to lift it.",
  effectOf: (event) => (event.type === "shot" ? event.result : undefined),
  keys: [
    ["Arrows", "Move over an ocean"],
    ["Enter", "Place, lift or fire"],
    ["Tab", "Go to the next ocean"],
  ],
};
