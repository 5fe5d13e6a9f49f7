/** The report of a tournament, exactly as `--json` prints it. Every list of bots is in the standings' order. */
import type { Game } from "../../core/game.ts";
import { at, range, sum } from "../../core/lists.ts";
import { FORFEIT_REASONS, type ForfeitReason } from "../../core/protocol.ts";
import type { Exclusion } from "../field.ts";
import { recordPath } from "../league/records.ts";
import { type Rating, rate } from "../statistics/elo.ts";
import type { BotTotals, Results, Tally } from "../tally.ts";
import { botsOf, formatMatchId, type Lineup } from "../tournament.ts";

interface Named {
  /** The argument as given. */
  readonly bot: string;
  /** As in records: short, and different for each bot. */
  readonly name: string;
}

export interface Standing extends Named, Readonly<Results> {
  /** For a folder, the file that ran, or `bot.json` if that gave the command. */
  readonly file: string | null;
  readonly forfeits: number;
  readonly elo: number;
  /** The 95% confidence interval. */
  readonly eloInterval: readonly [number, number];
  /** The game's own measure, and its standard error. Either is `null` when there are too few samples. */
  readonly measure: { readonly value: number | null; readonly error: number | null };
}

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
  /** The label of the game's own measure. */
  readonly measure: string | null;
  readonly standings: readonly Standing[];
  /** `crossTable[a][b]` is how `a` did against `b`. */
  readonly crossTable: readonly (readonly (Readonly<Results> | null)[])[];
  /** Separate from the standings, because a seed reproduces the standings but not the times. */
  readonly times: readonly MoveTimes[];
  readonly forfeits: readonly ForfeitReport[];
  readonly worstLosses: readonly WorstLoss[];
  readonly excluded: readonly Exclusion[];
}

/** Adding 0 turns -0 into 0. */
function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits)) + 0;
}

function scaled(value: number | undefined, scale: number): number | null {
  return value !== undefined && Number.isFinite(value) ? rounded(scale * value, 3) : null;
}

function standingOf(
  named: Named & Pick<Standing, "file">,
  { against, forfeits, measure }: BotTotals,
  { elo, low, high }: Rating,
  scale: number,
): Standing {
  const total = (kind: keyof Results): number => sum(against.map((results) => results[kind]));
  return {
    ...named,
    wins: total("wins"),
    draws: total("draws"),
    losses: total("losses"),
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

function forfeitsOf(named: Named, { forfeits }: BotTotals, tournament: Lineup): ForfeitReport[] {
  const { records } = tournament;
  return FORFEIT_REASONS.flatMap((reason) => forfeits.get(reason) ?? []).map(({ count, matchId, fault }) => ({
    ...named,
    count,
    match: formatMatchId(tournament, matchId),
    ...fault,
    record: records === undefined ? null : recordPath(records, formatMatchId(tournament, matchId)),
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

export function makeReport(
  game: Game,
  tournament: Lineup,
  tally: Tally,
  excluded: readonly Exclusion[] = [],
): Report {
  const { entrants, config, seed } = tournament;
  const { totals, played, reused, planned, verdict } = tally;
  const names = entrants.map(({ bot, player }) => ({ bot, name: player.name }));
  const measure = game.arena?.measure;
  const scale = measure?.scale ?? 1;
  const standings = rate(tally.headToHeads, entrants.length).map((rating, place) =>
    standingOf(
      { ...at(names, place), file: at(entrants, place).file ?? null },
      at(totals, place),
      rating,
      scale,
    ),
  );
  const order = range(entrants.length).sort((a, b) => at(standings, b).elo - at(standings, a).elo);
  return {
    game: game.id,
    config,
    seed,
    played,
    reused,
    planned,
    finished: played === planned || verdict !== undefined,
    verdict: verdict ? { better: verdict.better === null ? null : at(names, verdict.better).name } : null,
    measure: measure?.label ?? null,
    standings: order.map((place) => at(standings, place)),
    crossTable: order.map((a) => order.map((b) => (a === b ? null : at(at(totals, a).against, b)))),
    times: order.map((place) => timesOf(at(names, place), at(totals, place))),
    forfeits: order.flatMap((place) => forfeitsOf(at(names, place), at(totals, place), tournament)),
    worstLosses: order.flatMap((place) =>
      worstLossOf(at(names, place), at(totals, place), tournament, scale),
    ),
    excluded,
  };
}
