import type { Guide } from "./guide.ts";

export const rps: Guide = {
  move: 'That is an option, such as `"rock"`.',
  view: 'The score so far, by seat: `{"throws": 12, "wins": [3, 5]}`',
  legal: 'The options: `["rock", "paper", "scissors"]`',
  events:
    'Every throw so far, oldest first: `{"moves": ["rock", "paper"], "winner": 1}`. The moves are by seat, and a draw has no winner.',
  summits: ["easy", "expert"],
  hints: {
    easy: "Nobody can beat pure chance in the long run, and nobody can lose to it. Go on to medium.",
    medium:
      "It watches how you answer its throws, so watch that too. In the last 30 throws, did you most often copy its previous choice, play the next option, or play the one after that? It expects the same again, and plays what beats that. Play what beats its reply.",
    hard: "It reads you three times as often, and knows more habits. Count these too: your favourite option, and your usual step from your own last choice. Outguess whichever of the three is strongest.",
    expert:
      "No short bot is known to beat it, since it learns any method that you have. Choosing at random is even with it, which is better than most clever bots do.",
  },
};
