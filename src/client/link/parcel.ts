/**
 * A parcel is a piece of a device's data: one line with what no backup may hold, and then a backup.
 * Each item in it has a fingerprint, by which a device knows whether the server holds that state of the item.
 */
import * as z from "zod/mini";
import type { Games } from "../../core/game.ts";
import { parseObject } from "../../core/parse-record.ts";
import { unwrap } from "../../core/result.ts";
import { foldName } from "../../core/text.ts";
import type { PlayerId } from "../../store/types.ts";
import { type Backup, EMPTY_BACKUP, formatBackup, parseBackup } from "../backup/file.ts";
import type { Inventory } from "../backup/transfer.ts";
import { derivedId } from "../history/ids.ts";
import { type Preference, preferenceShape } from "./preferences.ts";
import { seatShape, type TravellingSeat } from "./seats.ts";

const PARCEL_FORMAT = 1;

interface Extras {
  readonly preferences: readonly Preference[];
  readonly seats: readonly TravellingSeat[];
}

export type Parcel = Backup & Extras;

/** What a parcel or a device holds, without the records of its matches. */
export type Contents = Inventory & Extras;

export const EMPTY_PARCEL: Parcel = { ...EMPTY_BACKUP, preferences: [], seats: [] };

const firstLineShape = z.object({
  format: z.literal(PARCEL_FORMAT),
  preferences: z.array(preferenceShape),
  seats: z.array(seatShape),
});

export function formatParcel(games: Games, { preferences, seats, ...backup }: Parcel): string {
  const firstLine = JSON.stringify({ format: PARCEL_FORMAT, preferences, seats });
  return `${firstLine}\n${unwrap(formatBackup(games, backup)).text}`;
}

/** What can be read of a parcel. The rest is damaged, or needs a newer release or a game that is not loaded. */
export function parseParcel(games: Games, text: string): { parcel: Parcel; isPartial: boolean } {
  const end = text.indexOf("\n");
  const firstLine = parseObject(text.slice(0, end));
  const extras = firstLineShape.safeParse(firstLine.ok && firstLine.value).data;
  const backup = extras && parseBackup(games, text.slice(end + 1), { skipsBadLines: true });
  return extras && backup?.ok
    ? { parcel: { ...backup.value, ...extras }, isPartial: backup.value.unknownLines > 0 }
    : { parcel: EMPTY_PARCEL, isPartial: true };
}

/** The items whose fingerprints pass a test. */
export function select(contents: Contents, isWanted: (fingerprint: string) => boolean): Contents {
  const { matches, deleted, players, ratings, settings, preferences, seats } = contents;
  const wanted = (...facts: unknown[]): boolean => isWanted(derivedId(JSON.stringify(facts)));
  // Devices may know one player by different ids, and a merge changes only the seats that have none.
  const taken = (ids: readonly (PlayerId | null)[] = []): boolean[] => ids.map((id) => id !== null);
  // A match that is brought back must be sent again, since the other devices have deleted it.
  const restoredAt = new Map(deleted.map(({ id, at }) => [id, at]));
  const names = players?.names.map(({ id, name, namedAt }) => `${id} ${name} ${namedAt}`).sort();
  return {
    matches: matches.filter(({ summary: { id, steps, updatedAt, playerIds, gains = [] } }) =>
      wanted("match", id, steps, updatedAt, taken(playerIds), gains, restoredAt.get(id)),
    ),
    deleted: deleted.filter(({ id, at, playerIds, gains, endedAt }) =>
      wanted("deleted", id, at, taken(playerIds), gains, ...(endedAt ? [endedAt] : [])),
    ),
    players: players && wanted("players", players.owner, names) ? players : undefined,
    ratings: ratings.filter(({ name, start, editedAt }) =>
      wanted("rating", foldName(name), `${start}`, ...(editedAt ? [editedAt] : [])),
    ),
    settings: settings.filter(({ key, value }) => wanted("setting", key, value)),
    preferences: preferences.filter(({ key, value, changedAt }) =>
      wanted("preference", key, value, changedAt),
    ),
    seats: seats.filter(({ id, token }) => wanted("seat", id, token)),
  };
}

export function fingerprintsOf(contents: Contents): string[] {
  const fingerprints: string[] = [];
  select(contents, (fingerprint) => fingerprints.push(fingerprint) > 0);
  return fingerprints;
}
