import type { BattleshipConfig } from "../types.ts";

/** Spelled out, so that a change to a default changes no challenge. */
export const CONFIG: BattleshipConfig = {
  size: 8,
  fleet: [
    { ship: "carrier", length: 5 },
    { ship: "battleship", length: 4 },
    { ship: "cruiser", length: 3 },
    { ship: "submarine", length: 3 },
    { ship: "destroyer", length: 2 },
  ],
  touch: true,
  announce: "hit",
  fire: "single",
  solo: true,
};
