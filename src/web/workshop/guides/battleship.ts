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
      "Count where the ships can still be. For each ship afloat, keep those of its `berths` that cover all its hits and no other shot. Share one point among them, and give each berth's share to its squares. Fire at the open square with the most.",
    hard: "It counts berths as you now do, so it fires at the rim of the ocean last. Hide your ships there: in the starter's fleet, prefer berths that lie wholly on the rim.",
    expert:
      "It hides towards the rim too. When you share out a ship's point, count a berth that lies along the rim three times, and one that touches the rim one and a half times.",
  },
};
