import type { Agent } from "../core/agent.ts";
import type { Game } from "../core/game.ts";
import type { EndMessage, StartMessage, TurnMessage } from "../core/protocol.ts";
import { Refused } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import { BotProcess } from "./bot-process.ts";
import type { Transcript } from "./transcript.ts";

/** Against a person nothing is being measured, so the limit is only there to catch a bot that hangs. */
const FRIENDLY_TIME_MS = 10_000;

export interface ProcessOptions {
  /** The time for each move, unless the `turn` gives its own. */
  readonly timeMs?: number;
  /** Opens the transcript of a process that is about to start. */
  readonly transcribe?: () => Transcript | undefined;
}

/** An outside bot. One process plays match after match, and a new one takes over after a forfeit. */
export class ProcessAgent<T extends GameTypes = GameTypes> implements Agent<T> {
  readonly #game: Game<T>;
  readonly #command: string;
  readonly #options: ProcessOptions;
  #process: BotProcess | undefined;
  #start: StartMessage<T> | undefined;

  constructor(game: Game<T>, command: string, options: ProcessOptions = {}) {
    this.#game = game;
    this.#command = command;
    this.#options = options;
  }

  start(message: StartMessage<T>): void {
    this.#start = message;
    this.#process ??= new BotProcess(this.#command, this.#options.transcribe?.());
    this.#process.tell(message);
  }

  turn({ type, step, view, events, timeMs: given }: TurnMessage<T>): Promise<string> {
    if (!this.#process || !this.#start || this.#start.seat === null)
      throw new Refused({ code: "protocol", message: "A turn came before the bot had a seat." });
    const timeMs = given ?? this.#options.timeMs ?? FRIENDLY_TIME_MS;
    const legal = this.#game.rules.legal({ config: this.#start.config, seat: this.#start.seat, view });
    return this.#process.ask({ type, step, view, events, timeMs, legal }, timeMs);
  }

  end(message: EndMessage<T>): void {
    this.#process?.tell(message);
  }

  async reset(): Promise<readonly string[]> {
    const process = this.#process;
    this.#process = undefined;
    await process?.kill();
    return process?.stderr ?? [];
  }

  async close(): Promise<void> {
    await this.#process?.close();
    this.#process = undefined;
  }
}
