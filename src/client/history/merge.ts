/** Adds matches from a file to a store, so that none is doubled and none is lost. */
import { sha256Hex } from "../../core/random.ts";
import type { MatchStore, MatchSummary, SavedMatch } from "../../store/types.ts";

/** A whole match that is not in a store yet. */
export type Incoming = Omit<SavedMatch, "seq">;

/** `continued`: it was here unfinished, and the file had more of it. */
export type Merged = "added" | "continued" | "known";

const DERIVED_ID_LENGTH = 12;

/** The id for a record that has none, or whose own is taken. It is the same each time. */
export function derivedId(lines: string): string {
  return sha256Hex(lines).slice(0, DERIVED_ID_LENGTH);
}

/** Settles a match that the store has under the same id, at the same point or another of the same play. */
async function mergeById(store: MatchStore, match: Incoming): Promise<Merged | undefined> {
  const own = await store.load(match.summary.id);
  if (own?.lines.startsWith(match.lines)) return "known";
  if (!own || own.summary.startedAt !== match.summary.startedAt || !match.lines.startsWith(own.lines))
    return undefined;
  // The options of this device, such as its rating file, stay with the match.
  const notes = { ...own.notes, ...match.notes };
  const rest = { ...match, notes, seq: own.seq, lines: match.lines.slice(own.lines.length) };
  return (await store.save(rest)) === "saved" ? "continued" : undefined;
}

/** Counts the stored records that some of `matches` may equal, by their derived ids. */
async function countRecords(
  store: MatchStore,
  matches: readonly Incoming[],
  settled: ReadonlySet<string>,
): Promise<Map<string, number>> {
  const shapeOf = ({ game, steps }: MatchSummary): string => `${game} ${steps}`;
  const shapes = new Set(matches.map(({ summary }) => shapeOf(summary)));
  const counts = new Map<string, number>();
  for (const summary of await store.list()) {
    if (settled.has(summary.id) || !shapes.has(shapeOf(summary))) continue;
    const key = derivedId((await store.load(summary.id))?.lines ?? "");
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** A match that went on differently here and elsewhere is kept both ways, and counts once. */
async function add(store: MatchStore, match: Incoming): Promise<Merged> {
  if ((await store.save({ ...match, seq: 0 })) === "saved") return "added";
  const { id, startedAt, copyOf } = match.summary;
  const isCopy = (await store.load(id))?.summary.startedAt === startedAt;
  const summary = {
    ...match.summary,
    id: derivedId(match.lines),
    copyOf: copyOf ?? (isCopy ? id : undefined),
  };
  return (await store.save({ ...match, summary, seq: 0 })) === "saved" ? "added" : "known";
}

/**
 * Says how many matches came to each end. A match is known by its id, or else by its record. One stored match
 * answers for one incoming match only, since two matches of release 1.0 can have the very same record.
 */
export async function mergeMatches(
  store: MatchStore,
  matches: readonly Incoming[],
): Promise<Record<Merged, number>> {
  const tally = { added: 0, continued: 0, known: 0 };
  const settled = new Set<string>();
  const others: Incoming[] = [];
  for (const match of matches) {
    const merged = await mergeById(store, match);
    if (merged) {
      tally[merged]++;
      settled.add(match.summary.id);
    } else others.push(match);
  }
  const stored = await countRecords(store, others, settled);
  for (const match of others) {
    const key = derivedId(match.lines);
    const copies = stored.get(key) ?? 0;
    if (copies > 0) stored.set(key, copies - 1);
    tally[copies > 0 ? "known" : await add(store, match)]++;
  }
  return tally;
}
