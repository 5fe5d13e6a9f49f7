import type { Agent } from "./agent.ts";
import type { Game } from "./game.ts";
import { MAX_LINE_BYTES } from "./limits.ts";
import type { EndMessage, StartMessage, TurnMessage } from "./protocol.ts";
import { Refused } from "./result.ts";
import type { GameTypes } from "./rules.ts";
import { grouped, quote } from "./text.ts";

/** For matches against a person, where the limit only has to catch a bot that hangs. */
const DEFAULT_TIME_MS = 10_000;
/** In characters. */
const STDERR_PER_MATCH = 65_536;

/** One run of an outside bot, in a process or in a browser's sandbox. It ends at its first fault. */
export interface Program {
  send(message: StartMessage | EndMessage): void;
  /** Resolves with the reply, or rejects with a `Forfeit`. */
  ask(message: TurnMessage, timeMs: number): Promise<string>;
  /** The end of what it has written to standard error since the last call, safe to show. */
  takeStderr(): string[];
  kill(): Promise<void>;
  /** Lets it end by itself. */
  close(): Promise<void>;
}

/** Why a program forfeits, in the same words wherever it runs. */
export const FAULTS = {
  late: (timeMs: number): string => `It gave no reply within ${grouped(timeMs)} ms.`,
  flood: `It flooded its output with a line of over ${MAX_LINE_BYTES / 1024} KiB.`,
  extraLine: (lines: readonly string[]): string =>
    `It wrote ${lines.map(quote).join(" and then ")}, but may write only one line for each turn.`,
  exit: (status: number | null): string =>
    `It exited with status ${status}.${status === 0 ? " A bot must read on until its input ends." : ""}`,
};

export interface ProgramOptions {
  /** The time for each move, unless the `turn` gives its own. */
  readonly timeMs?: number;
  /** Whether `takeStderr` gives what the bot wrote at each turn. */
  readonly keepsStderr?: boolean;
}

/** An outside bot. One run of it plays match after match, and a new one takes over after a forfeit. */
export class ProgramAgent<T extends GameTypes = GameTypes> implements Agent<T> {
  readonly #game: Game<T>;
  readonly #run: () => Program;
  readonly #options: ProgramOptions;
  #program: Program | undefined;
  #stderrLeft = 0;
  #start: StartMessage<T> | undefined;

  constructor(game: Game<T>, run: () => Program, options: ProgramOptions = {}) {
    this.#game = game;
    this.#run = run;
    this.#options = options;
  }

  start(message: StartMessage<T>): void {
    this.#start = message;
    this.#program ??= this.#run();
    this.#stderrLeft = this.#options.keepsStderr ? STDERR_PER_MATCH : 0;
    this.#program.send(message);
  }

  turn({ type, step, view, events, timeMs: given }: TurnMessage<T>): Promise<string> {
    if (!this.#program || !this.#start || this.#start.seat === null)
      throw new Refused({ code: "protocol", message: "A turn came before the bot had a seat." });
    const timeMs = given ?? this.#options.timeMs ?? DEFAULT_TIME_MS;
    const legal = this.#game.rules.legal({ config: this.#start.config, seat: this.#start.seat, view });
    return this.#program.ask({ type, step, view, events, timeMs, legal }, timeMs);
  }

  takeStderr(): readonly string[] {
    const lines = this.#stderrLeft > 0 ? (this.#program?.takeStderr() ?? []) : [];
    for (const line of lines) this.#stderrLeft -= line.length;
    return lines.length > 0 && this.#stderrLeft <= 0 ? [...lines, "(No more is kept of this match.)"] : lines;
  }

  end(message: EndMessage<T>): void {
    this.#program?.send(message);
  }

  async reset(): Promise<readonly string[]> {
    const program = this.#program;
    this.#program = undefined;
    await program?.kill();
    return program?.takeStderr() ?? [];
  }

  async close(): Promise<void> {
    await this.#program?.close();
    this.#program = undefined;
  }
}
