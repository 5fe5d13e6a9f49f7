/** The report of a tournament, exactly as `--json` prints it. Every list of bots is in the standings' order. */
import type { Game } from "../../core/game.ts";
import { at, groupBy, range, sum } from "../../core/lists.ts";
import { FORFEIT_REASONS, type ForfeitReason } from "../../core/protocol.ts";
import type { Exclusion } from "../field.ts";
import { type Graded, gradeOf, gradeOfExcluded } from "../grading/grade.ts";
import { type Rating, rate } from "../statistics/elo.ts";
import type { BotTotals, Leaning, Results, Tally } from "../tally.ts";
import { botsOf, formatMatchId, type Lineup } from "../tournament.ts";

interface Named {
  /** The argument as given. */
  readonly bot: string;
  /** As in records: short, and different for each bot. */
  readonly name: string;
}

export interface Standing extends Named, Readonly<Results>, Partial<Graded> {
  /** For a folder, the file that ran, or `bot.json` if that gave the command. */
  readonly file: string | null;
  readonly forfeits: number;
  readonly elo: number;
  /** The 95% confidence interval. */
  readonly eloInterval: readonly [number, number];
  /** The game's own measure, and its standard error. Either is `null` when there are too few samples. */
  readonly measure: { readonly value: number | null; readonly error: number | null };
}

export type LeftOut = Omit<Exclusion, "handIn"> & Partial<Graded>;

export interface MoveTimes extends Named {
  readonly moves: number;
  readonly meanMs: number | null;
  readonly longestMs: number | null;
}

/** A bot's forfeits for one reason, with the details of one of them. */
export interface ForfeitReport extends Named {
  readonly reason: ForfeitReason;
  readonly count: number;
  readonly match: string;
  readonly step: number;
  readonly detail: string;
  readonly stderr: readonly string[];
  readonly record: string | null;
  readonly transcript: string | null;
}

/** The match that a bot lost most clearly, by the game's own measure. Forfeits are left out. */
export interface WorstLoss extends Named {
  readonly opponent: string;
  readonly match: string;
  readonly measure: number | null;
}

export interface Report {
  readonly game: string;
  readonly config: unknown;
  readonly seed: string;
  readonly played: number;
  /** How many of those were read from their records. */
  readonly reused: number;
  readonly planned: number;
  readonly finished: boolean;
  /** From `--until-sure`: the name of the better bot, or `null` for two that are even. */
  readonly verdict: { readonly better: string | null } | null;
  /** From `--until-sure`: which bot has the more points so far. */
  readonly leaning: Leaning | null;
  /** Whether the verdict needed the game's own measure. */
  readonly byMeasure: boolean;
  /** The label of the game's own measure. */
  readonly measure: string | null;
  readonly standings: readonly Standing[];
  /** `crossTable[a][b]` is how `a` did against `b`. Under `--grade` it is empty, and each hand-in has its `steps`. */
  readonly crossTable: readonly (readonly (Readonly<Results> | null)[])[];
  /** Separate from the standings, because a seed reproduces the standings but not the times. */
  readonly times: readonly MoveTimes[];
  readonly forfeits: readonly ForfeitReport[];
  readonly worstLosses: readonly WorstLoss[];
  readonly excluded: readonly LeftOut[];
  /** The names of hand-ins with the same code, in groups. Untouched starters are not among them. */
  readonly identical: readonly (readonly string[])[];
}

interface Context {
  readonly excluded?: readonly Exclusion[];
  /** Where the record of a match is, if records are kept. */
  pathOf?(match: string): string | undefined;
}

/** Adding 0 turns -0 into 0. */
function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits)) + 0;
}

function scaled(value: number | undefined, scale: number): number | null {
  return value !== undefined && Number.isFinite(value) ? rounded(scale * value, 3) : null;
}

function standingOf(
  named: Named & Pick<Standing, "file"> & Results,
  { forfeits, measure }: BotTotals,
  { elo, low, high }: Rating,
  scale: number,
): Standing {
  return {
    ...named,
    forfeits: sum([...forfeits.values()].map(({ count }) => count)),
    elo: rounded(elo, 1),
    eloInterval: [rounded(low, 1), rounded(high, 1)],
    measure: { value: scaled(measure.value, scale), error: scaled(measure.error, scale) },
  };
}

