import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { Forfeit } from "../core/agent.ts";
import { BotQuestions } from "../core/bot-questions.ts";
import type { Game } from "../core/game.ts";
import { FAULTS, type Program, type ProgramOptions } from "../core/program-agent.ts";
import { type ForfeitReason, type SeatMessage, START_UP_MS } from "../core/protocol.ts";
import type { Result } from "../core/result.ts";
import { grouped } from "../core/text.ts";
import { MAX_TIMEOUT_MS } from "../core/time.ts";
import { causeOf } from "../node/files.ts";
import { LineSplitter } from "../node/line-splitter.ts";
import { MemoryWatch, tellsOfFullHeap } from "./memory.ts";
import { killGroup, type Launch, spawnGroup } from "./process-group.ts";
import { StderrTail } from "./stderr-tail.ts";
import type { Transcript } from "./transcript.ts";

/** The seat protocol's time limit for exiting. */
const EXIT_MS = 2000;
/** How long the pipes may stay open after the process exits, and how long it may live after its output closes. */
const GRACE_MS = 500;
/** Far more than the longest message, so that only a bot that has stopped reading reaches it. */
const MAX_UNREAD_BYTES = 64 * 1024 * 1024;
/** A bot cannot allocate much memory in less time than this, so its memory is not checked after a quicker reply. */
const SLOW_REPLY_MS = 10;
const NEWLINE = 0x0a;
const UNFLUSHED = " It was waiting for more input, so its output was probably not flushed.";

export interface ProcessOptions extends ProgramOptions {
  /** The extra time for a process's first reply. */
  readonly startMs?: number;
  /** Opens the transcript of a process that is about to start. */
  readonly openTranscript?: () => Transcript | undefined;
}

interface PendingRequest {
  readonly timeMs: number;
  readonly askedAt: number;
  resolve(reply: string): void;
  reject(fault: Error): void;
}

/** The process of an outside bot, which answers each request with one line. It is killed at its first fault. */
export class BotProcess implements Program {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #transcript: Transcript | undefined;
  readonly #questions: BotQuestions;
  readonly #keepsStderr: boolean;
  readonly #closed: Promise<void>;
  readonly #tail = new StderrTail();
  readonly #memory: MemoryWatch | undefined;
  #isHeapFull = false;
  #request: PendingRequest | undefined;
  #clock: { readonly timeMs: number; readonly timer: NodeJS.Timeout } | undefined;
  #extraMs: number;
  #hasReplied = false;
  /** A `Forfeit`, or a plain error if the machine is to blame. */
  #fault: Error | undefined;
  #isMidLine = false;
  /** Set when the bot has timed out, while we test whether it forgot to flush its output. */
  #lateness: string | undefined;
  #isClosing = false;

