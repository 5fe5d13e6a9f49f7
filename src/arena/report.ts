/** The report of a tournament, exactly as `--json` prints it. Every list of bots is in the standings' order. */
import type { Game } from "../core/game.ts";
import { at, range, sum } from "../core/lists.ts";
import { FORFEIT_REASONS, type ForfeitReason } from "../core/protocol.ts";
import { type Rating, rate } from "./elo.ts";
import { RecordFolder } from "./records.ts";
import type { BotTotals, Results, Tally } from "./tally.ts";
import { formatMatchId, type Tournament } from "./tournament.ts";

interface Named {
  /** The argument as given. */
  readonly bot: string;
  /** As in records: short, and different for each bot. */
  readonly name: string;
}

export interface Standing extends Named, Readonly<Results> {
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

export interface Report {
  readonly game: string;
  readonly config: unknown;
  readonly seed: string;
  readonly played: number;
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
}

/** Adding 0 turns -0 into 0. */
function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits)) + 0;
}

function standingOf(
  named: Named,
  { against, forfeits, measure }: BotTotals,
  { elo, margin }: Rating,
  scale: number,
): Standing {
  const total = (kind: keyof Results): number => sum(against.map((results) => results[kind]));
  const scaled = (value: number | undefined): number | null =>
    value === undefined ? null : rounded(scale * value, 3);
  return {
    ...named,
    wins: total("wins"),
    draws: total("draws"),
    losses: total("losses"),
    forfeits: sum([...forfeits.values()].map(({ count }) => count)),
    elo: rounded(elo, 1),
    eloInterval: [rounded(elo - margin, 1), rounded(elo + margin, 1)],
    measure: { value: scaled(measure.value), error: scaled(measure.error) },
  };
}

function timesOf(named: Named, { timing: { moves, totalMs, longestMs } }: BotTotals): MoveTimes {
  if (moves === 0) return { ...named, moves, meanMs: null, longestMs: null };
  return { ...named, moves, meanMs: rounded(totalMs / moves, 4), longestMs: rounded(longestMs, 4) };
}

function forfeitsOf(
  named: Named,
  { forfeits }: BotTotals,
  records: RecordFolder | undefined,
): ForfeitReport[] {
  return FORFEIT_REASONS.flatMap((reason) => forfeits.get(reason) ?? []).map(({ count, matchId, fault }) => ({
    ...named,
    count,
    match: formatMatchId(matchId),
    ...fault,
    record: records?.pathOf(matchId) ?? null,
    transcript: fault.transcript ?? null,
  }));
}

export function makeReport(game: Game, tournament: Tournament, tally: Tally): Report {
  const { entrants, config, seed } = tournament;
  const { totals, played, planned, verdict } = tally;
  const names = entrants.map(({ bot, player }) => ({ bot, name: player.name }));
  const measure = game.arena?.measure;
  const standings = rate(tally.headToHeads, entrants.length).map((rating, place) =>
    standingOf(at(names, place), at(totals, place), rating, measure?.scale ?? 1),
  );
  const order = range(entrants.length).sort((a, b) => at(standings, b).elo - at(standings, a).elo);
  const records = RecordFolder.of(tournament);
  return {
    game: game.id,
    config,
    seed,
    played,
    planned,
    finished: played === planned || verdict !== undefined,
    verdict: verdict ? { better: verdict.better === null ? null : at(names, verdict.better).name } : null,
    measure: measure?.label ?? null,
    standings: order.map((place) => at(standings, place)),
    crossTable: order.map((a) => order.map((b) => (a === b ? null : at(at(totals, a).against, b)))),
    times: order.map((place) => timesOf(at(names, place), at(totals, place))),
    forfeits: order.flatMap((place) => forfeitsOf(at(names, place), at(totals, place), records)),
  };
}
