import { missingProgramIn } from "../agents/folders/missing-program.ts";
import type { Game } from "../core/game.ts";
import { at, range, sum } from "../core/lists.ts";
import { printable } from "../core/text.ts";
import type { Lane, Venue } from "./lane.ts";
import { Schedule } from "./schedule.ts";
import { matchesIn, Tally } from "./tally.ts";
import {
  type Batch,
  type MatchResult,
  type Pairing,
  pairingsOf,
  type Tournament,
  taskOf,
} from "./tournament.ts";

/** A few forfeits may be the fault of a busy machine. */
const FORFEITS_TO_STOP = 10;
const FORFEIT_SHARE_TO_STOP = 0.05;

export interface RunOptions {
  readonly game: Game;
  readonly venue: Venue;
  /** Stops the tournament where it is. */
  readonly signal?: AbortSignal;
  /** Called with the record of each match that was played and has been counted. */
  readonly onRecord?: (result: MatchResult, record: string, tally: Tally) => void;
  readonly onProgress?: (tally: Tally) => void;
}

/** A tournament in play. */
class Run {
  readonly #tournament: Tournament;
  readonly #options: RunOptions;
  readonly #tally: Tally;
  readonly #schedule: Schedule;
  readonly #lanes: readonly Lane[];
  readonly #failure = new AbortController();
  readonly #fail = (error: unknown): void => this.#failure.abort(error);
  /** For each pairing, settles when the batch that was handed out last has been counted. */
  readonly #lastCounted = new Map<Pairing, Promise<void>>();

  constructor(tournament: Tournament, options: RunOptions) {
    const { venue } = options;
    const pairs = pairingsOf(tournament).length * Math.ceil(tournament.matches / 2);
    this.#tournament = tournament;
    this.#options = options;
    this.#tally = new Tally(options.game, tournament);
    this.#schedule = new Schedule(
      tournament,
      venue.batchMs,
      (pairing) => this.#tally.duelOf(pairing).isDecided,
    );
    this.#lanes = range(Math.min(venue.lanes, pairs)).map(() => venue.openLane(this.#fail));
  }

  async play(): Promise<Tally> {
    this.#options.onProgress?.(this.#tally);
    const stopAll = (): void => {
      for (const lane of this.#lanes) lane.stop();
    };
    for (const signal of [this.#options.signal, this.#failure.signal])
      signal?.addEventListener("abort", stopAll);
    await Promise.all(
      this.#lanes.map((lane) =>
        this.#playBatches(lane)
          .catch(this.#fail)
          .then(() => lane.close?.()),
      ),
    );
    this.#failure.signal.throwIfAborted();
    return this.#tally;
  }

  get #isOver(): boolean {
    return Boolean(this.#options.signal?.aborted || this.#failure.signal.aborted || this.#tally.isFinished);
  }

  async #playBatches(lane: Lane): Promise<void> {
    while (!this.#isOver) {
      const batch = this.#schedule.next();
      if (!batch) return;
      const counted = this.#playBatch(lane, batch, this.#lastCounted.get(batch.pairing));
      this.#lastCounted.set(batch.pairing, counted);
      await counted;
    }
  }

  async #playBatch(lane: Lane, batch: Batch, earlier: Promise<void> | undefined): Promise<void> {
    const { pairing, index } = batch;
    const { matches, ms } = await lane.play(taskOf(this.#tournament, batch));
    this.#schedule.recordDuration(batch, ms);
    // A sequential test must count batches in order, or its stopping point would depend on timing.
    if (this.#tally.duelOf(pairing).rule) await earlier;
    this.#count(
      pairing,
      matches.map((played, offset) => ({ ...played, pairing, index: index + offset })),
    );
  }

  /** A script that cannot find its interpreter shows that only once it is run. */
  #checkForMissingProgram({ pairing, sides }: MatchResult): void {
    for (const [side, { fault }] of sides.entries()) {
      if (fault?.reason !== "crash") continue;
      const { bot, folderHash } = at(this.#tournament.entrants, at(pairing, side));
      const problem = folderHash && missingProgramIn(fault.stderr.at(-1) ?? "", bot);
      if (problem) throw new Error(problem);
    }
  }

  /** Everybody is even with an opponent that keeps forfeiting, so no grade may rest on one. */
  #checkOpponent(pairing: Pairing): void {
    const { entrants, matches, percents } = this.#tournament;
    if (!percents) return;
    const place = Math.min(...pairing);
    const forfeits = [...at(this.#tally.totals, place).forfeits.values()];
    const count = sum(forfeits.map((each) => each.count));
    if (count < Math.min(matches, FORFEITS_TO_STOP)) return;
    const played = matchesIn(this.#tally.overallOf(place));
    if (count < played * FORFEIT_SHARE_TO_STOP) return;
    const { detail, stderr } = at(forfeits, 0).fault;
    const problem = `${at(entrants, place).bot} cannot be a step of the grade: it forfeited ${count} of its ${played} matches. ${detail}`;
    throw new Error([problem, ...stderr.map((line) => `  | ${line}`)].map(printable).join("\n"));
  }

  #count(pairing: Pairing, results: readonly MatchResult[]): void {
    const tally = this.#tally;
    const duel = tally.duelOf(pairing);
    for (let first = 0; first < results.length && !duel.isDecided; first += 2) {
      const pair = results.slice(first, first + 2);
      for (const result of pair) this.#checkForMissingProgram(result);
      tally.add(pair);
      if (pair.some(({ sides }) => sides.some(({ fault }) => fault))) this.#checkOpponent(pairing);
      for (const result of pair)
        if (result.record !== undefined) this.#options.onRecord?.(result, result.record, tally);
    }
    if (tally.isFinished) for (const lane of this.#lanes) lane.abandon?.();
    this.#options.onProgress?.(tally);
  }
}

/** Plays a tournament. By the time that it settles, its threads and their bots have ended. */
export function runTournament(tournament: Tournament, options: RunOptions): Promise<Tally> {
  return new Run(tournament, options).play();
}
