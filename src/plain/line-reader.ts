/** Lines of input, from a terminal or from a pipe. */
import { createInterface, type Interface } from "node:readline";
import { Writable } from "node:stream";
import { lineTooLong, MAX_LINE_BYTES } from "../core/limits.ts";
import { ok, type Result } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { LineSplitter } from "../node/line-splitter.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const CLEAR_LINE = "\r\x1b[K";

export interface Prompt {
  /** Shown only on a terminal. */
  readonly terminalPrompt: string;
  /** Whether what is typed stays off the screen. */
  readonly hidden?: boolean;
}

export class LineReader {
  /** Whether the person or the system has asked the program to stop. */
  wasInterrupted = false;
  #onInterrupt: () => void = () => {};
  /** Resolves when `wasInterrupted` turns true. */
  readonly interruption = new Promise<void>((resolve) => {
    this.#onInterrupt = resolve;
  });
  #lines: Result<string>[] = [];
  #linesRead = 0;
  #hasEnded = false;
  #isEchoing = false;
  #wake: () => void = () => {};
  readonly #interrupt = (): void => {
    this.wasInterrupted = true;
    this.#onInterrupt();
    this.#linesRead = this.#lines.length;
    this.#end();
  };
  readonly #readline: Interface | undefined;

  constructor() {
    for (const signal of STOP_SIGNALS) process.once(signal, this.#interrupt);
    if (process.stdin.isTTY) this.#readline = this.#listenToTerminal();
    else this.#listenToPipe();
  }

  /** Whether a line is buffered, so that reading it will not wait. */
  get hasLine(): boolean {
    return this.#linesRead < this.#lines.length;
  }

  get hasEnded(): boolean {
    return this.#hasEnded && !this.hasLine;
  }

  /** Shows the prompt, and waits for more input, the end of input or `wake`. */
  async waitForInput({ terminalPrompt, hidden }: Prompt): Promise<void> {
    if (!this.#hasEnded) this.#showPrompt(terminalPrompt, hidden);
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      if (!this.hasLine && !this.#hasEnded) process.stdin.resume();
    });
    // A half-typed line is drawn again with the next prompt.
    if (this.#isEchoing && !this.#hasEnded && process.stdout.isTTY) process.stdout.write(CLEAR_LINE);
  }

  wake(): void {
    this.#wake();
  }

  /**
   * Removes and returns a buffered line that passes the test: any line on a terminal, only the next in a
   * pipe.
   */
  takeIf(test: (line: string) => boolean): string | undefined {
    const waiting = this.#lines.slice(this.#linesRead, this.#readline ? undefined : this.#linesRead + 1);
    const index = waiting.findIndex((line) => line.ok && test(line.value));
    const [line] = index < 0 ? [] : this.#lines.splice(this.#linesRead + index, 1);
    return line?.ok ? line.value : undefined;
  }

  /** Returns the next buffered line, or `undefined` if input has ended. */
  take({ terminalPrompt, hidden }: Prompt, wasTypedAhead: boolean): Result<string> | undefined {
    const line = this.hasLine ? this.#lines[this.#linesRead++] : undefined;
    if (this.#readline && process.stdout.isTTY) {
      if (wasTypedAhead)
        process.stdout.write(`${terminalPrompt}${line?.ok && !hidden ? printable(line.value) : ""}\n`);
      else if (hidden || !line) process.stdout.write("\n");
    }
    return line;
  }

  close(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, this.#interrupt);
    this.#readline?.close();
    process.stdin.destroy();
  }

  #showPrompt(terminalPrompt: string, hidden = false): void {
    if (!this.#readline) return;
    this.#isEchoing = !hidden;
    if (!process.stdout.isTTY) return;
    this.#readline.setPrompt(terminalPrompt);
    if (hidden) process.stdout.write(terminalPrompt);
    else this.#readline.prompt(true);
  }

  #receive(lines: readonly Result<string>[]): void {
    if (this.#hasEnded) return;
    this.#lines = this.#lines.slice(this.#linesRead).concat(lines);
    this.#linesRead = 0;
    this.#wake();
  }

  #end(): void {
    this.#hasEnded = true;
    this.#wake();
  }

  /** Reads one chunk at a time, which bounds memory under a fast writer and saves its moves in batches. */
  #listenToPipe(): void {
    const splitter = new LineSplitter();
    const finish = (): void => {
      this.#receive(splitter.end());
      this.#end();
    };
    process.stdin.on("end", finish).on("error", finish);
    process.stdin.on("data", (chunk: Buffer) => {
      process.stdin.pause();
      this.#receive(splitter.push(chunk));
    });
  }

  /** Echoes only while a visible prompt waits, so that a hidden choice typed early does not show either. */
  #listenToTerminal(): Interface {
    const screen = process.stdout.isTTY ? process.stdout : process.stderr;
    const echo = new Writable({
      write: (chunk, _, next) => {
        if (this.#isEchoing) screen.write(chunk);
        next();
      },
    });
    Object.defineProperty(echo, "columns", { get: () => screen.columns });
    return createInterface({ input: process.stdin, output: echo, terminal: true, historySize: 0, prompt: "" })
      .on("line", (line) => {
        this.#isEchoing = false;
        this.#receive([Buffer.byteLength(line) > MAX_LINE_BYTES ? lineTooLong() : ok(line)]);
      })
      .on("SIGINT", this.#interrupt)
      .on("close", () => this.#end());
  }
}
