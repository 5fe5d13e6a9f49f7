/** The backup file: JSON Lines with a header, a line for each match, rating and setting, and a checksum. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod/mini";
import type { Games } from "../../core/game.ts";
import { fileTooLarge, MAX_BACKUP_BYTES } from "../../core/limits.ts";
import { linesOf } from "../../core/lines.ts";
import { atLine, checkShape, isNpmBanner, parseObject } from "../../core/parse-record.ts";
import { readMatch } from "../../core/read-match.ts";
import { done, ok, type Result, refuse } from "../../core/result.ts";
import { printable } from "../../core/text.ts";
import type { Rating } from "../../store/types.ts";
import { type Deletion, deletionShape, gainsShape } from "../history/deletions.ts";
import { matchIdShape } from "../history/ids.ts";
import type { Incoming } from "../history/merge.ts";
import { summarise } from "../history/summary.ts";
import { summariseUnloaded } from "../history/unloaded.ts";
import { versionOf } from "../history/versions.ts";
import { gainsIn } from "../players/gains.ts";
import { type TravellingRating, withStarts } from "../players/ledger.ts";
import { firstRoster, idsOf, playerIdShape, type Roster, rosterShape } from "../players/roster.ts";
import { parseSetting, type Setting } from "./settings.ts";

const BACKUP_FORMAT = 1;

export interface Backup {
  readonly matches: readonly Incoming[];
  readonly deleted: readonly Deletion[];
  readonly players?: Roster;
  readonly ratings: readonly TravellingRating[];
  readonly settings: readonly Setting[];
}

export const EMPTY_BACKUP: Backup = { matches: [], deleted: [], ratings: [], settings: [] };

/** A backup as it is read. One from release 1.1 has no players, and its ratings have no start. */
interface Read {
  readonly matches: Incoming[];
  readonly deleted: Deletion[];
  players?: Roster;
  readonly ratings: (Rating & Partial<TravellingRating>)[];
  readonly settings: Setting[];
  unknownLines: number;
}

export interface ParsedBackup extends Backup {
  /** How many lines this release does not know, and passed over. */
  readonly unknownLines: number;
}

const count = z.int().check(z.nonnegative());
const digits = z.pipe(z.string().check(z.regex(/^-?\d{1,1000000}$/)), z.transform<string, bigint>(BigInt));
const time = z.iso.datetime().check(z.refine((text) => Date.parse(text) >= 0));

/** An outside bot's command line and a rating file's path are left out: a file must not choose what is run or written. */
const notesShape = z.object({
  sealed: z.optional(
    z.array(z.object({ step: count, seat: count, sha256: z.string(), move: z.string(), salt: z.string() })),
  ),
  drafts: z.optional(z.record(z.string(), z.string())),
  series: z.optional(z.array(count)),
  seed: z.optional(z.string()),
  fresh: z.optional(z.boolean()),
});

const matchShape = z.object({
  id: matchIdShape,
  startedAt: time,
  updatedAt: time,
  practice: z.boolean(),
  ownSeat: z.optional(count),
  copyOf: z.optional(matchIdShape),
  playerIds: z.optional(z.array(z.nullable(playerIdShape))),
  gains: z.optional(gainsShape),
  isUntouched: z.optional(z.literal(true)),
  notes: notesShape,
  record: z.string().check(z.endsWith("\n")),
});

const ratingShape = z.object({
  name: z.string().check(z.refine((name) => name.trim() !== "" && printable(name) === name)),
  score: digits,
  start: z.optional(digits),
  player: z.optional(playerIdShape),
  editedAt: z.optional(count),
});

function lineOf({ summary, notes, lines }: Incoming): object {
  const { id, startedAt, updatedAt, practice, ownSeat, copyOf, playerIds, gains, isUntouched } = summary;
  return {
    type: "match",
    id,
    startedAt: new Date(startedAt).toISOString(),
    updatedAt: new Date(updatedAt).toISOString(),
    practice,
    ownSeat,
    copyOf,
    playerIds,
    gains,
    isUntouched,
    notes: notesShape.safeParse(notes).data ?? {},
    record: lines,
  };
}

function readMatchLine(games: Games, line: unknown): Result<Incoming> {
  const checked = checkShape(matchShape, line, "a match");
  if (!checked.ok) return checked;
  const { record, notes, startedAt, updatedAt, ...kept } = checked.value;
  const match = readMatch(games, record);
  const gains = kept.gains ?? (match.ok && kept.ownSeat === undefined ? gainsIn(match.value) : []);
  const details = { ...kept, gains, startedAt: Date.parse(startedAt), updatedAt: Date.parse(updatedAt) };
  const summary = match.ok ? summarise(match.value, details) : summariseUnloaded(games, record, details);
  if (!match.ok && !summary) return refuse(match.code, `In the record of match ${kept.id}, ${match.message}`);
  const seats = summary?.players.length;
  if (!summary || (kept.playerIds?.length ?? seats) !== seats)
    return refuse("backup", `The players of match ${kept.id} do not fit its record.`);
  return ok({ summary: { ...summary, ...details }, notes, lines: record });
}

