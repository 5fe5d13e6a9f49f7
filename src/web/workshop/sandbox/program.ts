import type { Code } from "../../../client/workshop/versions.ts";
import { type Agent, Forfeit } from "../../../core/agent.ts";
import type { Game } from "../../../core/game.ts";
import { FAULTS, type Program, ProgramAgent } from "../../../core/program-agent.ts";
import { type SeatMessage, START_UP_MS } from "../../../core/protocol.ts";
import type { GameTypes } from "../../../core/rules.ts";
import { printable } from "../../../core/text.ts";
import type { Fault } from "../runtime/messages.ts";
import { borrow } from "./pool.ts";

/** A sandbox keeps the bot's clock itself. If it has not answered this long after the limit, it is stuck. */
const GRACE_MS = 500;
/** Enough to print a board at each move. */
const STDERR_LINES = 40;

export interface BotOptions {
  readonly timeMs?: number;
  readonly startMs?: number;
  /** Makes its next turn fail. */
  readonly signal?: AbortSignal;
  /** Told of each fault, with its line in the code if that is known. */
  onFault?(fault: Fault): void;
}

/** One run of a bot in a sandbox. Its messages are handed over together with its next turn. */
class SandboxProgram implements Program {
  readonly #loan: ReturnType<typeof borrow>;
  readonly #options: BotOptions;
  readonly #unsent: SeatMessage[] = [];
  /** Until it has been started. */
  #code: Code | undefined;
  #stderr = "";
  #asking: Promise<unknown> = Promise.resolve();

  constructor(code: Code, options: BotOptions) {
    this.#loan = borrow(code.language);
    // The first turn reports a failure.
    this.#loan.catch(() => {});
    this.#code = code;
    this.#options = options;
  }

  send(message: SeatMessage): void {
    this.#unsent.push(message);
  }

  ask(message: SeatMessage, timeMs: number): Promise<string> {
    this.send(message);
    const asking = this.#ask(timeMs, this.#code ? (this.#options.startMs ?? START_UP_MS) : 0);
    this.#asking = asking;
    return asking;
  }

  takeStderr(): string[] {
    const lines = this.#stderr.replaceAll("\t", "  ").split(/\r?\n/);
    this.#stderr = "";
    return lines
      .filter((line) => line.trim() !== "")
      .slice(-STDERR_LINES)
      .map(printable);
  }

  kill(): Promise<void> {
    return this.close();
  }

  /** A turn in play runs to its time limit first, which is quicker than starting Python again. */
  async close(): Promise<void> {
    const [loan] = await Promise.allSettled([this.#loan, this.#asking]);
    if (loan.status === "fulfilled") loan.value.giveBack();
  }

  async #ask(moveMs: number, startMs: number): Promise<string> {
    const timeMs = moveMs + startMs;
    const { sandbox } = await this.#loan;
    this.#options.signal?.throwIfAborted();
    const request = { type: "ask", code: this.#code, messages: this.#unsent.splice(0), timeMs } as const;
    this.#code = undefined;
    const answer = await sandbox.request(request, timeMs + GRACE_MS);
    this.#stderr = answer?.stderr ?? "";
    if (answer?.move !== undefined && !answer.fault) return answer.move;
    const fault = answer?.fault ?? { reason: "time", detail: FAULTS.late(timeMs) };
    this.#options.onFault?.(fault);
    const advice = `${startMs > 0 ? " That includes extra time for a first move." : ""} Does a loop never end?`;
    throw new Forfeit(fault.reason, printable(fault.detail) + (fault.reason === "time" ? advice : ""));
  }
}

/** A bot that was written in the workshop. */
export function sandboxAgent<T extends GameTypes>(
  game: Game<T>,
  code: Code,
  options: BotOptions = {},
): Agent<T> {
  return new ProgramAgent(game, () => new SandboxProgram(code, options), { ...options, keepsStderr: true });
}
