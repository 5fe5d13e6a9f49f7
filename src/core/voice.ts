/** How a review speaks of the seat that it is about: to a person as "you", and of a program by its name. */
import type { PastMatch } from "./game.ts";
import { at } from "./lists.ts";
import { isPerson } from "./protocol.ts";
import type { GameTypes } from "./rules.ts";

/**
 * Each key is the word used for a person; for a program, `you` is "it" and `You` is its name. Capitalised
 * words start a sentence. Use `named` in mid-sentence where "it" would be unclear.
 */
export type Voice = Readonly<Record<"You" | "you" | "named" | "Your" | "your" | "are" | "were", string>>;

export const TO_PERSON: Voice = {
  You: "You",
  you: "you",
  named: "you",
  Your: "Your",
  your: "your",
  are: "are",
  were: "were",
};

export function voiceOf({ players, seat }: Pick<PastMatch<GameTypes>, "players" | "seat">): Voice {
  const player = at(players, seat);
  if (isPerson(player)) return TO_PERSON;
  return {
    You: player.name,
    you: "it",
    named: player.name,
    Your: `${player.name}'s`,
    your: "its",
    are: "is",
    were: "was",
  };
}
