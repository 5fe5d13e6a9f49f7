import { range } from "../core/lists.ts";
import { RecordFolder } from "./records.ts";
import { RefereeThread } from "./referee-thread.ts";
import { Schedule } from "./schedule.ts";
import { Tally } from "./tally.ts";
import { type MatchResult, pairingsOf, type Tournament } from "./tournament.ts";

export interface RunOptions {
  /** How many matches to play at once. */
  readonly jobs: number;
  /** Stops the tournament where it is. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (tally: Tally) => void;
}

/** A tournament in play. */
class Run {
  readonly #tournament: Tournament;
  readonly #options: RunOptions;
  readonly #tally: Tally;
  readonly #schedule: Schedule;
  readonly #records: RecordFolder | undefined;
  readonly #failure = new AbortController();
  /** Settles when the batch that was handed out last has been counted. */
  #lastCounted: Promise<void> | undefined;

  constructor(tournament: Tournament, options: RunOptions) {
    this.#tournament = tournament;
    this.#options = options;
    this.#tally = new Tally(tournament);
    this.#schedule = new Schedule(tournament);
    this.#records = RecordFolder.of(tournament);
  }

  async play(): Promise<Tally> {
    const { entrants, matches } = this.#tournament;
    this.#records?.check();
    const pairs = pairingsOf(entrants.length).length * Math.ceil(matches / 2);
    const fail = (error: unknown): void => this.#failure.abort(error);
    const threads = range(Math.min(this.#options.jobs, pairs)).map(
      () => new RefereeThread(this.#tournament, fail),
    );
    const stopAll = (): void => {
      for (const thread of threads) thread.stop();
    };
    for (const signal of [this.#options.signal, this.#failure.signal])
      signal?.addEventListener("abort", stopAll);
    await Promise.all(
      threads.map((thread) =>
        this.#playBatches(thread)
          .catch(fail)
          .then(() => thread.close()),
      ),
    );
    this.#failure.signal.throwIfAborted();
    return this.#tally;
  }

  get #isOver(): boolean {
    return Boolean(this.#options.signal?.aborted || this.#failure.signal.aborted || this.#tally.verdict);
  }

  async #playBatches(thread: RefereeThread): Promise<void> {
    for (let batch = this.#schedule.next(); batch && !this.#isOver; batch = this.#schedule.next()) {
      const [begun, earlier] = [performance.now(), this.#lastCounted];
      const playing = thread.play(batch);
      this.#lastCounted = playing.then(async (results) => {
        // A sequential test must count batches in order, or its stopping point would depend on timing.
        if (this.#tournament.untilSure) await earlier;
        this.#count(results);
      });
      const counted = this.#lastCounted;
      await playing;
      this.#schedule.recordDuration(batch, performance.now() - begun);
      await counted;
    }
  }

  #count(results: readonly MatchResult[]): void {
    for (let first = 0; first < results.length && !this.#tally.verdict; first += 2) {
      const pair = results.slice(first, first + 2);
      for (const result of pair) if (result.record !== undefined) this.#records?.write(result, result.record);
      this.#tally.add(pair);
    }
    this.#options.onProgress?.(this.#tally);
  }
}

/** Plays a tournament on worker threads. By the time that it settles, they and their bots have ended. */
export function runTournament(tournament: Tournament, options: RunOptions): Promise<Tally> {
  return new Run(tournament, options).play();
}
