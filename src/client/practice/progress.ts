/** How a person is getting on: their record, their skill over time, their commonest fault and their challenges. */

import { challengeOn } from "../../core/daily.ts";
import type { Game, Games } from "../../core/game.ts";
import { readMatch } from "../../core/read-match.ts";
import type { Review } from "../../core/review.ts";
import type { Seat } from "../../core/rules.ts";
import { foldName } from "../../core/text.ts";
import type { MatchSummary } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { isWorthKeeping } from "../history/listing.ts";
import { reviewMatch } from "../history/review.ts";
import { listMatches, playerCalled, playersAt } from "../players/matches.ts";
import { lastName } from "../setup/last-name.ts";
import type { Streak } from "../wording/daily.ts";
import { type Assessed, Assessments, type KeptAssessment } from "./assessments.ts";
import { streakOf, triesOf } from "./daily.ts";
import { type LevelRecord, type Offer, offerAfter, playedBy, recordByLevel } from "./played.ts";

/** So many of the latest matches are reviewed if they have not been, and searched for faults. */
const RECENT = 20;
/** The most points on a chart. */
const CHARTED = 200;

export interface GameProgress {
  readonly game: Game;
  readonly levels: readonly LevelRecord[];
  readonly offer?: Offer;
  /** Oldest first, as are the challenges. */
  readonly skill: readonly { readonly id: string; readonly playedAt: number; readonly skill: number }[];
  readonly fault?: KeptAssessment["faults"][number] & { readonly matches: number };
  readonly challenges: readonly { readonly date: string; readonly score: number; readonly par: number }[];
}

export interface Progress {
  readonly name: string;
  /** All who have played on this device, the latest first. */
  readonly people: readonly string[];
  readonly streak: Streak;
  readonly games: readonly GameProgress[];
  /** The game that they played last. */
  readonly latestGame?: string;
  /** The matches that are still to be reviewed. */
  readonly pending: number;
}

/** Reviews a record for a seat. A browser does that in a worker. */
export type Reviewer = (record: string, seat: Seat) => Promise<Review | undefined>;

export async function reviewHere(games: Games, record: string, seat: Seat): Promise<Review | undefined> {
  const match = readMatch(games, record);
  return match.ok ? reviewMatch(match.value, seat) : undefined;
}

function commonestFault(recent: readonly KeptAssessment[]): GameProgress["fault"] {
  const faults = new Map<string, NonNullable<GameProgress["fault"]>>();
  for (const fault of recent.flatMap((assessment) => assessment.faults)) {
    const times = fault.times + (faults.get(fault.label)?.times ?? 0);
    faults.set(fault.label, { ...fault, times, matches: recent.length });
  }
  return [...faults.values()].sort((a, b) => b.times - a.times)[0];
}

function skillOver(matches: readonly Assessed[], known: Assessments): Pick<GameProgress, "skill" | "fault"> {
  const assessed = matches.flatMap((match) => {
    const assessment = known.of(match);
    return assessment ? [{ ...assessment, id: match.summary.id, playedAt: match.summary.updatedAt }] : [];
  });
  return {
    skill: assessed.map(({ id, playedAt, skill }) => ({ id, playedAt, skill })),
    fault: commonestFault(assessed.slice(-RECENT)),
  };
}

async function challengesOf(game: Game, tries: readonly MatchSummary[]): Promise<GameProgress["challenges"]> {
  const results = [];
  for (const { daily } of tries) {
    if (!game.daily || daily?.score === undefined) continue;
    const { par } = await challengeOn(game.id, game.daily, daily.date);
    results.push({ date: daily.date, score: daily.score, par });
  }
  return results;
}

/**
 * Yields at once with what is known, and again after each match that it has to review. By default the person is
 * whoever last gave a name, or else whoever played last.
 */
export async function* trackProgress(
  device: Device,
  { games, name: given }: { readonly games: readonly Game[]; readonly name?: string },
  review: Reviewer = (record, seat) => reviewHere(games, record, seat),
): AsyncGenerator<Progress, void> {
  const summaries = (await listMatches(device)).filter(isWorthKeeping);
  const people = playersAt(summaries);
  const find = (name = ""): string | undefined => people.find((each) => foldName(each) === foldName(name));
  const asked = given === undefined ? undefined : (find(given) ?? (await playerCalled(device, given)));
  const name = asked ?? find(await lastName(device)) ?? people[0] ?? (await playerCalled(device));
  const tries = await triesOf(device, name, summaries);
  const byTime = (a: MatchSummary, b: MatchSummary): number => a.updatedAt - b.updatedAt;

  const parts = await Promise.all(
    games.map(async (game) => {
      const played = playedBy(summaries, game, name);
      const firsts = [...tries.firsts.values()].filter((each) => each.game === game.id && each.outcome);
      const matches = [...played, ...firsts.map((summary) => ({ summary, seat: 0 }))]
        .sort((a, b) => byTime(a.summary, b.summary))
        .slice(-CHARTED);
      const challenges = await challengesOf(game, firsts.sort(byTime).slice(-CHARTED));
      const fixed = {
        game,
        levels: recordByLevel(game, played),
        offer: offerAfter(game, played),
        challenges,
      };
      return { fixed, matches: game.skill ? matches : [], known: await Assessments.open(device, game) };
    }),
  );
  const pending = parts.flatMap(({ matches, known }) =>
    matches.slice(-RECENT).flatMap((match) => (known.of(match) === undefined ? [{ match, known }] : [])),
  );
  const streak = streakOf(tries);
  const latestGame = parts
    .flatMap(({ matches }) => matches.at(-1)?.summary ?? [])
    .sort(byTime)
    .at(-1)?.game;
  for (;;) {
    const progress = parts.map(({ fixed, matches, known }) => ({ ...fixed, ...skillOver(matches, known) }));
    yield { name, people, streak, games: progress, latestGame, pending: pending.length };
    const next = pending.shift();
    if (!next) return;
    const saved = await device.store.load(next.match.summary.id);
    await next.known.keep(next.match, saved && (await review(saved.lines, next.match.seat)));
  }
}
