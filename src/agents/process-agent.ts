import { setImmediate } from "node:timers/promises";
import type { Agent } from "../core/agent.ts";
import type { Game } from "../core/game.ts";
import type { EndMessage, StartMessage, TurnMessage } from "../core/protocol.ts";
import { Refused } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import { BotProcess } from "./bot-process.ts";
import type { Launch } from "./process-group.ts";
import type { Transcript } from "./transcript.ts";

/** For matches against a person, where the limit only has to catch a bot that hangs. */
const DEFAULT_TIME_MS = 10_000;
/** In characters. */
const STDERR_PER_MATCH = 65_536;

export interface ProcessOptions {
  /** The time for each move, unless the `turn` gives its own. */
  readonly timeMs?: number;
  /** The extra time for a process's first reply. */
  readonly startMs?: number;
  /** Whether `takeStderr` gives what the bot wrote at each turn. */
  readonly keepsStderr?: boolean;
  /** Opens the transcript of a process that is about to start. */
  readonly openTranscript?: () => Transcript | undefined;
}

/** An outside bot. One process plays match after match, and a new one takes over after a forfeit. */
export class ProcessAgent<T extends GameTypes = GameTypes> implements Agent<T> {
  readonly #game: Game<T>;
  readonly #launch: Launch;
  readonly #options: ProcessOptions;
  #process: BotProcess | undefined;
  #stderrLeft = 0;
  #start: StartMessage<T> | undefined;

  constructor(game: Game<T>, launch: Launch, options: ProcessOptions = {}) {
    this.#game = game;
    this.#launch = launch;
    this.#options = options;
  }

  start(message: StartMessage<T>): void {
    this.#start = message;
    this.#process ??= new BotProcess(this.#launch, this.#options.startMs, this.#options.openTranscript?.());
    this.#stderrLeft = this.#options.keepsStderr ? STDERR_PER_MATCH : 0;
    this.#process.send(message);
  }

  turn({ type, step, view, events, timeMs: given }: TurnMessage<T>): Promise<string> {
    if (!this.#process || !this.#start || this.#start.seat === null)
      throw new Refused({ code: "protocol", message: "A turn came before the bot had a seat." });
    const timeMs = given ?? this.#options.timeMs ?? DEFAULT_TIME_MS;
    const legal = this.#game.rules.legal({ config: this.#start.config, seat: this.#start.seat, view });
    const reply = this.#process.ask({ type, step, view, events, timeMs, legal }, timeMs);
    // Standard error is another pipe, which may be read after the reply in the same turn of the event loop.
    return this.#stderrLeft > 0 ? reply.then((move) => setImmediate(move)) : reply;
  }

  takeStderr(): readonly string[] {
    const lines = this.#stderrLeft > 0 ? (this.#process?.takeStderr() ?? []) : [];
    for (const line of lines) this.#stderrLeft -= line.length;
    return lines.length > 0 && this.#stderrLeft <= 0 ? [...lines, "(No more is kept of this match.)"] : lines;
  }

  end(message: EndMessage<T>): void {
    this.#process?.send(message);
  }

  async reset(): Promise<readonly string[]> {
    const process = this.#process;
    this.#process = undefined;
    await process?.kill();
    return process?.takeStderr() ?? [];
  }

  async close(): Promise<void> {
    await this.#process?.close();
    this.#process = undefined;
  }
}
