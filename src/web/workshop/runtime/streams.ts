import type { BotQuestions } from "../../../core/bot-questions.ts";
import { MAX_LINE_BYTES } from "../../../core/limits.ts";
import { FAULTS } from "../../../core/program-agent.ts";
import { shorten } from "../../../core/text.ts";
import { type Answer, type Ask, type Fault, STDERR_KEPT } from "./messages.ts";

const DETAIL_LENGTH = 300;

/** The standard input, output and error of one run of a bot, which hold it to the seat protocol. */
export class Streams {
  /** The lines that the bot has yet to read. */
  readonly input: string[] = [];
  fault: Fault | undefined;
  /** Called when there is more input. */
  onInput = (): void => {};
  readonly #questions: BotQuestions;
  #turn: { readonly timeMs: number; readonly deadline: number; settle(): void } | undefined;
  #move: string | undefined;
  #unfinishedLine = "";
  #stderr = "";

  constructor(questions: BotQuestions) {
    this.#questions = questions;
  }

  get hasMoved(): boolean {
    return this.#move !== undefined;
  }

  /** Sends the messages, calls `resume`, and gives the bot's answer. */
  async ask({ messages, timeMs }: Ask, resume: () => void): Promise<Answer> {
    for (const message of messages) {
      this.#questions.see(message);
      this.input.push(JSON.stringify(message));
    }
    // The code after this runs only once the bot has paused, so a second line is caught in the same turn.
    if (!this.fault)
      await new Promise<void>((settle) => {
        this.#turn = { timeMs, deadline: performance.now() + timeMs, settle };
        resume();
        this.onInput();
      });
    const answer = { move: this.#move, fault: this.fault, stderr: this.#stderr.slice(-STDERR_KEPT) };
    [this.#turn, this.#move, this.#stderr] = [undefined, undefined, ""];
    return answer;
  }

  /** Whether the bot's time is up. It has then forfeited. */
  checkClock(): boolean {
    if (!this.#turn || performance.now() < this.#turn.deadline) return false;
    this.fail("time", FAULTS.late(this.#turn.timeMs));
    return true;
  }

  writeOut(text: string): void {
    const lines = (this.#unfinishedLine + text).split(/\r?\n/);
    this.#unfinishedLine = lines.pop() ?? "";
    if ([...lines, this.#unfinishedLine].some(({ length }) => length > MAX_LINE_BYTES)) {
      this.#unfinishedLine = "";
      this.fail("illegal", FAULTS.flood);
    }
    for (const line of lines) if (!this.fault && !this.checkClock()) this.#readLine(line);
  }

  writeError(text: string): void {
    this.#stderr += text;
    if (this.#stderr.length > 2 * STDERR_KEPT) this.#stderr = this.#stderr.slice(-STDERR_KEPT);
  }

  /** The first fault stands, but a later one may add the line of the bot's code. */
  fail(reason: Fault["reason"], detail: string, line?: number): void {
    this.fault = { reason, detail: shorten(detail, DETAIL_LENGTH), line, ...this.fault };
    this.fault.line ??= line;
    this.#turn?.settle();
  }

  #readLine(line: string): void {
    if (!this.#turn || this.#move !== undefined) {
      this.fail("illegal", FAULTS.extraLine([this.#move ?? [], line].flat()));
      return;
    }
    const answer = this.#questions.answer(line);
    if (answer) {
      this.input.push(JSON.stringify(answer));
      this.onInput();
    } else {
      this.#move = line;
      this.#turn.settle();
    }
  }
}

/** Starts a program, and returns a function that lets it go on, which is called at each turn. */
export type Runner = (text: string, streams: Streams) => () => void;
