import { join } from "node:path";
import type { ProcessOptions } from "../../agents/bot-process.ts";
import { agentFor } from "../../agents/bot-spec.ts";
import { Transcript } from "../../agents/transcript.ts";
import { type Agent, Forfeit } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import type { EndMessage, StartMessage, TurnMessage } from "../../core/protocol.ts";
import type { Entrant, Outputs, Timing } from "../tournament.ts";

/**
 * If a bot times out this often without ever replying, its later turns fail at once. Waiting could hold up a
 * class for hours.
 */
const MAX_SILENT_STARTS = 6;
const NO_LINES: readonly string[] = [];

/** Wraps a bot's agent in a thread, to time its moves and keep its transcript. */
export class TimedAgent implements Agent {
  readonly isOutside: boolean;
  /** The timing of its moves in the current match. */
  timing: Timing = { moves: 0, totalMs: 0, longestMs: 0 };
  /** The path of its current process's transcript. */
  transcript: string | undefined;
  readonly #agent: Agent;
  #matchName = "";
  /** The first reply of a process includes its start-up, and is not timed. */
  #isStarting = false;
  #hasReplied = false;
  #silentStarts = 0;
  /** Once this is set, no process is started and every turn fails with it. */
  #standingForfeit: Forfeit | undefined;

  constructor(
    game: Game,
    bot: Pick<Entrant, "player" | "launch" | "number">,
    { log, ...options }: ProcessOptions & Pick<Outputs, "log">,
  ) {
    const openTranscript = (): Transcript | undefined => {
      this.#isStarting = true;
      if (log === undefined) return undefined;
      const transcript = new Transcript(join(log, `bot-${bot.number}-from-${this.#matchName}`), bot.launch);
      this.transcript = transcript.path;
      return transcript;
    };
    this.isOutside = bot.launch !== undefined;
    this.#agent = agentFor(game, bot, { ...options, openTranscript });
  }

  beginMatch(name: string): this {
    this.#matchName = name;
    this.timing = { moves: 0, totalMs: 0, longestMs: 0 };
    return this;
  }

  start(message: StartMessage): void {
    if (!this.#standingForfeit) this.#agent.start(message);
  }

  turn(message: TurnMessage): string | Promise<string> {
    if (this.#standingForfeit) throw this.#standingForfeit;
    const asked = performance.now();
    const reply = this.#agent.turn(message);
    return typeof reply === "string"
      ? this.#timed(reply, asked)
      : reply.then(
          (move) => this.#timed(move, asked),
          (error) => this.#failed(error),
        );
  }

  takeStderr(): readonly string[] {
    return this.#agent.takeStderr?.() ?? NO_LINES;
  }

  end(message: EndMessage): void {
    this.#agent.end?.(message);
  }

  async reset(): Promise<readonly string[]> {
    return (await this.#agent.reset?.()) ?? [];
  }

  /** Kills its process for good. */
  async stop(): Promise<void> {
    this.#standingForfeit = new Forfeit("crash", "It was stopped.");
    await this.reset();
  }

  async close(): Promise<void> {
    await this.#agent.close?.();
  }

  #failed(error: unknown): never {
    const isSilence = error instanceof Forfeit && error.reason === "time" && !this.#hasReplied;
    if (isSilence && ++this.#silentStarts === MAX_SILENT_STARTS)
      this.#standingForfeit = new Forfeit(
        "time",
        `${error.message} It never replied, so it was not waited for again.`,
      );
    throw error;
  }

  #timed(move: string, asked: number): string {
    this.#hasReplied = true;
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