function timesOf(named: Named, { timing: { moves, totalMs, longestMs } }: BotTotals): MoveTimes {
  if (moves === 0) return { ...named, moves, meanMs: null, longestMs: null };
  return { ...named, moves, meanMs: rounded(totalMs / moves, 4), longestMs: rounded(longestMs, 4) };
}

function forfeitsOf(
  named: Named,
  { forfeits }: BotTotals,
  tournament: Lineup,
  { pathOf }: Context,
): ForfeitReport[] {
  return FORFEIT_REASONS.flatMap((reason) => forfeits.get(reason) ?? []).map(({ count, matchId, fault }) => ({
    ...named,
    count,
    match: formatMatchId(tournament, matchId),
    ...fault,
    record: pathOf?.(formatMatchId(tournament, matchId)) ?? null,
    transcript: fault.transcript ?? null,
  }));
}

function worstLossOf(
  named: Named,
  { worst: [loss] }: BotTotals,
  tournament: Lineup,
  scale: number,
): WorstLoss[] {
  if (loss?.halfPoints !== 0) return [];
  const { matchId, value } = loss;
  const names = botsOf(tournament, matchId).map(({ player }) => player.name);
  const opponent = names.find((name) => name !== named.name) ?? named.name;
  return [{ ...named, opponent, match: formatMatchId(tournament, matchId), measure: scaled(value, scale) }];
}

function identicalAmong({ entrants }: Lineup, excluded: readonly Exclusion[]): string[][] {
  const all = [...entrants.map(({ player, handIn }) => ({ name: player.name, handIn })), ...excluded];
  const written = all.filter(({ handIn }) => handIn?.fingerprint && !handIn.starter);
  const groups = [...groupBy(written, ({ handIn }) => handIn?.fingerprint).values()];
  return groups.filter(({ length }) => length > 1).map((group) => group.map(({ name = "" }) => name));
}

const NO_RESULTS: Results = { wins: 0, draws: 0, losses: 0 };

export function makeReport(game: Game, tournament: Lineup, tally: Tally, context: Context = {}): Report {
  const { excluded = [] } = context;
  const { entrants, config, seed } = tournament;
  const { totals, played, reused, planned } = tally;
  const verdict = tally.comparison?.verdict;
  const names = entrants.map(({ bot, player }) => ({ bot, name: player.name }));
  const measure = game.arena?.measure;
  const scale = measure?.scale ?? 1;
  const standings = rate(tally.duels, entrants.length).map((rating, place): Standing => {
    const { file = null, handIn } = at(entrants, place);
    const named = { ...at(names, place), file, ...tally.overallOf(place) };
    return {
      ...standingOf(named, at(totals, place), rating, scale),
      ...(handIn && gradeOf(handIn, place, tournament, tally)),
    };
  });
  const order = range(entrants.length).sort((a, b) => at(standings, b).elo - at(standings, a).elo);
  return {
    game: game.id,
    config,
    seed,
    played,
    reused,
    planned,
    finished: tally.isFinished,
    verdict: verdict ? { better: verdict.better === null ? null : at(names, 1 - verdict.better).name } : null,
    leaning: tally.leaning ?? null,
    byMeasure: Boolean(verdict?.isByLead && measure?.isZeroSum),
    measure: measure?.label ?? null,
    standings: order.map((place) => at(standings, place)),
    crossTable: tournament.percents
      ? []
      : order.map((a) => order.map((b) => (a === b ? null : (tally.resultsOf(a, b) ?? NO_RESULTS)))),
    times: order.map((place) => timesOf(at(names, place), at(totals, place))),
    forfeits: order.flatMap((place) => forfeitsOf(at(names, place), at(totals, place), tournament, context)),
    worstLosses: order.flatMap((place) =>
      worstLossOf(at(names, place), at(totals, place), tournament, scale),
    ),
    excluded: excluded.map(({ handIn, ...row }) => ({ ...row, ...(handIn && gradeOfExcluded(handIn)) })),
    identical: identicalAmong(tournament, excluded),
  };
}
