import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { Forfeit } from "../core/agent.ts";
import { MAX_LINE_BYTES } from "../core/limits.ts";
import type { ForfeitReason } from "../core/protocol.ts";
import type { Result } from "../core/result.ts";
import { grouped, printable, quote } from "../core/text.ts";
import { causeOf } from "../node/files.ts";
import { LineSplitter } from "../node/line-splitter.ts";
import { killGroup, spawnGroup } from "./process-group.ts";
import type { Transcript } from "./transcript.ts";

/** The seat protocol allows this much more for a first reply, and this long to exit. */
const START_UP_MS = 5000;
const EXIT_MS = 2000;
/** How long after a process has ended its pipes may stay open, and the other way round. */
const LINGER_MS = 500;
/** Far more than the longest message, so that only a bot that has stopped reading gets here. */
const MAX_UNREAD_BYTES = 64 * 1024 * 1024;
/** Enough of standard error for a traceback. */
const TAIL_BYTES = 2048;
const TAIL_LINES = 12;

interface Question {
  readonly timeMs: number;
  resolve(reply: string): void;
  reject(fault: Forfeit): void;
}

/** One run of an outside bot: lines in, and one line out for each question. Its first fault ends it. */
export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #transcript: Transcript | undefined;
  readonly #closed: Promise<void>;
  #question: Question | undefined;
  #clock: { readonly timeMs: number; readonly timer: NodeJS.Timeout } | undefined;
  #allowance = START_UP_MS;
  #fault: Forfeit | undefined;
  #isLeaving = false;
  #tail = Buffer.alloc(0);

  constructor(command: string, transcript?: Transcript) {
    const child = spawnGroup(command);
    const lines = new LineSplitter();
    this.#child = child;
    this.#transcript = transcript;
    // A bot that has closed its input is caught by its exit, or by the clock.
    child.stdin.on("error", () => {});
    child.stdout.on("data", (chunk: Buffer) => this.#hear(lines.push(chunk)));
    child.stdout.on("end", () => linger(() => this.#misbehaved("crash", "It closed its standard output.")));
    child.stderr.on("data", (chunk: Buffer) => this.#overhear(chunk));
    child.on("error", (error) => this.#fail("crash", `It could not start: ${causeOf(error)}.`));
    // Something that has left the group could hold the pipes open for ever.
    child.on("exit", () => linger(() => child.stdio.map((pipe) => pipe?.destroy())));
    this.#closed = new Promise((resolve) => {
      child.on("close", (status, signal) => {
        this.#fail("crash", describeExit(status, signal));
        resolve();
      });
    });
  }

  /** The end of its standard error, safe to show. */
  get stderr(): string[] {
    const lines = this.#tail.toString().replaceAll("\t", "  ").split(/\r?\n/);
    return lines
      .filter((line) => line.trim() !== "")
      .slice(-TAIL_LINES)
      .map(printable);
  }

  tell(message: object): void {
    if (this.#fault) return;
    const line = `${JSON.stringify(message)}\n`;
    this.#transcript?.sent(line);
    this.#child.stdin.write(line);
    if (this.#child.stdin.writableLength > MAX_UNREAD_BYTES)
      this.#fail("illegal", "It does not read its input.");
  }

  /** Its reply to a message, or a `Forfeit`. */
  ask(message: object, timeMs: number): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.#fault) return reject(this.#fault);
      this.#question = { timeMs: timeMs + this.#allowance, resolve, reject };
      this.#allowance = 0;
      this.#startClock(this.#question.timeMs);
      this.tell(message);
    });
  }

  /** Closes its input, and gives it a moment to exit by itself. */
  async close(): Promise<void> {
    this.#isLeaving = true;
    this.#child.stdin.end();
    const deadline = setTimeout(() => this.kill(), EXIT_MS);
    await this.#closed;
    clearTimeout(deadline);
  }

  /** Ends it now. It settles once all its standard error has been read. */
  kill(): Promise<void> {
    this.#fail("crash", "It was stopped.");
    return this.#closed;
  }

  /** One timer serves every move, as a new one for each would be a good part of the move's cost. */
  #startClock(timeMs: number): void {
    if (this.#clock?.timeMs === timeMs) this.#clock.timer.refresh();
    else {
      clearTimeout(this.#clock?.timer);
      this.#clock = { timeMs, timer: setTimeout(() => this.#timeIsUp(), timeMs) };
    }
  }

  /** If it is this thread that was held up, the reply is in the pipe already: that is read first. */
  #timeIsUp(): void {
    const question = this.#question;
    setImmediate(() => {
      if (question && question === this.#question)
        this.#fail("time", `It gave no reply within ${grouped(question.timeMs)} ms.`);
    });
  }

  #hear(lines: readonly Result<string>[]): void {
    const question = this.#question;
    const [reply] = lines;
    if (!reply) return;
    const stray = lines[question ? 1 : 0];
    if (!reply.ok || (stray && !stray.ok)) {
      this.#misbehaved("illegal", `It flooded its output with a line of over ${MAX_LINE_BYTES / 1024} KiB.`);
    } else if (stray) {
      const written = question ? `${quote(reply.value)} and then ${quote(stray.value)}` : quote(stray.value);
      this.#misbehaved("illegal", `It wrote ${written}, but may write only one line for each turn.`);
    } else {
      this.#question = undefined;
      question?.resolve(reply.value);
    }
  }

  #overhear(chunk: Buffer): void {
    this.#tail = Buffer.concat([this.#tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
    this.#transcript?.overheard(chunk);
  }

  /** Once its input is closed, a bot may do as it likes with its output. */
  #misbehaved(reason: ForfeitReason, message: string): void {
    if (!this.#isLeaving) this.#fail(reason, message);
  }

  #fail(reason: ForfeitReason, message: string): void {
    if (this.#fault) return;
    this.#fault = new Forfeit(reason, message);
    clearTimeout(this.#clock?.timer);
    killGroup(this.#child.pid);
    this.#child.stdout.destroy();
    this.#question?.reject(this.#fault);
    this.#question = undefined;
  }
}

function describeExit(status: number | null, signal: string | null): string {
  if (signal) return `It was ended by ${signal}.`;
  return `It exited with status ${status}.${status === 0 ? " A bot must read on until its input ends." : ""}`;
}

function linger(then: () => void): void {
  setTimeout(then, LINGER_MS).unref();
}