  constructor(game: Game, launch: Launch, options: ProcessOptions = {}) {
    this.#transcript = options.openTranscript?.();
    const child = spawnGroup(launch);
    const lines = new LineSplitter();
    this.#child = child;
    this.#extraMs = options.startMs ?? START_UP_MS;
    this.#questions = new BotQuestions(game);
    this.#keepsStderr = options.keepsStderr ?? false;
    const { memoryMb } = launch;
    const overMemory = `It used more than the limit of ${grouped(memoryMb ?? 0)} MB of memory (--memory-mb).`;
    if (memoryMb && child.pid)
      this.#memory = new MemoryWatch(child.pid, memoryMb, () => this.#fail("crash", overMemory));
    // A bot that has closed its input is caught by its exit, or by the clock.
    child.stdin.on("error", () => {});
    child.stdout.on("data", (chunk: Buffer) => {
      // A sandboxed bot takes a moment to die, and would report a closed pipe as an error of its own.
      if (this.#fault) return;
      this.#isMidLine = chunk.at(-1) !== NEWLINE;
      if (this.#lateness) this.#failLate(UNFLUSHED);
      else this.#readReplies(lines.push(chunk));
    });
    child.stdout.on("end", () =>
      afterGracePeriod(() => this.#failUnlessClosing("crash", "It closed its standard output.")),
    );
    child.stderr.on("data", (chunk: Buffer) => this.#readStderr(chunk));
    child.on("error", (error) =>
      this.#stop(new Error(`This machine cannot start a bot: ${causeOf(error)}.`)),
    );
    // A descendant that has left the process group could hold the pipes open for ever.
    child.on("exit", () => afterGracePeriod(() => child.stdio.map((pipe) => pipe?.destroy())));
    this.#closed = new Promise((resolve) => {
      child.on("close", (status, signal) => {
        if (this.#lateness) this.#failLate(UNFLUSHED);
        this.#fail("crash", this.#isHeapFull ? overMemory : describeExit(status, signal));
        resolve();
      });
    });
  }

  takeStderr(): string[] {
    return this.#tail.take();
  }

  send(message: SeatMessage): void {
    this.#questions.see(message);
    this.#write(message);
  }

  ask(message: SeatMessage, timeMs: number): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.#fault) return reject(this.#fault);
      this.#request = {
        timeMs: timeMs + this.#extraMs,
        askedAt: performance.now(),
        // Standard error is another pipe, which may be read after the reply in the same turn of the event loop.
        resolve: this.#keepsStderr ? (reply) => setImmediate(resolve, reply) : resolve,
        reject,
      };
      this.#extraMs = 0;
      this.#startClock(this.#request.timeMs);
      this.send(message);
    });
  }

  /** Closes its input, and gives it a moment to exit by itself. */
  async close(): Promise<void> {
    this.#isClosing = true;
    this.#child.stdin.end();
    const deadline = setTimeout(() => this.kill(), EXIT_MS);
    await this.#closed;
    clearTimeout(deadline);
  }

  /** Kills the process. Resolves once all its standard error has been read. */
  kill(): Promise<void> {
    this.#fail("crash", "It was stopped.");
    return this.#closed;
  }

  #write(message: object): void {
    if (this.#fault) return;
    const line = `${JSON.stringify(message)}\n`;
    this.#transcript?.appendInput(line);
    this.#child.stdin.write(line);
    if (this.#child.stdin.writableLength > MAX_UNREAD_BYTES)
      this.#fail("illegal", "It does not read its input.");
  }

  /** One timer is reused for every move, because creating one is a large share of a move's cost. */
  #startClock(timeMs: number): void {
    if (this.#clock?.timeMs === timeMs) this.#clock.timer.refresh();
    else {
      clearTimeout(this.#clock?.timer);
      this.#clock = { timeMs, timer: setTimeout(() => this.#onTimeout(), Math.min(timeMs, MAX_TIMEOUT_MS)) };
    }
  }

  /** Waits for pending I/O first: if this thread was blocked, a timely reply may be in the pipe already. */
  #onTimeout(): void {
    const request = this.#request;
    setImmediate(() => {
      if (!request || request !== this.#request) return;
      this.#lateness = FAULTS.late(request.timeMs);
      if (this.#isMidLine) this.#failLate(" It wrote something, but no line end after it.");
      else if (this.#hasReplied) this.#failLate();
      else this.#testForBuffering();
    });
  }

  /**
   * Tests whether a late bot forgot to flush. Such a bot is idle, so it writes or exits as soon as we close
   * its input. A bot that is still thinking does neither.
   */
  #testForBuffering(): void {
    this.#isClosing = true;
    this.#child.stdin.end();
    afterGracePeriod(() => this.#failLate(" It is stuck, slow to start, or thinks for too long."));
  }

  #failLate(cause = ""): void {
    this.#fail("time", `${this.#lateness}${cause}`);
  }

  #readReplies(lines: readonly Result<string>[]): void {
    const request = this.#request;
    const [reply] = lines;
    if (!reply) return;
    const extra = lines[request ? 1 : 0];
    if (!reply.ok || (extra && !extra.ok)) {
      this.#failUnlessClosing("illegal", FAULTS.flood);
    } else if (extra) {
      this.#failUnlessClosing(
        "illegal",
        FAULTS.extraLine(request ? [reply.value, extra.value] : [extra.value]),
      );
    } else {
      const answer = this.#questions.answer(reply.value);
      if (answer) {
        this.#hasReplied = true;
        this.#write(answer);
        return;
      }
      if (request && performance.now() - request.askedAt > SLOW_REPLY_MS) this.#memory?.check();
      this.#request = undefined;
      this.#hasReplied = true;
      request?.resolve(reply.value);
    }
  }

  #readStderr(chunk: Buffer): void {
    this.#tail.push(chunk);
    if (this.#memory && tellsOfFullHeap(chunk)) this.#isHeapFull = true;
    this.#transcript?.appendStderr(chunk);
  }

  /** Once a bot's input is closed, its output is not checked. */
  #failUnlessClosing(reason: ForfeitReason, message: string): void {
    if (!this.#isClosing) this.#fail(reason, message);
  }

  #fail(reason: ForfeitReason, message: string): void {
    if (!this.#fault) this.#stop(new Forfeit(reason, message));
  }

  #stop(fault: Error): void {
    this.#fault = fault;
    clearTimeout(this.#clock?.timer);
    this.#memory?.stop();
    killGroup(this.#child.pid);
    this.#request?.reject(fault);
    this.#request = undefined;
  }
}

function describeExit(status: number | null, signal: string | null): string {
  return signal ? `It was ended by ${signal}.` : FAULTS.exit(status);
}

function afterGracePeriod(then: () => void): void {
  setTimeout(then, GRACE_MS).unref();
}
