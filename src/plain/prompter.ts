import type { Refusal, Result } from "../core/result.ts";
import { done } from "../core/result.ts";
import { fold } from "../core/text.ts";
import { isTerminal, warn } from "../terminal/output.ts";
import { LineReader, type Prompt } from "./line-reader.ts";

/** Clears the screen and the scrollback. */
const CLEAR = "\x1b[H\x1b[2J\x1b[3J";
/** Past this much buffered output, the match is saved and the buffer flushed even if more input is waiting. */
const BATCH_CHARACTERS = 1024 * 1024;
/**
 * How long piped input waits for the reply to its last move before `!exit`, or the end of input, takes
 * effect.
 */
const GRACE_MS = 5_000;

/** Thrown out of a question by `!exit`, the end of input and Ctrl-C. */
export class Exit extends Error {}

export interface Command {
  /** Without it, `!help` only names the command. */
  readonly help: string | undefined;
  run(): void | Promise<void>;
}

export type Commands = readonly (readonly [name: string, Command])[];

export interface Question<Answer> {
  /** The question as a line of its own, repeated after each refused answer. */
  readonly text?: string;
  /** Text printed just before the answer, with no newline. */
  readonly prompt?: string;
  /** The prompt to show on a terminal when there is no `prompt`. It is never written to a pipe. */
  readonly terminalPrompt?: string;
  readonly hidden?: boolean;
  answer(line: string): Result<Answer> | Promise<Result<Answer>>;
  /** The message for a refused answer. The default is the refusal's own. */
  refused?(refusal: Refusal): string;
}

/**
 * Asks questions and prints lines. Output is buffered until the program has to wait for input, and the
 * match is saved before each flush, so a move whose result was shown survives a crash.
 */
export class Prompter {
  /** The `!` commands that stay. `withCommands` adds others for a while. */
  readonly commands = new Map<string, Command>();
  /** What `!help` says about the expected answer. */
  help = "";
  beforeWaiting: () => Promise<void> = async () => {};
  /** Runs before a line is read, and may throw if the question no longer needs its answer. */
  beforeReading: () => void = () => {};
  readonly #reader = new LineReader();
  readonly #sources: (() => Commands)[] = [];
  #buffer = "";
  #tips: string[] = [];

