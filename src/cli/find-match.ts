import { existsSync } from "node:fs";
import { openSaved } from "../client/history/saved.ts";
import type { Match } from "../core/match.ts";
import { unwrap } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { readMatch } from "../games/read-match.ts";
import { causeOf } from "../node/files.ts";
import { readTextFile } from "../node/read-text.ts";
import type { MatchStore, MatchSummary } from "../store/types.ts";

/** The text of a file that a command was given. `-` is standard input. */
export function readText(path: string, limit?: number): string {
  try {
    return readTextFile(path === "-" ? "/dev/stdin" : path, limit);
  } catch (error) {
    throw new Error(`Cannot read ${printable(path)}: ${causeOf(error)}.`);
  }
}

interface Found {
  readonly match: Match;
  /** A record file has none. */
  readonly summary?: MatchSummary;
}

/** The match in a record file, the saved one with that id, or the latest. It has been checked line by line. */
export async function findMatch(store: MatchStore, idOrFile?: string): Promise<Found> {
  if (idOrFile === undefined) {
    const [latest] = await store.list();
    if (!latest) throw new Error("There is no saved match yet. Play one, or name a record file.");
    return unwrap(await openSaved(store, latest.id));
  }
  if (!existsSync(idOrFile) && /^\w[\w-]*$/.test(idOrFile)) return unwrap(await openSaved(store, idOrFile));
  const match = readMatch(readText(idOrFile));
  if (!match.ok) throw new Error(`${printable(idOrFile)}: ${match.message}`);
  return { match: match.value };
}
