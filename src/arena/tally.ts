import { at, range, sum } from "../core/lists.ts";
import type { ForfeitReason } from "../core/protocol.ts";
import type { Meeting } from "./elo.ts";
import { Ratio } from "./ratio.ts";
import { SequentialTest, type Verdict } from "./sequential-test.ts";
import {
  type Fault,
  type Fixture,
  type MatchResult,
  nameOfFixture,
  pairingsOf,
  type Timing,
  type Tournament,
} from "./tournament.ts";

export interface Results {
  wins: number;
  draws: number;
  losses: number;
}

/** A bot's forfeits of one kind: how many, and one to show. */
export interface Forfeits {
  readonly count: number;
  readonly fixture: Fixture;
  readonly fault: Fault;
}

/** All that is kept of one bot. */
export interface Account {
  /** By the opponent's place in the list. */
  readonly against: readonly Results[];
  readonly measure: Ratio;
  readonly timing: Timing;
  readonly forfeits: Map<ForfeitReason, Forfeits>;
}

const BY_HALF_POINTS = ["losses", "draws", "wins"] as const;

/** The one that has something on standard error is shown, else the earliest, whichever came in first. */
function addForfeit({ forfeits }: Account, { pairing, index }: Fixture, fault: Fault): void {
  const known = forfeits.get(fault.reason);
  const fresh = { fixture: { pairing, index }, fault };
  const rank = (each: typeof fresh): string =>
    `${each.fault.stderr.length === 0} ${nameOfFixture(each.fixture)}`;
  const shown = known && rank(known) < rank(fresh) ? known : fresh;
  forfeits.set(fault.reason, { ...shown, count: (known?.count ?? 0) + 1 });
}

function addTiming({ timing }: Account, { moves, totalMs, longestMs }: Timing): void {
  timing.moves += moves;
  timing.totalMs += totalMs;
  timing.longestMs = Math.max(timing.longestMs, longestMs);
}

/** The running totals of a tournament. Its size depends on the number of bots, and not of matches. */
export class Tally {
  readonly accounts: readonly Account[];
  readonly planned: number;
  played = 0;
  /** Of those played, how many were read from their records. */
  recalled = 0;
  readonly #meetings: ReadonlyMap<string, Meeting>;
  readonly #test: SequentialTest | undefined;

  constructor({ entrants, matches, untilSure }: Pick<Tournament, "entrants" | "matches" | "untilSure">) {
    const pairings = pairingsOf(entrants.length);
    this.accounts = entrants.map(() => ({
      against: entrants.map(() => ({ wins: 0, draws: 0, losses: 0 })),
      measure: new Ratio(),
      timing: { moves: 0, totalMs: 0, longestMs: 0 },
      forfeits: new Map(),
    }));
    this.planned = pairings.length * matches;
    this.#meetings = new Map(pairings.map((pairing) => [pairing.join(), { pairing, score: new Ratio() }]));
    this.#test = untilSure ? new SequentialTest() : undefined;
  }

  get meetings(): Meeting[] {
    return [...this.#meetings.values()];
  }

  get verdict(): Verdict | undefined {
    return this.#test?.verdict;
  }

  /** Counts a pair of matches, or one that has no partner. Sharing a deal, a pair is one sample. */
  add(pair: readonly MatchResult[]): void {
    const { pairing } = at(pair, 0);
    const halfPoints = sum(pair.map(({ sides }) => at(sides, 0).halfPoints));
    this.#meetings.get(pairing.join())?.score.add(halfPoints, 2 * pair.length);
    if (pair.length === 2) this.#test?.add(halfPoints / 4);
    this.played += pair.length;
    this.recalled += pair.filter(({ sides }) => !at(sides, 0).timing).length;
    for (const side of range(2)) {
      const account = at(this.accounts, at(pairing, side));
      const measures = pair.flatMap(({ sides }) => at(sides, side).measure ?? []);
      account.measure.add(sum(measures.map(({ amount }) => amount)), sum(measures.map(({ outOf }) => outOf)));
      for (const result of pair) {
        const { halfPoints, fault, timing } = at(result.sides, side);
        at(account.against, at(pairing, 1 - side))[at(BY_HALF_POINTS, halfPoints)]++;
        if (fault) addForfeit(account, result, fault);
        if (timing) addTiming(account, timing);
      }
    }
  }
}
