import { type Batch, type Pairing, pairingsOf, type Tournament } from "./tournament.ts";

/** The outside bots that one referee keeps running. Past this, the one that played longest ago is closed. */
export const MAX_PROCESSES = 8;

/**
 * Pairings take turns to play a round of matches each, so that early standings are meaningful.
 * Rounds are long when a change of pairing means starting a process.
 */
const SHORT_ROUND = 20;
export const LONG_ROUND = 100;

function roundLengthOf({ entrants, matches, percents }: Tournament): number {
  // Grading finishes one bot before the next, so the first few show how long all will take.
  if (percents) return matches;
  const processes = entrants.filter(({ launch }) => launch).length;
  return entrants.length > 2 && processes <= MAX_PROCESSES ? SHORT_ROUND : LONG_ROUND;
}

/** Orders the pairings so that a few bots keep running while each other bot plays them all. This starts fewer processes. */
function inGroups(pairings: readonly Pairing[]): Pairing[] {
  const groupOf = (pairing: Pairing): number => Math.floor(Math.min(...pairing) / (MAX_PROCESSES - 2));
  return pairings.toSorted((a, b) => groupOf(a) - groupOf(b) || Math.max(...a) - Math.max(...b));
}

/** Hands out a tournament's matches in batches, keeping no list of them. */
export class Schedule {
  readonly #batches: Iterator<Batch, undefined>;
  readonly #pairsInBatch = new Map<Pairing, number>();
  readonly #batchMs: number;

  constructor(
    tournament: Tournament,
    batchMs: number,
    isDecided: (pairing: Pairing) => boolean = () => false,
  ) {
    this.#batchMs = batchMs;
    this.#batches = this.#plan(tournament, isDecided);
  }

  next(): Batch | undefined {
    return this.#batches.next().value;
  }

  /** Sizes the pairing's next batches by how long this one took. */
  recordDuration({ pairing, count }: Batch, ms: number): void {
    this.#pairsInBatch.set(pairing, Math.max(1, Math.floor((this.#batchMs / ms) * (count / 2))));
  }

  *#plan(tournament: Tournament, isDecided: (pairing: Pairing) => boolean): Generator<Batch, undefined> {
    const { matches } = tournament;
    const pairings = inGroups(pairingsOf(tournament));
    const roundLength = roundLengthOf(tournament);
    for (let start = 0; start < matches; start += roundLength) {
      const end = Math.min(matches, start + roundLength);
      for (const pairing of pairings) {
        for (let index = start; index < end && !isDecided(pairing); ) {
          const count = Math.min(end - index, LONG_ROUND, 2 * (this.#pairsInBatch.get(pairing) ?? 1));
          yield { pairing, index, count };
          index += count;
        }
      }
    }
  }
}
