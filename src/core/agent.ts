import type { Bot, Game, Level } from "./game.ts";
import type { EndMessage, ForfeitReason, StartMessage, TurnMessage } from "./protocol.ts";
import { secureHex, seededRandom } from "./random.ts";
import { ok, Refused, type Result, unwrap } from "./result.ts";
import type { GameTypes } from "./rules.ts";
import { parseChoice } from "./settings.ts";

/**
 * A program in a seat, wherever it runs: in this thread, in a worker or in a process of its own.
 * It may play many matches, one after another.
 */
export interface Agent<T extends GameTypes = GameTypes> {
  start(message: StartMessage<T>): void;
  /** The move. An agent that cannot give one fails with a `Forfeit`. */
  turn(message: TurnMessage<T>): string | Promise<string>;
  end?(message: EndMessage<T>): void;
  /** What it has written to standard error since the last call, if that is kept. */
  takeStderr?(): readonly string[];
  /** Stops the agent after a forfeit, so that its next match starts afresh. Returns the end of its standard error. */
  reset?(): Promise<readonly string[]>;
  /** Releases its thread or process. */
  close?(): void | Promise<void>;
}

/** An agent's failure, which costs it the match. */
export class Forfeit extends Error {
  readonly reason: ForfeitReason;

  constructor(reason: ForfeitReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function levelsOf(game: Game): string[] {
  return Object.keys(game.bots);
}

export function parseLevel(game: Game, raw: unknown): Result<string> {
  return parseChoice("The level", raw, levelsOf(game));
}

export function findLevel<T extends GameTypes>(game: Game<T>, name: string): Result<Level<T>> {
  const known = parseLevel(game, name);
  return known.ok ? ok(game.bots[known.value] as Level<T>) : known;
}

/** Makes a built-in opponent for the match that a `start` message opens. */
export function createBot<T extends GameTypes>(level: Level<T>, start: StartMessage<T>): Bot<T> {
  const { config, seat, seats, players, seed = secureHex(), memory } = start;
  if (seat === null) throw new Refused({ code: "seat", message: "A bot needs a seat; it cannot watch." });
  return level.create({ config, seat, seats, players, memory, random: seededRandom(seed) });
}

/** A built-in opponent that thinks in this thread. */
export function builtInAgent<T extends GameTypes>(game: Game<T>, levelName: string): Agent<T> {
  const level = unwrap(findLevel(game, levelName));
  let bot: Bot<T> | undefined;
  return {
    start(message) {
      bot = createBot(level, message);
    },
    turn(message) {
      if (!bot) throw new Refused({ code: "protocol", message: "A turn came before any start message." });
      return bot.move(message);
    },
  };
}
