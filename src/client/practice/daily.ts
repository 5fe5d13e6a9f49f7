/** A person's daily challenges. Tries and streaks are worked out from saved matches, so they travel with them. */

import { challengeOn, type Daily, dateOf, dayOf, RIVAL } from "../../core/daily.ts";
import type { Game, Games } from "../../core/game.ts";
import { makeHeader } from "../../core/header.ts";
import { at } from "../../core/lists.ts";
import { ok, type Result, refuse, unwrap } from "../../core/result.ts";
import type { GameTypes } from "../../core/rules.ts";
import { counted, fold, quote } from "../../core/text.ts";
import type { Device } from "../device.ts";
import { challengeKey, readDeletions } from "../history/deletions.ts";
import { openSaved } from "../history/saved.ts";
import { openTable, resumeTable, type Saving } from "../local/open-table.ts";
import {
  listMatches,
  loadRoster,
  playerCalled,
  type SeatedMatch,
  seated,
  seatOf,
} from "../players/matches.ts";
import { lastName } from "../setup/last-name.ts";
import type { Table } from "../table.ts";
import { DAY_NOTES, describeScore, type Streak } from "../wording/daily.ts";
import { today } from "./today.ts";

const TRACE_WIDTH = 10;

type DailyGame = Game & { readonly daily: Daily<GameTypes> };
type Try = SeatedMatch & Required<Pick<SeatedMatch, "daily">>;

function hasDaily(game: Game): game is DailyGame {
  return game.daily !== undefined;
}

export function parseDate(text: string): Result<string> {
  const date = fold(text);
  const isDate = /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(dayOf(date)) && dateOf(dayOf(date)) === date;
  if (!isDate)
    return refuse("date", `${quote(text)} is not a date. Give one as YYYY-MM-DD, such as ${today()}.`);
  return date > today()
    ? refuse("date", `The challenge of ${date} is not out yet. Today is ${today()}.`)
    : ok(date);
}

/** What a command asks for. */
export interface DailyRequest {
  readonly date?: string;
  /** Without one, the person chooses. */
  readonly game?: string;
  readonly name?: string;
  /** Whether to play for practice if the first try is over. */
  readonly again?: boolean;
}

/** One person's tries that count. */
export interface Tries {
  readonly name: string;
  /** By game and date. */
  readonly firsts: ReadonlyMap<string, Try>;
  /** The games and dates of tries that were made and then deleted. */
  readonly deleted: ReadonlySet<string>;
}

/** By default the person is whoever last gave a name, or else the device's owner. */
export async function triesOf(
  device: Device,
  given?: string,
  listed?: readonly SeatedMatch[],
): Promise<Tries> {
  const roster = await loadRoster(device, listed);
  const name = await playerCalled(device, given ?? (await lastName(device)));
  // A store that cannot be read is reported when the match is first saved.
  const tries = (listed ?? (await listMatches(device).catch(() => [])))
    .filter((summary): summary is Try => summary.daily !== undefined && !summary.practice)
    .filter((summary) => seatOf(summary, name) === 0)
    // Of tries on two devices, the first to end counts.
    .sort((a, b) => Number(!b.outcome) - Number(!a.outcome) || b.updatedAt - a.updatedAt);
  const deleted = (await readDeletions(device, roster)).filter(
    (each) => !each.isRestored && seatOf(seated(roster, each), name) === 0,
  );
  return {
    name,
    firsts: new Map(tries.map((each) => [challengeKey(each.game, each.daily.date), each])),
    deleted: new Set(deleted.flatMap(({ challenge }) => challenge ?? [])),
  };
}

/**
 * Whether a try was begun on its day and finished by the end of the next, or still can be. That end is taken in UTC,
 * so that every device agrees on it, and it comes at least 12 hours after midnight anywhere.
 */
function isInTime({ daily, outcome, updatedAt }: Try): boolean {
  return !daily.late && (outcome ? updatedAt : Date.now()) < Date.parse(dateOf(dayOf(daily.date) + 2));
}

function keepsStreak(first: Try): boolean {
  return first.daily.score !== undefined && isInTime(first);
}

function hasOpenTry({ firsts }: Tries, date: string): boolean {
  return [...firsts.values()].some((first) => first.daily.date === date && !first.outcome && isInTime(first));
}

/** For each day that counts, the length of the streak up to it. */
function runsOf({ firsts }: Tries): Map<number, number> {
  const kept = [...firsts.values()].filter(keepsStreak);
  const days = [...new Set(kept.map(({ daily }) => dayOf(daily.date)))].sort((a, b) => a - b);
  const runs = new Map<number, number>();
  for (const day of days) runs.set(day, 1 + (runs.get(day - 1) ?? 0));
  return runs;
}

