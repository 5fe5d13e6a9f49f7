/** Lines of input, from a terminal or from a pipe. */
import { createInterface, type Interface } from "node:readline";
import { Writable } from "node:stream";
import { lineTooLong, MAX_LINE_BYTES } from "../core/limits.ts";
import { ok, type Result } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { LineSplitter } from "../terminal/line-splitter.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Prompt {
  /** Shown only on a terminal. */
  readonly cue: string;
  /** Whether what is typed stays off the screen. */
  readonly hidden?: boolean;
}

export class Keyboard {
  /** Settles when the person or the system asks the program to stop. */
  readonly interrupted: Promise<void>;
  #lines: Result<string>[] = [];
  #linesRead = 0;
  #hasEnded = false;
  #isEchoing = false;
  #wake: () => void = () => {};
  #interrupt: () => void = () => {};
  readonly #editor: Interface | undefined;

  constructor() {
    this.interrupted = new Promise((resolve) => {
      this.#interrupt = () => {
        this.#linesRead = this.#lines.length;
        this.#end();
        resolve();
      };
    });
    for (const signal of STOP_SIGNALS) process.once(signal, this.#interrupt);
    if (process.stdin.isTTY) this.#editor = this.#listenToTerminal();
    else this.#listenToPipe();
  }

  /** Whether a line is here already, so that reading it will not wait. */
  get hasLine(): boolean {
    return this.#linesRead < this.#lines.length;
  }

  /** The next line; `undefined` once input has ended. */
  async read({ cue, hidden }: Prompt): Promise<Result<string> | undefined> {
    const wasTypedAhead = this.hasLine;
    if (!wasTypedAhead && !this.#hasEnded) {
      this.#showCue(cue, hidden);
      while (!this.hasLine && !this.#hasEnded) {
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
          process.stdin.resume();
        });
      }
    }
    const line = this.hasLine ? this.#lines[this.#linesRead++] : undefined;
    if (this.#editor && process.stdout.isTTY) {
      if (wasTypedAhead) process.stdout.write(`${cue}${line?.ok && !hidden ? printable(line.value) : ""}\n`);
      else if (hidden || !line) process.stdout.write("\n");
    }
    return line;
  }

  close(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, this.#interrupt);
    this.#editor?.close();
    process.stdin.destroy();
  }

  #showCue(cue: string, hidden = false): void {
    if (!this.#editor) return;
    this.#isEchoing = !hidden;
    if (!process.stdout.isTTY) return;
    this.#editor.setPrompt(cue);
    if (hidden) process.stdout.write(cue);
    else this.#editor.prompt(true);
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

  /** Takes one chunk at a time, so that a fast writer fills no memory and its lines are saved in batches. */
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
