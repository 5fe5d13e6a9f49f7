import { join } from "node:path";
import { agentFor } from "../agents/bot-spec.ts";
import { Transcript } from "../agents/transcript.ts";
import type { Agent } from "../core/agent.ts";
import type { Game } from "../core/game.ts";
import { at } from "../core/lists.ts";
import type { EndMessage, StartMessage, TurnMessage } from "../core/protocol.ts";
import { formatMatchId, type MatchId, type Timing, type Tournament } from "./tournament.ts";

/** Wraps a bot's agent in a worker, to time its moves and keep its transcript. */
export class TimedAgent implements Agent {
  /** The timing of its moves in the current match. */
  timing: Timing = { moves: 0, totalMs: 0, longestMs: 0 };
  /** The path of its current process's transcript. */
  transcript: string | undefined;
  readonly #agent: Agent;
  #matchName = "";
  /** The first reply of a process includes its start-up, and is not timed. */
  #isStarting = false;

  constructor(
    game: Game,
    { entrants, timeMs, log }: Pick<Tournament, "entrants" | "timeMs" | "log">,
    place: number,
  ) {
    const openTranscript = (): Transcript | undefined => {
      this.#isStarting = true;
      if (log === undefined) return undefined;
      const transcript = new Transcript(join(log, `bot-${place + 1}-from-${this.#matchName}`));
      this.transcript = transcript.path;
      return transcript;
    };
    this.#agent = agentFor(game, at(entrants, place), { timeMs, openTranscript });
  }

  beginMatch(matchId: MatchId): this {
    this.#matchName = formatMatchId(matchId);
    this.timing = { moves: 0, totalMs: 0, longestMs: 0 };
    return this;
  }

  start(message: StartMessage): void {
    this.#agent.start(message);
  }

  turn(message: TurnMessage): string | Promise<string> {
    const asked = performance.now();
    const reply = this.#agent.turn(message);
    return typeof reply === "string"
      ? this.#timed(reply, asked)
      : reply.then((move) => this.#timed(move, asked));
  }

  end(message: EndMessage): void {
    this.#agent.end?.(message);
  }

  async reset(): Promise<readonly string[]> {
    return (await this.#agent.reset?.()) ?? [];
  }

  async close(): Promise<void> {
    await this.#agent.close?.();
  }

  #timed(move: string, asked: number): string {
    const ms = performance.now() - asked;
    if (this.#isStarting) this.#isStarting = false;
    else {
      this.timing.moves++;
      this.timing.totalMs += ms;
      if (ms > this.timing.longestMs) this.timing.longestMs = ms;
    }
    return move;
  }
}
