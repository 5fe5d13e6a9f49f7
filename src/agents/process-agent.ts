import type { Agent } from "../core/agent.ts";
import type { Game } from "../core/game.ts";
import type { EndMessage, StartMessage, TurnMessage } from "../core/protocol.ts";
import { Refused } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import { BotProcess } from "./bot-process.ts";
import type { Transcript } from "./transcript.ts";

/** For matches against a person, where the limit only has to catch a bot that hangs. */
const DEFAULT_TIME_MS = 10_000;

export interface ProcessOptions {
  /** The time for each move, unless the `turn` gives its own. */
  readonly timeMs?: number;
  /** Opens the transcript of a process that is about to start. */
  readonly openTranscript?: () => Transcript | undefined;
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
    this.#process ??= new BotProcess(this.#command, this.#options.openTranscript?.());
    this.#process.send(message);
  }

  turn({ type, step, view, events, timeMs: given }: TurnMessage<T>): Promise<string> {
    if (!this.#process || !this.#start || this.#start.seat === null)
      throw new Refused({ code: "protocol", message: "A turn came before the bot had a seat." });
    const timeMs = given ?? this.#options.timeMs ?? DEFAULT_TIME_MS;
    const legal = this.#game.rules.legal({ config: this.#start.config, seat: this.#start.seat, view });
    return this.#process.ask({ type, step, view, events, timeMs, legal }, timeMs);
  }

  end(message: EndMessage<T>): void {
    this.#process?.send(message);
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
