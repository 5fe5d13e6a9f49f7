import type { Game, Wording } from "./game.ts";
import type { GameTypes } from "./rules.ts";

type Needed = "id" | "title" | "seats" | "hasSecrets" | "rules";
type Optional = "tagline" | "settings" | "formerRules" | "draw" | "bots" | "hint" | "sampler" | "isOut";

/** A game as its author writes it. Whatever is left out takes a default when the game is loaded. */
export interface GameDefinition<T extends GameTypes = GameTypes>
  extends Pick<Game<T>, Needed>,
    Partial<Pick<Game<T>, Optional>> {
  readonly wording?: Partial<Pick<Wording<T>, "rules" | "variant" | "event" | "move" | "outcome">>;
}

/** Checks a game against the contract's types, and returns it as it is. */
export function defineGame<T extends GameTypes, Definition extends GameDefinition<T> = GameDefinition<T>>(
  definition: Definition & GameDefinition<T>,
): Definition {
  return definition;
}
