import type { Guide } from "./guide.ts";

export const goldenRush: Guide = {
  move: 'That is `"up"`, `"down"`, `"left"` or `"right"`.',
  view: 'Its `players` are by seat: `{"x": 0, "y": 3, "points": 20}`. Its `resources` are what is left to collect: `{"x": 2, "y": 1, "kind": "gold"}`. The top left is 0, 0.',
  legal: "The steps that stay on the board and off the rival.",
  events:
    'Every step so far, oldest first: `{"type": "move", "seat": 0, "move": "up", "collected": "gold"}`. Other events begin and end the rounds.',
  summits: ["expert"],
  hints: {
    easy: "Walking to any resource beats wandering. The starter does that already: press Test.",
    medium:
      "It takes whatever is nearest, even bronze. Go through all the resources, and head for the one with the most `POINTS` divided by its `distance`.",
    hard: "Judge each step by all the resources at once. One that you would collect counts twice its points. Any other counts its points times `0.85 ** distance`, and only a fifth of that if the rival is at least as near. Take the step with the highest sum.",
    expert:
      "No short bot is known to beat it. It searches both players' steps, and has learnt what a position is worth. To get closer, look several steps ahead, and judge where each line ends as you did against hard.",
  },
};