  constructor() {
    this.commands.set("!help", { help: "show this help", run: () => this.#sayHelp() });
    this.commands.set("!exit", {
      help: "save and leave",
      run() {
        throw new Exit();
      },
    });
  }

  /** Adds commands until `work` is done. `source` is asked afresh for each command that is typed. */
  async withCommands<Answer>(source: () => Commands, work: () => Promise<Answer>): Promise<Answer> {
    this.#sources.push(source);
    try {
      return await work();
    } finally {
      this.#sources.pop();
    }
  }

  say(...lines: readonly (string | readonly string[])[]): void {
    for (const line of lines.flat()) this.#buffer += `${line}\n`;
  }

  /** Queues a tip for standard error. It is dropped unless that is a terminal. */
  tip(line: string): void {
    if (process.stderr.isTTY) this.#tips.push(line);
  }

  clearScreen(): void {
    if (isTerminal()) this.#buffer += CLEAR;
  }

  /** Lets a person read the screen before it is cleared. A pipe is never cleared, and gives up no line for this. */
  async waitForEnter(text: string): Promise<void> {
    if (isTerminal()) await this.ask({ text, answer: () => done });
  }

  /** Asks until the answer is accepted. A line that is no known command counts as an answer. */
  async ask<Answer>(question: Question<Answer>): Promise<Answer> {
    for (;;) {
      if (question.text) this.say(question.text);
      const line = await this.#read(question);
      const command = line.ok && this.#commandFor(line.value);
      if (command) {
        await command.run();
        this.beforeReading();
        continue;
      }
      const answer = line.ok ? await question.answer(line.value) : line;
      if (answer.ok) return answer.value;
      this.say(question.refused?.(answer) ?? answer.message);
    }
  }

  /** Wakes `ask` or `waitUntil`, so that it checks its condition again. */
  wake(): void {
    this.#reader.wake();
  }

  /**
   * Waits until `isOver` is true, running `!` commands meanwhile and keeping other lines for the next
   * question. Call `wake` when `isOver` may have changed. A spectator keeps waiting after piped input
   * ends. With `stray`, a terminal answers other lines with that text instead of keeping them.
   */
  async waitUntil(isOver: () => boolean, { isWatching = false, stray = "" } = {}): Promise<void> {
    const reader = this.#reader;
    const isPiped = !process.stdin.isTTY;
    const isCommand = (line: string): boolean => this.#commandFor(line) !== undefined;
    const wasTypedAhead = isPiped && reader.hasLine;
    let isInGracePeriod = isPiped;
    const grace = setTimeout(() => {
      isInGracePeriod = false;
      this.wake();
    }, GRACE_MS);
    try {
      while (!isOver()) {
        const line = wasTypedAhead && isInGracePeriod ? undefined : reader.takeIf(isCommand);
        if (line === undefined && stray && this.dropTypedAhead()) this.say(stray);
        const mayEnd = !isInGracePeriod && !(isPiped && isWatching);
        if (reader.wasInterrupted || (line === undefined && reader.hasEnded && mayEnd)) throw new Exit();
        if (line !== undefined) await this.#commandFor(line)?.run();
        else await this.#flushOrWait({ terminalPrompt: "" });
      }
    } finally {
      clearTimeout(grace);
    }
  }

  /** Waits for something that outlasts an outage, running `!` commands meanwhile. Ctrl-C and `!exit` end the wait. */
  async waitFor<Answer>(work: Promise<Answer>): Promise<Answer> {
    let isOver = false;
    const finish = (): void => {
      isOver = true;
      this.wake();
    };
    work.then(finish, finish);
    await this.waitUntil(() => isOver, { isWatching: true });
    return work;
  }

  /** Waits for a request to a server, but lets Ctrl-C leave without its answer. */
  unlessInterrupted<Answer>(request: Answer | Promise<Answer>): Promise<Answer> {
    return Promise.race([request, this.#reader.interruption.then(() => Promise.reject(new Exit()))]);
  }

  /** On a terminal, forgets the waiting lines that are not commands. Returns whether any held text. */
  dropTypedAhead(): boolean {
    const next = (): string | undefined =>
      process.stdin.isTTY ? this.#reader.takeIf((line) => !this.#commandFor(line)) : undefined;
    let text = "";
    for (let line = next(); line !== undefined; line = next()) text += line.trim();
    return text !== "";
  }

  async flush(): Promise<void> {
    await this.beforeWaiting();
    if (this.#buffer) process.stdout.write(this.#buffer);
    this.#buffer = "";
    for (const tip of this.#tips.splice(0)) warn(tip);
  }

  async close(): Promise<void> {
    try {
      await this.flush();
    } finally {
      this.#reader.close();
    }
  }

  async #read({ prompt, terminalPrompt = "> ", hidden }: Question<unknown>): Promise<Result<string>> {
    const onTerminal = isTerminal();
    if (!onTerminal) this.#buffer += prompt ?? "";
    if (onTerminal || !this.#reader.hasLine || this.#buffer.length > BATCH_CHARACTERS) await this.flush();
    const reader = this.#reader;
    const [asked, wasTypedAhead] = [{ terminalPrompt: prompt ?? terminalPrompt, hidden }, reader.hasLine];
    for (this.beforeReading(); !reader.hasLine && !reader.hasEnded; this.beforeReading())
      await this.#flushOrWait(asked);
    const line = reader.take(asked, wasTypedAhead);
    if (!line) throw new Exit();
    return line;
  }

  /**
   * Never does both, because the caller's condition may become true during a flush and must be checked
   * again.
   */
  #flushOrWait(prompt: Prompt): Promise<void> {
    return this.#buffer || this.#tips.length > 0 ? this.flush() : this.#reader.waitForInput(prompt);
  }

  #allCommands(): Map<string, Command> {
    return new Map([...this.commands, ...this.#sources.flatMap((source) => source())]);
  }

  #commandFor(line: string): Command | undefined {
    return line.includes("!") ? this.#allCommands().get(fold(line)) : undefined;
  }

  #sayHelp(): void {
    if (this.help) this.say(this.help);
    const all = [...this.#allCommands()];
    const others = all.flatMap(([name, { help }]) => (help ? [] : name));
    const listed = all.filter(([, { help }]) => help);
    const width = Math.max(8, ...listed.map(([name]) => name.length));
    for (const [name, { help }] of listed) this.say(`  ${name.padEnd(width)} ${help}`);
    if (others.length > 0) this.say(`Other commands: ${others.join(" ")}`);
  }
}

/** Runs `run` with a prompter, prints "Bye!" if the user exits, and restores the terminal. */
export async function withPrompter(run: (io: Prompter) => Promise<void>): Promise<void> {
  const io = new Prompter();
  try {
    await run(io);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    io.say("Bye!");
  } finally {
    await io.close();
  }
}