export function streakOf(tries: Tries): Streak {
  const runs = runsOf(tries);
  const now = dayOf(today());
  const yesterday = dateOf(now - 1);
  const isOpen = !runs.has(now - 1) && hasOpenTry(tries, yesterday);
  // After a journey to the west, tomorrow's challenge may be finished already.
  const ahead = runs.has(now) ? runs.get(now + 1) : undefined;
  return {
    current: ahead ?? runs.get(now) ?? runs.get(now - (isOpen ? 2 : 1)) ?? 0,
    best: [...runs.values()].reduce((best, run) => Math.max(best, run), 0),
    hasToday: runs.has(now),
    openDate: isOpen ? yesterday : undefined,
  };
}

/** Where a person stands with one game's challenge of one date. */
export interface Standing {
  readonly game: DailyGame;
  readonly date: string;
  readonly par: number;
  readonly state: "new" | "begun" | "over";
  readonly first?: Try;
  /** The par, or the result. */
  readonly words: string;
}

function standingsOn(games: Games, { firsts, deleted }: Tries, date: string): Promise<Standing[]> {
  return Promise.all(
    games.filter(hasDaily).map(async (game): Promise<Standing> => {
      const { par } = await challengeOn(game.id, game.daily, date);
      const first = firsts.get(challengeKey(game.id, date));
      if (first?.outcome)
        return {
          game,
          date,
          par,
          first,
          state: "over",
          words: describeScore(game.daily, first.daily.score, par),
        };
      if (!first && deleted.has(challengeKey(game.id, date)))
        return { game, date, par, state: "over", words: "Your first try was deleted" };
      const words = `${first ? "In progress. " : ""}Par is ${counted(par, game.daily.unit)}`;
      return { game, date, par, first, state: first ? "begun" : "new", words };
    }),
  );
}

/** Goes on with the first try, or begins it. Once that is over, any further try is practice. */
export async function openChallenge(
  device: Device,
  name: string,
  { game, date }: Pick<Standing, "game" | "date">,
  saving?: Saving,
): Promise<Table> {
  // Another tab or terminal may have made the first try since the challenge was shown.
  const { state, first } = at(await standingsOn([game], await triesOf(device, name), date), 0);
  if (first && state === "begun") return unwrap(await resumeTable(device, first.id, saving));
  const daily = { date, ...(date !== today() && { late: true }) };
  const header = makeHeader(game, {
    config: {},
    players: [{ name }, RIVAL],
    practice: state === "over",
    daily,
  });
  return openTable(device, { game, header: unwrap(header), options: {} }, saving);
}

/** A few lines for a friend about those of a date's challenges that are over, with no square, route or throw in them. */
async function shareLines(
  device: Device,
  tries: Tries,
  date: string,
  standings: readonly Standing[],
): Promise<string[]> {
  const lines: string[] = [];
  for (const { game, state, first, words } of standings) {
    if (!first || state !== "over") continue;
    const { trace, legend } = await challengeOn(game.id, game.daily, date);
    const saved = await openSaved(device, first.id);
    const marks = saved.ok ? trace(saved.value.match.events) : "";
    const groups = marks.match(new RegExp(`.{1,${TRACE_WIDTH}}`, "g"));
    lines.push(`${game.title}${isInTime(first) ? "" : " (played late)"}, ${words}`);
    if (groups) lines.push(groups.join(" "), `Key: ${legend}`);
  }
  const streak = runsOf(tries).get(dayOf(date)) ?? 0;
  if (streak > 1) lines.push(`Streak: ${counted(streak, "day")}`);
  return lines.length > 0 ? [`Rushambo, ${date}`, ...lines] : [];
}

function noteOn(tries: Tries, date: string): string {
  if (date === today()) return DAY_NOTES.today;
  if (runsOf(tries).has(dayOf(date))) return DAY_NOTES.kept;
  return hasOpenTry(tries, date) ? DAY_NOTES.open : DAY_NOTES.past;
}

/** All that a screen shows of one date. */
export interface Day {
  readonly name: string;
  readonly date: string;
  /** Whether the date counts, in a sentence. */
  readonly note: string;
  readonly streak: Streak;
  readonly standings: readonly Standing[];
  readonly share: readonly string[];
  /** The dates that have a finished challenge, and whether it counts towards a streak. */
  readonly played: ReadonlyMap<string, "kept" | "late">;
}

export async function loadDay(device: Device, date: string, given?: string): Promise<Day> {
  const tries = await triesOf(device, given);
  const standings = await standingsOn(device.games, tries, date);
  const finished = [...tries.firsts.values()].filter(({ daily }) => daily.score !== undefined);
  return {
    name: tries.name,
    date,
    note: noteOn(tries, date),
    streak: streakOf(tries),
    standings,
    share: await shareLines(device, tries, date, standings),
    played: new Map(
      finished
        .sort((a, b) => Number(keepsStreak(a)) - Number(keepsStreak(b)))
        .map((each) => [each.daily.date, keepsStreak(each) ? "kept" : "late"]),
    ),
  };
}
