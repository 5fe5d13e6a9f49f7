import type { Guide } from "./guide.ts";

export const battleship: Guide = {
  move: 'That is first your whole fleet, and then a square, such as `"b4"`.',
  view: 'Its `phase` is `"place"` or `"fire"`. Its `oceans` are by seat, each with the ships still `afloat` and the `shots` that it has received: `{"square": "b4", "result": "hit", "ship": "carrier"}`. A result is `"miss"`, `"hit"` or `"sunk"`.',
  legal: 'The squares that you may fire at: `["a1", "b1", …]`. It is left out for a fleet or a salvo.',
  events:
    'Every shot so far, oldest first: `{"type": "shot", "seat": 0, "square": "b4", "result": "miss"}`. The first event says who began.',
  summits: [],
  hints: {
    easy: "A hit is part of a ship, so fire beside it. The starter does that already: press Test.",
    medium:
      "Begin by firing beside a hit only if its `ship` is still `afloat`. To win for sure, count where the ships can be. A berth is a row of cells that a ship could lie on, and `berths(length, size)` lists them all. For each ship afloat, keep the berths that cover all its hits and no other shot. If 20 are left, add 1/20 to the worth of each cell of each. Fire at the open square that is worth most.",
    hard: "It counts berths as you now do, so it fires at the rim of the ocean last. Hide your ships there: in the starter's fleet, prefer berths that lie wholly on the rim.",
    expert:
      "It hides towards the rim too. When you share out a ship's point, count a berth that lies along the rim three times, and one that touches the rim one and a half times.",
  },
};
