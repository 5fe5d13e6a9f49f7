import { at, range, sum } from "../core/lists.ts";
import type { ForfeitReason } from "../core/protocol.ts";
import type { HeadToHead } from "./elo.ts";
import { Ratio } from "./ratio.ts";
import { SequentialTest, type Verdict } from "./sequential-test.ts";
import {
  type Fault,
  formatMatchId,
  type MatchId,
  type MatchResult,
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
  readonly matchId: MatchId;
  readonly fault: Fault;
}

/** The running totals of one bot. */
export interface BotTotals {
  /** By the opponent's place in the list. */
  readonly against: readonly Results[];
  readonly measure: Ratio;
  readonly timing: Timing;
  readonly forfeits: Map<ForfeitReason, Forfeits>;
}

const BY_HALF_POINTS = ["losses", "draws", "wins"] as const;

/** Keeps as the example the earliest match with output on standard error, or else the earliest of all. */
function addForfeit({ forfeits }: BotTotals, { pairing, index }: MatchId, fault: Fault): void {
  const known = forfeits.get(fault.reason);
  const fresh = { matchId: { pairing, index }, fault };
  const rank = (each: typeof fresh): string =>
    `${each.fault.stderr.length === 0} ${formatMatchId(each.matchId)}`;
  const shown = known && rank(known) < rank(fresh) ? known : fresh;
  forfeits.set(fault.reason, { ...shown, count: (known?.count ?? 0) + 1 });
}

function addTiming({ timing }: BotTotals, { moves, totalMs, longestMs }: Timing): void {
  timing.moves += moves;
  timing.totalMs += totalMs;
  timing.longestMs = Math.max(timing.longestMs, longestMs);
}

/** The running totals of a tournament. Its size depends on the number of bots, and not of matches. */
export class Tally {
  readonly totals: readonly BotTotals[];
  readonly planned: number;
  played = 0;
  /** Of those played, how many were read from their records. */
  resumed = 0;
  readonly #headToHeads: ReadonlyMap<string, HeadToHead>;
  readonly #test: SequentialTest | undefined;

  constructor({ entrants, matches, untilSure }: Pick<Tournament, "entrants" | "matches" | "untilSure">) {
    const pairings = pairingsOf(entrants.length);
    this.totals = entrants.map(() => ({
      against: entrants.map(() => ({ wins: 0, draws: 0, losses: 0 })),
      measure: new Ratio(),
      timing: { moves: 0, totalMs: 0, longestMs: 0 },
      forfeits: new Map(),
    }));
    this.planned = pairings.length * matches;
    this.#headToHeads = new Map(pairings.map((pairing) => [pairing.join(), { pairing, score: new Ratio() }]));
    this.#test = untilSure ? new SequentialTest() : undefined;
  }

  get headToHeads(): HeadToHead[] {
    return [...this.#headToHeads.values()];
  }

  get verdict(): Verdict | undefined {
    return this.#test?.verdict;
  }

  /** Counts a pair of matches, or a last single one. A pair shares its deal, so it is one sample. */
  add(pair: readonly MatchResult[]): void {
    const { pairing } = at(pair, 0);
    const halfPoints = sum(pair.map(({ sides }) => at(sides, 0).halfPoints));
    this.#headToHeads.get(pairing.join())?.score.add(halfPoints, 2 * pair.length);
    if (pair.length === 2) this.#test?.add(halfPoints / 4);
    this.played += pair.length;
    this.resumed += pair.filter(({ sides }) => !at(sides, 0).timing).length;
    for (const side of range(2)) {
      const botTotals = at(this.totals, at(pairing, side));
      const measures = pair.flatMap(({ sides }) => at(sides, side).measure ?? []);
      botTotals.measure.add(
        sum(measures.map(({ amount }) => amount)),
        sum(measures.map(({ outOf }) => outOf)),
      );
      for (const result of pair) {
        const { halfPoints, fault, timing } = at(result.sides, side);
        at(botTotals.against, at(pairing, 1 - side))[at(BY_HALF_POINTS, halfPoints)]++;
        if (fault) addForfeit(botTotals, result, fault);
        if (timing) addTiming(botTotals, timing);
      }
    }
  }
}
