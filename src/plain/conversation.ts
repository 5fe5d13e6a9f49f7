import type { Refusal, Result } from "../core/result.ts";
import { fold } from "../core/text.ts";
import { isTerminal, warn } from "../terminal/output.ts";
import { Keyboard, type Prompt } from "./keyboard.ts";

/** Clears the screen and what has scrolled off it. */
const CLEAR = "\x1b[H\x1b[2J\x1b[3J";
/** Output held back beyond this is saved and shown even though more input is waiting. */
const BATCH_CHARACTERS = 1024 * 1024;
/** How long a script's `!exit`, or its end, leaves for the answer to its last move. */
const GRACE_MS = 5_000;

/** Thrown out of a question by `!exit`, the end of input and Ctrl-C. */
export class Exit extends Error {}

export interface Command {
  readonly help: string;
  run(): void | Promise<void>;
}

export interface Question<Answer> {
  /** A line that asks it, said again after each refusal. */
  readonly text?: string;
  /** Text with no line end, just before the answer. */
  readonly prompt?: string;
  /** Stands for the prompt on a terminal, and is left out of a pipe. */
  readonly cue?: string;
  readonly hidden?: boolean;
  answer(line: string): Result<Answer> | Promise<Result<Answer>>;
  /** What to say to a refused answer, if not its reason. */
  refused?(refusal: Refusal): string;
}

/**
 * A dialogue in lines. What is said is held back until the program has to wait, and the game is saved
 * first, so nobody ever sees the answer to a move that a crash could still lose.
 */
export class Conversation {
  /** The `!` commands that work now. */
  readonly commands = new Map<string, Command>();
  /** What `!help` says about the answer that is wanted. */
  help = "";
  beforeWaiting: () => Promise<void> = async () => {};
  /** Runs before a line is read, and may throw if the question no longer needs its answer. */
  beforeReading: () => void = () => {};
  readonly #keyboard = new Keyboard();
  #unsaid = "";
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

  say(...lines: readonly (string | readonly string[])[]): void {
    for (const line of lines.flat()) this.#unsaid += `${line}\n`;
  }

  /** Advice for a person, on standard error, and only if that is a terminal. */
  tip(line: string): void {
    if (process.stderr.isTTY) this.#tips.push(line);
  }

  clearScreen(): void {
    if (isTerminal()) this.#unsaid += CLEAR;
  }

  /** Asks until the answer is accepted. A line that is no known command counts as an answer. */
  async ask<Answer>(question: Question<Answer>): Promise<Answer> {
    for (;;) {
      if (question.text) this.say(question.text);
      const line = await this.#read(question);
      const command = line.ok && line.value.includes("!") ? this.commands.get(fold(line.value)) : undefined;
      if (command) {
        await command.run();
        continue;
      }
      const answer = line.ok ? await question.answer(line.value) : line;
      if (answer.ok) return answer.value;
      this.say(question.refused?.(answer) ?? answer.message);
    }
  }

  /** Tells a question, or `standBy`, that something has happened while it waited. */
  wake(): void {
    this.#keyboard.wake();
  }

  /**
   * Waits for somebody else, and obeys commands meanwhile. Other lines are kept for the next question.
   * Whoever changes what `isOver` says must call `wake`. A spectator's wait outlasts the end of a pipe.
   */
  async standBy(isOver: () => boolean, { isWatching = false } = {}): Promise<void> {
    const keyboard = this.#keyboard;
    const isScript = !process.stdin.isTTY;
    const isCommand = (line: string): boolean => this.commands.has(fold(line));
    const wasTypedAhead = isScript && keyboard.hasLine;
    let isPatient = isScript;
    const grace = setTimeout(() => {
      isPatient = false;
      this.wake();
    }, GRACE_MS);
    try {
      while (!isOver()) {
        const line = wasTypedAhead && isPatient ? undefined : keyboard.takeIf(isCommand);
        const mayEnd = !isPatient && !(isScript && isWatching);
        if (keyboard.wasInterrupted || (line === undefined && keyboard.hasEnded && mayEnd)) throw new Exit();
        if (line !== undefined) await this.commands.get(fold(line))?.run();
        else await this.#flushOrListen({ cue: "" });
      }
    } finally {
      clearTimeout(grace);
    }
  }

  async flush(): Promise<void> {
    await this.beforeWaiting();
    if (this.#unsaid) process.stdout.write(this.#unsaid);
    this.#unsaid = "";
    for (const tip of this.#tips.splice(0)) warn(tip);
  }

  async close(): Promise<void> {
    try {
      await this.flush();
    } finally {
      this.#keyboard.close();
    }
  }

  async #read({ prompt, cue = "> ", hidden }: Question<unknown>): Promise<Result<string>> {
    const onTerminal = isTerminal();
    if (!onTerminal) this.#unsaid += prompt ?? "";
    if (onTerminal || !this.#keyboard.hasLine || this.#unsaid.length > BATCH_CHARACTERS) await this.flush();
    const keyboard = this.#keyboard;
    const [asked, wasTypedAhead] = [{ cue: prompt ?? cue, hidden }, keyboard.hasLine];
    for (this.beforeReading(); !keyboard.hasLine && !keyboard.hasEnded; this.beforeReading())
      await this.#flushOrListen(asked);
    const line = keyboard.take(asked, wasTypedAhead);
    if (!line) throw new Exit();
    return line;
  }

  /** One or the other, since what is waited for may come about during a flush. */
  #flushOrListen(prompt: Prompt): Promise<void> {
    return this.#unsaid || this.#tips.length > 0 ? this.flush() : this.#keyboard.listen(prompt);
  }

  #sayHelp(): void {
    if (this.help) this.say(this.help);
    for (const [name, { help }] of this.commands) this.say(`  ${name.padEnd(8)} ${help}`);
  }
}

/** Holds a conversation, says goodbye if the person leaves it, and gives the terminal back. */
export async function converse(talk: (io: Conversation) => Promise<void>): Promise<void> {
  const io = new Conversation();
  try {
    await talk(io);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    io.say("Bye!");
  } finally {
    await io.close();
  }
}
