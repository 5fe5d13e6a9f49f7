import type { Refusal, Result } from "../core/result.ts";
import { fold } from "../core/text.ts";
import { isTerminal, warn } from "../terminal/output.ts";
import { Keyboard } from "./keyboard.ts";

/** Clears the screen and what has scrolled off it. */
const CLEAR = "\x1b[H\x1b[2J\x1b[3J";
/** Output held back beyond this is saved and shown even though more input is waiting. */
const BATCH_CHARACTERS = 1024 * 1024;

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

  /** Waits for something other than input. Only Ctrl-C cuts it short. */
  async waitFor<Value>(awaited: Promise<Value>): Promise<Value> {
    await this.flush();
    const interrupted = this.#keyboard.interrupted.then((): never => {
      throw new Exit();
    });
    return Promise.race([awaited, interrupted]);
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
    const line = await this.#keyboard.read({ cue: prompt ?? cue, hidden });
    if (!line) throw new Exit();
    return line;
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
