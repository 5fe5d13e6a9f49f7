import type { Agent } from "../core/agent.ts";
import type { Game, Games, Hint } from "../core/game.ts";
import type { Player } from "../core/protocol.ts";
import type { GameTypes, Situation } from "../core/rules.ts";
import type { MatchStore, RatingStore } from "../store/types.ts";

/** What to show above the field for a server's password. */
export interface PasswordQuestion {
  readonly text: string;
  /** Set if the last answer was wrong. */
  readonly mistake?: string;
}

/** The services that a terminal or a browser provides to the games that are played on it. */
export interface Device {
  readonly games: Games;
  readonly store: MatchStore;
  /** False when stored data is to be read and none written. */
  readonly saves: boolean;
  /** The usual ratings, or those in the given file. */
  ratings(file?: string): RatingStore;
  /**
   * Runs work that changes matches, players and ratings together, while no other tab or terminal of this device does.
   * The work must not call this again, nor wait for a server.
   */
  exclusively<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Seats a built-in level, or an outside bot: its `command` in a terminal, and its code in a browser. */
  agent<T extends GameTypes>(game: Game<T>, player: Player, command?: string): Agent<T> | Promise<Agent<T>>;
  /** For a device that computes hints in a worker. */
  hint?<T extends GameTypes>(
    game: Game<T>,
    situation: Situation<T>,
    events: readonly T["event"][],
    seed: string,
    players: readonly Player[],
  ): Promise<Hint>;
  /** Asks the player for a server's password. It gives `undefined` if they give up. */
  askPassword?(question: PasswordQuestion): Promise<string | undefined>;
  /** The text of one of the package's own files. */
  readFile(name: string): string;
  /** Shows a warning that does not stop play. */
  warn(message: string): void;
}
