import type { GameDefinition } from "./game.ts";
import type { GameTypes } from "./rules.ts";

/** Checks a game against the contract's types, and returns it as it is. */
export function defineGame<T extends GameTypes, Definition extends GameDefinition<T> = GameDefinition<T>>(
  definition: Definition & GameDefinition<T>,
): Definition {
  return definition;
}