/** The text of a backup, and the ids of any matches that are damaged, and so were left out. */
export function formatBackup(
  games: Games,
  { matches, deleted, players, ratings, settings }: Backup,
): Result<{
  text: string;
  damaged: string[];
}> {
  const damaged: string[] = [];
  const lines = [
    { rushambo: "backup", format: BACKUP_FORMAT, date: new Date().toISOString() },
    ...matches.flatMap((match) => {
      const line = lineOf(match);
      if (readMatchLine(games, line).ok) return [line];
      damaged.push(match.summary.id);
      return [];
    }),
    ...deleted.map((deletion) => ({ type: "deleted", ...deletion })),
    ...(players ? [{ type: "players", ...players }] : []),
    ...ratings.map(({ name, score, start, player, editedAt }) => ({
      type: "rating",
      name: printable(name),
      score: `${score}`,
      start: `${start}`,
      player,
      editedAt,
    })),
    ...settings.map((setting) => ({ type: "setting", ...setting })),
  ];
  const body = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  const bytes = utf8ToBytes(body);
  const end = `${JSON.stringify({ type: "end", sha256: bytesToHex(sha256(bytes)) })}\n`;
  return bytes.length + end.length > MAX_BACKUP_BYTES
    ? fileTooLarge("The backup", MAX_BACKUP_BYTES)
    : ok({ text: body + end, damaged });
}

function checkHeader(line: Result<Readonly<Record<string, unknown>>>): Result {
  const { rushambo, format, game } = line.ok ? line.value : {};
  if (rushambo !== "backup") {
    const what = typeof game === "string" ? "the record of one match, not a backup" : "not a Rushambo backup";
    return refuse("backup", `This is ${what}.`);
  }
  if (format === BACKUP_FORMAT) return done;
  return typeof format === "number" && format > BACKUP_FORMAT
    ? refuse("newer", `This backup has format ${format}, which needs a newer version of Rushambo.`)
    : refuse("backup", 'The "format" in its first line is missing or wrong, so it was changed or damaged.');
}

/** Lines of a type, and settings of a key, that this release does not know are passed over. */
function addLine(games: Games, backup: Read, line: Readonly<Record<string, unknown>>): Result<unknown> {
  const { matches, deleted, ratings, settings } = backup;
  if (line.type === "match") {
    const match = readMatchLine(games, line);
    return match.ok ? ok(matches.push(match.value)) : match;
  }
  if (line.type === "rating") {
    const rating = checkShape(ratingShape, line, "a rating");
    return rating.ok ? ok(ratings.push(rating.value)) : rating;
  }
  if (line.type === "deleted") {
    const deletion = checkShape(deletionShape, line, "a deleted match");
    return deletion.ok ? ok(deleted.push(deletion.value)) : deletion;
  }
  if (line.type === "players") {
    const roster = checkShape(rosterShape, line, "the players");
    if (roster.ok) backup.players = roster.value;
    return roster;
  }
  const setting = line.type === "setting" && parseSetting(String(line.key), line.value);
  return ok(setting ? settings.push(setting) : backup.unknownLines++);
}

/** Gives a backup of release 1.1 the players and starts that its device would work out. */
function migrated(read: Read): ParsedBackup {
  const summaries = read.matches.map(({ summary }) => summary);
  const hasStart = (rating: Read["ratings"][number]): rating is TravellingRating =>
    rating.start !== undefined;
  if (summaries.every(({ playerIds }) => playerIds) && read.ratings.every(hasStart))
    return { ...read, ratings: read.ratings };
  const roster = firstRoster(
    summaries,
    read.settings.find(({ key }) => key === "name")?.value as string | undefined,
  );
  const matches = read.matches.map((match) => ({
    ...match,
    summary: { ...match.summary, playerIds: idsOf(roster, match.summary) },
  }));
  const ratings = withStarts(
    { roster, matches: matches.map(({ summary }) => versionOf(summary)) },
    read.ratings,
  );
  return { ...read, matches, players: roster, ratings };
}

/**
 * Checks all of a backup, and replays every match in it. A byte order mark, blank lines, any line ends and npm's banner
 * are ordinary. With `skipsBadLines`, a line that fails its check counts as unknown, and the others are kept.
 */
export function parseBackup(
  games: Games,
  text: string,
  { skipsBadLines = false } = {},
): Result<ParsedBackup> {
  const backup: Read = { matches: [], deleted: [], ratings: [], settings: [], unknownLines: 0 };
  const hash = sha256.create();
  let [hasBegun, hasEnded] = [false, false];
  for (const { number, text: untrimmed } of linesOf(text)) {
    const written = untrimmed.trim();
    if (written === "" || (!hasBegun && isNpmBanner(written))) continue;
    if (hasEnded) return atLine(number, refuse("backup", "Something follows the end of the backup."));
    const line = parseObject(written);
    const header = hasBegun ? done : checkHeader(line);
    if (!header.ok) return header;
    if (!line.ok) return atLine(number, line);
    hasEnded = line.value.type === "end";
    if (hasEnded && line.value.sha256 !== bytesToHex(hash.digest()))
      return refuse("backup", "Its checksum does not match, so it was changed or damaged after it was made.");
    if (!hasEnded) hash.update(utf8ToBytes(`${written}\n`));
    const added = hasBegun && !hasEnded ? addLine(games, backup, line.value) : done;
    if (!added.ok && !skipsBadLines) return atLine(number, added);
    if (!added.ok) backup.unknownLines++;
    hasBegun = true;
  }
  if (hasEnded) return ok(migrated(backup));
  return refuse("backup", hasBegun ? "Its last line is missing, so it was cut short." : "It is empty.");
}
