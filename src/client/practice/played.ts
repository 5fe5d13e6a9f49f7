/** One person's matches that count, their record against each level, and when to move up. */
import { levelsOf } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { isPerson } from "../../core/protocol.ts";
import type { Seat } from "../../core/rules.ts";
import type { MatchSummary } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { counting, resultFor, type WinRecord } from "../history/scores.ts";
import { latestMatches, playerCalled, type SeatedMatch, seatOf } from "../players/matches.ts";
import { lastChoices, rememberChoices } from "../setup/remembered-choices.ts";
import type { Table } from "../table.ts";

const WINS_TO_MOVE_UP = 3;
/** Among this many of the latest matches, practice and all, a run of wins is looked for. */
const MATCHES_SEARCHED = 30;

export interface Played {
  readonly summary: MatchSummary;
  readonly seat: Seat;
  /** A level, "people" or "bots". */
  readonly against: string;
  readonly result: ReturnType<typeof resultFor>;
}

/** Oldest first. Practice, daily challenges and matches that were left before a move are not among them. */
export function playedBy(summaries: readonly SeatedMatch[], game: Game, name: string): Played[] {
  return counting(summaries, game).flatMap((summary) => {
    const { players, outcome, steps } = summary;
    const seat = seatOf(summary, name);
    if (seat === undefined || !outcome || (steps === 0 && outcome.reason === "left")) return [];
    const computer = players.find((player) => !isPerson(player));
    const against = computer ? (computer.level ?? "bots") : "people";
    return [{ summary, seat, against, result: resultFor(outcome, seat) }];
  });
}

export type LevelRecord = Omit<WinRecord, "name"> & { readonly level: string };

/** Every level, and then any other kind of opponent that has been met. */
export function recordByLevel(game: Game, played: readonly Played[]): LevelRecord[] {
  const blank = (level: string) => ({ level, wins: 0, draws: 0, losses: 0 });
  const records = new Map(levelsOf(game).map((level) => [level, blank(level)]));
  for (const { against, result } of played) {
    const record = records.get(against) ?? blank(against);
    record[result]++;
    records.set(against, record);
  }
  return [...records.values()];
}

export interface Offer {
  readonly level: string;
  readonly words: string;
}

/** The next level, if the latest matches against the computer were all wins at one level. */
export function offerAfter(game: Game, played: readonly Played[]): Offer | undefined {
  const levels = levelsOf(game);
  const latest = played.filter(({ against }) => levels.includes(against)).reverse();
  const beaten = latest[0]?.against ?? "";
  const end = latest.findIndex(({ against, result }) => against !== beaten || result !== "wins");
  const level = levels[levels.indexOf(beaten) + 1];
  return level !== undefined && (end < 0 ? latest.length : end) >= WINS_TO_MOVE_UP
    ? { level, words: `You have won your last ${WINS_TO_MOVE_UP} against ${beaten}. Ready for ${level}?` }
    : undefined;
}

/** What to offer at a table whose match has just ended. */
export async function offerAt(device: Device, table: Table): Promise<Offer | undefined> {
  const { players, people, outcome, online } = table.frame;
  const [seat, another] = people;
  if (online || seat === undefined || another !== undefined || outcome?.ranks[seat] !== 0) return undefined;
  await table.save();
  const name = await playerCalled(device, at(players, seat).name);
  const summaries = await latestMatches(device, table.game.id, name, MATCHES_SEARCHED).catch(() => []);
  const played = playedBy(summaries, table.game, name);
  return played.at(-1)?.summary.id === table.savedAs ? offerAfter(table.game, played) : undefined;
}

/** Makes a level the one that a game's set-up starts from. */
export async function rememberLevel(device: Device, game: Game, level: string): Promise<void> {
  await rememberChoices(device, game, { ...(await lastChoices(device, game)), level });
}
