/** Runs a program in a seat: start, ask, play or forfeit, end. Local play, the arena and online bots all use it. */
import { type Agent, Forfeit } from "./agent.ts";
import { Feed } from "./feed.ts";
import type { Match } from "./match.ts";
import type { EndMessage, ForfeitReason, StartMessage, TurnMessage } from "./protocol.ts";
import type { Result } from "./result.ts";
import type { GameTypes, Seat } from "./rules.ts";
import { quote } from "./text.ts";

/** Where a seat's messages come from and its moves go: a match in this process, or one on a server. */
export interface SeatPort<T extends GameTypes = GameTypes> {
  start(): StartMessage<T>;
  turn(): TurnMessage<T>;
  /** `undefined` if the match has not ended. */
  end(): EndMessage<T> | undefined;
  play(move: string): Result;
  forfeit(reason: ForfeitReason, detail: string): void;
}

/** A seat at a match that this process referees. */
export function localPort<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
  extras: Pick<StartMessage, "seed" | "memory">,
): SeatPort<T> {
  const feed = new Feed(match, seat);
  return {
    start: () => feed.start(extras),
    turn: () => feed.turn(),
    end: () => match.outcome && feed.end(match.outcome),
    play: (move) => match.play(seat, move),
    forfeit: (reason, detail) => match.forfeit(seat, reason, detail),
  };
}

export class SeatDriver<T extends GameTypes = GameTypes> {
  readonly agent: Agent<T>;
  readonly #port: SeatPort<T>;

  /** Sends the agent its `start` message. */
  constructor(agent: Agent<T>, port: SeatPort<T>) {
    this.agent = agent;
    this.#port = port;
    agent.start(port.start());
  }

  /**
   * Asks the agent for a move and plays it. If the agent fails or moves illegally, it forfeits, and the
   * `Forfeit` is returned. This returns a promise only if the agent does, because an `await` costs more than
   * a simple bot's move.
   */
  move(): Forfeit | undefined | Promise<Forfeit | undefined> {
    let reply: string | Promise<string>;
    try {
      reply = this.agent.turn(this.#port.turn());
    } catch (error) {
      return this.#forfeit(error);
    }
    return typeof reply === "string"
      ? this.#play(reply)
      : reply.then(
          (move) => this.#play(move),
          (error: unknown) => this.#forfeit(error),
        );
  }

  /** Sends the agent its `end` message, if the match has ended. */
  end(): void {
    const message = this.agent.end && this.#port.end();
    if (message) this.agent.end?.(message);
  }

  #play(move: string): Forfeit | undefined {
    const played = this.#port.play(move);
    if (played.ok) return undefined;
    return this.#forfeit(new Forfeit("illegal", `It played ${quote(move)}. ${played.message}`));
  }

  /** Anything but a `Forfeit` is a bug of ours, and is rethrown. */
  #forfeit(error: unknown): Forfeit {
    if (!(error instanceof Forfeit)) throw error;
    this.#port.forfeit(error.reason, error.message);
    return error;
  }
}
