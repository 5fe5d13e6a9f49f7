import type { Agent } from "../core/agent.ts";
import type { Game, Hint } from "../core/game.ts";
import type { Player } from "../core/protocol.ts";
import type { GameTypes, Situation } from "../core/rules.ts";
import type { MatchStore, RatingBook } from "../store/types.ts";

/** What a terminal or a browser lends to the games that are played on it. */
export interface Device {
  readonly store: MatchStore;
  /** False when stored data is to be read and none written. */
  readonly saves: boolean;
  /** The usual ratings, or those in the given file. */
  ratings(file?: string): RatingBook;
  /** Seats a built-in level, or the `command` of an outside bot. */
  agent<T extends GameTypes>(game: Game<T>, player: Player, command?: string): Agent<T> | Promise<Agent<T>>;
  /** For a device that would rather not think in the screen's thread. */
  hint?<T extends GameTypes>(
    game: Game<T>,
    situation: Situation<T>,
    events: readonly T["event"][],
    seed: string,
  ): Promise<Hint>;
  /** The text of one of the package's own files. */
  readFile(name: string): string;
  /** Tells the person of a trouble that does not stop play. */
  warn(message: string): void;
}
