import { existsSync } from "node:fs";
import type { Device } from "../client/device.ts";
import { listHistory } from "../client/history/listing.ts";
import { openSaved } from "../client/history/saved.ts";
import { checkHasRecord } from "../client/online/listing.ts";
import type { Match } from "../core/match.ts";
import { readMatch } from "../core/read-match.ts";
import { unwrap } from "../core/result.ts";
import type { Seat } from "../core/rules.ts";
import { foldName, listOf, printable, quote } from "../core/text.ts";
import type { MatchSummary } from "../store/types.ts";
import { readText } from "./read-text.ts";
import { WrongUsage } from "./usage.ts";

interface Found {
  readonly match: Match;
  /** A record file has none. */
  readonly summary?: MatchSummary;
}

/** The match in a record file, the saved one with that id, or the latest. It has been checked line by line. */
export async function findMatch(device: Device, idOrFile?: string): Promise<Found> {
  if (idOrFile === undefined) {
    const [latest] = await listHistory(device.store);
    if (!latest) throw new Error("There is no saved match yet. Play one, or name a record file.");
    return unwrap(await openSaved(device, latest.id));
  }
  if (!existsSync(idOrFile) && /^\w[\w-]*$/.test(idOrFile)) {
    unwrap(await checkHasRecord(device, idOrFile));
    return unwrap(await openSaved(device, idOrFile));
  }
  const match = readMatch(device.games, readText(idOrFile));
  if (!match.ok) throw new Error(`${printable(idOrFile)}: ${match.message}`);
  return { match: match.value };
}

/** The seat that `--seat` names, by its player or its number. */
export function findSeat({ header: { players } }: Match, typed: string): Seat {
  const named = players.findIndex(({ name }) => foldName(name) === foldName(typed));
  const seat = named >= 0 ? named : players.findIndex((_, each) => `${each}` === typed);
  if (seat >= 0) return seat;
  throw new WrongUsage(
    `--seat must be ${listOf(
      players.map(({ name }, each) => `${each} (${name})`),
      "or",
    )}, not ${quote(typed)}.`,
  );
}
