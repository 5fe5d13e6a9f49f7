import type { Game } from "../core/game.ts";
import { at, range, sum } from "../core/lists.ts";
import type { ForfeitReason } from "../core/protocol.ts";
import type { HeadToHead } from "./statistics/elo.ts";
import { Ratio } from "./statistics/ratio.ts";
import { SequentialTest, type Verdict } from "./statistics/sequential-test.ts";
import {
  everyPairing,
  type Fault,
  type Lineup,
  type MatchId,
  type MatchResult,
  pairingsOf,
  type SideResult,
  type Timing,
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

/** One of a bot's matches that was played to the end, without a forfeit. */
export interface Showing {
  readonly matchId: MatchId;
  readonly halfPoints: number;
  /** The game's measure of this match, before its scale. */
  readonly value: number | undefined;
}

/** The running totals of one bot. */
export interface BotTotals {
  /** By the opponent's place in the list. */
  readonly against: readonly Results[];
  readonly measure: Ratio;
  readonly timing: Timing;
  readonly forfeits: Map<ForfeitReason, Forfeits>;
  /** The worst first. */
  readonly worst: Showing[];
}

const BY_HALF_POINTS = ["losses", "draws", "wins"] as const;
/** How many of each bot's worst matches are remembered, to be watched and reviewed. */
const WORST_KEPT = 10;

function compareIds(a: MatchId, b: MatchId): number {
  return a.index - b.index || a.pairing[0] - b.pairing[0] || a.pairing[1] - b.pairing[1];
}

/** Keeps as the example the earliest match with output on standard error, or else the earliest of all. */
function addForfeit({ forfeits }: BotTotals, { pairing, index }: MatchId, fault: Fault): void {
  const known = forfeits.get(fault.reason);
  const fresh = { matchId: { pairing, index }, fault };
  const isSilent = (each: typeof fresh): number => Number(each.fault.stderr.length === 0);
  const isKept = known && (isSilent(known) - isSilent(fresh) || compareIds(known.matchId, fresh.matchId)) < 0;
  const shown = isKept ? known : fresh;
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
  reused = 0;
  readonly #headToHeads: ReadonlyMap<string, HeadToHead>;
  readonly #test: SequentialTest | undefined;
  /** 1 if more of the game's measure is better, and -1 if less is. */
  readonly #direction: number;

  constructor(game: Game, tournament: Lineup) {
    const { entrants, matches, untilSure } = tournament;
    const pairings = pairingsOf(tournament);
    this.totals = entrants.map(() => ({
      against: entrants.map(() => ({ wins: 0, draws: 0, losses: 0 })),
      measure: new Ratio(),
      timing: { moves: 0, totalMs: 0, longestMs: 0 },
      forfeits: new Map(),
      worst: [],
    }));
    this.planned = pairings.length * matches;
    this.#headToHeads = new Map(
      everyPairing(entrants.length).map((pairing) => [pairing.join(), { pairing, score: new Ratio() }]),
    );
    this.#test = untilSure ? new SequentialTest() : undefined;
    this.#direction = game.arena?.measure?.isLowerBetter ? -1 : 1;
  }

  get headToHeads(): HeadToHead[] {
    return [...this.#headToHeads.values()];
  }

  /** `better` is a place in the list. */
  get verdict(): Verdict | undefined {
    return this.#test?.verdict;
  }

  /** The matches that are remembered for a bot: its worst, and one for each kind of forfeit. */
  examplesOf(place: number, worstCount?: number): MatchId[] {
    const { worst, forfeits } = at(this.totals, place);
    return [...worst.slice(0, worstCount), ...forfeits.values()].map(({ matchId }) => matchId);
  }

  isExample(matchId: MatchId): boolean {
    return matchId.pairing.some((place) =>
      this.examplesOf(place).some((each) => compareIds(each, matchId) === 0),
    );
  }

  /** Counts a pair of matches, or a last single one. A pair shares its deal, so it is one sample. */
  add(pair: readonly MatchResult[]): void {
    const { pairing } = at(pair, 0);
    const earlier = pairing[0] < pairing[1] ? 0 : 1;
    // For ratings, a match that both lost by forfeit is as good as a draw.
    const halfPoints = sum(
      pair.map(({ sides }) => 1 + (at(sides, earlier).halfPoints - at(sides, 1 - earlier).halfPoints) / 2),
    );
    this.#headToHeads
      .get(`${pairing[earlier]},${pairing[1 - earlier]}`)
      ?.score.add(halfPoints, 2 * pair.length);
    if (pair.length === 2) this.#test?.add(halfPoints / 4);
    this.played += pair.length;
    this.reused += pair.filter(({ sides }) => !at(sides, 0).timing).length;
    for (const side of range(2)) {
      const botTotals = at(this.totals, at(pairing, side));
      const measures = pair.flatMap(({ sides }) => at(sides, side).measure ?? []);
      botTotals.measure.add(
        sum(measures.map(({ amount }) => amount)),
        sum(measures.map(({ outOf }) => outOf)),
      );
      for (const result of pair) {
        const own = at(result.sides, side);
        at(botTotals.against, at(pairing, 1 - side))[at(BY_HALF_POINTS, own.halfPoints)]++;
        if (own.fault) addForfeit(botTotals, result, own.fault);
        if (own.timing) addTiming(botTotals, own.timing);
        if (!result.sides.some(({ fault }) => fault)) this.#addShowing(botTotals, result, own);
      }
    }
  }

  #addShowing({ worst }: BotTotals, { pairing, index }: MatchId, { halfPoints, measure }: SideResult): void {
    const fresh = {
      matchId: { pairing, index },
      halfPoints,
      value: measure && measure.amount / measure.outOf,
    };
    const compare = (a: Showing, b: Showing): number =>
      a.halfPoints - b.halfPoints ||
      this.#direction * ((a.value ?? 0) - (b.value ?? 0)) ||
      compareIds(a.matchId, b.matchId);
    worst.splice(worst.findLastIndex((each) => compare(each, fresh) < 0) + 1, 0, fresh);
    worst.splice(WORST_KEPT);
  }
}
