import { type Refusal, refuse } from "./result.ts";

/** A player's or an option's name, in characters. */
export const MAX_NAME_LENGTH = 64;

/** The most code units that a name can take before it is normalised: a character may decompose into four, of two units each. */
export const LONGEST_SPELLING = 8 * MAX_NAME_LENGTH;

/** A typed line, a bot's reply, or a message or request to the server. */
export const MAX_LINE_BYTES = 128 * 1024;

/** A rating file or a record file. */
export const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** A line of a rating file, in characters. The time that a number takes to convert grows faster than its length. */
export const MAX_RATING_LINE_LENGTH = 100_000;

/** A backup: about 20,000 of the longest default matches. */
export const MAX_BACKUP_BYTES = 256 * 1024 * 1024;

/** The most values in one line of JSON. Seat messages get a higher limit, as one may hold every event of a long match. */
export const MAX_LINE_VALUES = 100_000;
export const MAX_SEAT_MESSAGE_VALUES = 2_000_000;

export function lineTooLong(): Refusal {
  return refuse("limit", `That line is longer than the limit of ${MAX_LINE_BYTES / 1024} KiB.`);
}

export function fileTooLarge(name: string, limit: number = MAX_FILE_BYTES): Refusal {
  return refuse("limit", `${name} is larger than the limit of ${limit / 1024 / 1024} MiB.`);
}
