import type { Game } from "../core/game.ts";
import { at, range, sum } from "../core/lists.ts";
import type { ForfeitReason } from "../core/protocol.ts";
import { Duel } from "./duel.ts";
import { Comparison } from "./statistics/comparison.ts";
import { Ratio } from "./statistics/ratio.ts";
import {
  type Fault,
  keyOf,
  type Lineup,
  type MatchId,
  type MatchResult,
  type Pairing,
  pairingsOf,
  type SideResult,
  type Timing,
} from "./tournament.ts";

export interface Results {
  wins: number;
  draws: number;
  losses: number;
}

export function matchesIn({ wins, draws, losses }: Results): number {
  return wins + draws + losses;
}

/** The share of the points, from 0 to 100, where a draw is half a win. */
export function scoreOf(results: Results): number | null {
  const matches = matchesIn(results);
  return matches === 0 ? null : Math.round((1000 * (results.wins + results.draws / 2)) / matches) / 10;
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
  /** For each bot that it meets, by that bot's place in the list. */
  readonly against: Map<number, Results>;
  readonly measure: Ratio;
  readonly timing: Timing;
  readonly forfeits: Map<ForfeitReason, Forfeits>;
  /** The worst first. */
  readonly worst: Showing[];
}

/** Which of two bots is ahead so far, and its percentage of the points. */
export interface Leaning {
  readonly name: string;
  readonly score: number;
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

/** The running totals of a tournament. Its size depends on the number of pairings, and not of matches. */
export class Tally {
  readonly totals: readonly BotTotals[];
  readonly planned: number;
  played = 0;
  /** Of those played, how many were read from their records. */
  reused = 0;
  /** The matches that a bug in the game ended, and what went wrong in the first. */
  readonly gameErrors: { count: number; first?: string } = { count: 0 };
  /** Of those planned, how many proved to be unnecessary. */
  #spared = 0;
  readonly #lineup: Lineup;
  readonly #duels: ReadonlyMap<string, Duel>;
  /** 1 if more of the game's measure is better, and -1 if less is. */
  readonly #direction: number;

  constructor(game: Game, lineup: Lineup) {
    const pairings = pairingsOf(lineup);
    this.totals = lineup.entrants.map(() => ({
      against: new Map(),
      measure: new Ratio(),
      timing: { moves: 0, totalMs: 0, longestMs: 0 },
      forfeits: new Map(),
      worst: [],
    }));
    for (const pairing of pairings)
      for (const side of range(2))
        at(this.totals, at(pairing, side)).against.set(at(pairing, 1 - side), {
          wins: 0,
          draws: 0,
          losses: 0,
        });
    this.planned = pairings.length * lineup.matches;
    this.#lineup = lineup;
    this.#duels = new Map(pairings.map((pairing) => [keyOf(pairing), new Duel(game, lineup, pairing)]));
    this.#direction = game.arena?.measure?.isLowerBetter ? -1 : 1;
  }

  get duels(): Duel[] {
    return [...this.#duels.values()];
  }

  get isFinished(): boolean {
    return this.played + this.#spared === this.planned;
  }

  /** The test of `--until-sure`, whose side 0 is the second bot of the list. */
  get comparison(): Comparison | undefined {
    const { rule } = this.#duels.values().next().value ?? {};
    return rule instanceof Comparison ? rule : undefined;
  }

  get leaning(): Leaning | undefined {
    if (!this.comparison || this.played < 2) return undefined;
    const { score } = this.comparison;
    const { name } = at(this.#lineup.entrants, score > 0.5 ? 1 : 0).player;
    return { name, score: Math.round(1000 * Math.max(score, 1 - score)) / 10 };
  }

  /** About how many matches will have been played in the end. */
  get expected(): number {
    const { played, planned } = this;
    if (played === 0) return planned;
    const guess =
      this.comparison?.expectedMatches ?? Math.round((planned * played) / (played + this.#spared));
    return Math.min(planned, Math.max(guess, played));
  }

  duelOf(pairing: Pairing): Duel {
    return this.#duels.get(keyOf(pairing)) as Duel;
  }

  resultsOf(place: number, opponent: number): Results | undefined {
    return at(this.totals, place).against.get(opponent);
  }

  overallOf(place: number): Results {
    const all = [...at(this.totals, place).against.values()];
    const total = (kind: keyof Results): number => sum(all.map((results) => results[kind]));
    return { wins: total("wins"), draws: total("draws"), losses: total("losses") };
  }

  /** The matches that are remembered for a bot: its worst, and one for each kind of forfeit. */
  examplesOf(place: number, worstCount?: number): MatchId[] {
    const { worst, forfeits } = at(this.totals, place);
    return [...worst.slice(0, worstCount), ...forfeits.values()].map(({ matchId }) => matchId);
  }

  isExample(matchId: MatchId, worstCount: number): boolean {
    return matchId.pairing.some((place) =>
      this.examplesOf(place, worstCount).some((each) => compareIds(each, matchId) === 0),
    );
  }

  /** Counts a pair of matches, or a last single one, of a pairing that is not yet decided. */
  add(pair: readonly MatchResult[]): void {
    const { pairing } = at(pair, 0);
    const duel = this.duelOf(pairing);
    duel.add(pair);
    if (duel.isDecided) this.#spared += this.#lineup.matches - duel.played;
    this.played += pair.length;
    this.reused += pair.filter(({ sides }) => !at(sides, 0).timing).length;
    for (const { error } of pair.filter((result) => result.error)) {
      this.gameErrors.count++;
      this.gameErrors.first ??= error;
    }
    for (const side of range(2)) {
      const botTotals = at(this.totals, at(pairing, side));
      const against = botTotals.against.get(at(pairing, 1 - side)) as Results;
      const measures = pair.flatMap(({ sides }) => at(sides, side).measure ?? []);
      botTotals.measure.add(
        sum(measures.map(({ amount }) => amount)),
        sum(measures.map(({ outOf }) => outOf)),
      );
      for (const result of pair) {
        const own = at(result.sides, side);
        against[at(BY_HALF_POINTS, own.halfPoints)]++;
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
