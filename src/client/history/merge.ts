/** Adds matches from elsewhere to a store. None is doubled or lost, and the order in which they come does not matter. */
import type { MatchStore, MatchSummary, SavedMatch } from "../../store/types.ts";
import { higherGains } from "../players/gains.ts";
import { derivedId } from "./ids.ts";

/** A whole match that is not in a store yet. */
export type Incoming = Omit<SavedMatch, "seq">;

/** `continued`: it was here unfinished, and more of it came. */
type Merged = "added" | "continued" | "known";

export interface MergeReport extends Record<Merged, number> {
  /** The summaries that were written. */
  readonly saved: MatchSummary[];
}

/** Each match's lines up to and including the first line that the other match does not have. */
function linesUntilApart(a: string, b: string): [string, string] {
  let place = 0;
  while (a[place] === b[place]) place++;
  return [a.slice(0, a.indexOf("\n", place) + 1), b.slice(0, b.indexOf("\n", place) + 1)];
}

/** What the summary of a stored match learns from another device's summary of it: whose seats they were. */
function joined(summary: MatchSummary, other: MatchSummary): MatchSummary {
  // A match of an earlier release keeps to the ids that its own device works out.
  if (!summary.playerIds) return summary;
  const playerIds = summary.playerIds.map((id, seat) => id ?? other.playerIds?.[seat] ?? null);
  return { ...summary, playerIds, gains: higherGains(summary.gains, other.gains) };
}

class Merger {
  readonly saved: MatchSummary[] = [];
  readonly #store: MatchStore;
  readonly #deleted: ReadonlySet<string>;

  constructor(store: MatchStore, deleted: ReadonlySet<string>) {
    this.#store = store;
    this.#deleted = deleted;
  }

  async merge(match: Incoming): Promise<Merged> {
    if (this.#deleted.has(match.summary.id)) return "known";
    const own = await this.#store.load(match.summary.id);
    // If somebody saved it meanwhile, the merge starts again.
    return (await (own ? this.#mergeInto(own, match) : this.#add(match))) ?? this.merge(match);
  }

  async #add(match: Incoming): Promise<Merged | undefined> {
    if (await this.#save({ ...match, seq: 0 })) return "added";
    if (await this.#store.load(match.summary.id)) return undefined;
    // The id belongs to a match that is too damaged to load.
    return this.merge({
      ...match,
      summary: { ...match.summary, id: derivedId(match.summary.id + match.lines) },
    });
  }

  async #mergeInto(own: SavedMatch, match: Incoming): Promise<Merged | undefined> {
    if (own.lines.startsWith(match.lines)) {
      const summary = joined(own.summary, match.summary);
      const isNew =
        `${summary.playerIds} ${summary.gains}` !== `${own.summary.playerIds} ${own.summary.gains}`;
      return !isNew || (await this.#save({ ...own, summary, lines: "" })) ? "known" : undefined;
    }
    // The options of this device, such as its rating file, stay with the match.
    const update = { ...match, notes: { ...own.notes, ...match.notes }, seq: own.seq };
    if (match.lines.startsWith(own.lines)) {
      const rest = {
        summary: joined(match.summary, own.summary),
        lines: match.lines.slice(own.lines.length),
      };
      return (await this.#save({ ...update, ...rest })) ? "continued" : undefined;
    }
    // It went on in two ways. Every device gives the id to the same one, and keeps the other as a copy.
    const [ownStart, otherStart] = linesUntilApart(own.lines, match.lines);
    if (ownStart < otherStart) return this.#keepAsCopy(match, otherStart);
    await this.#keepAsCopy(own, ownStart);
    const isSameMatch = otherStart.trimEnd().includes("\n");
    const notes = isSameMatch ? update.notes : match.notes;
    return (await this.#save({ ...update, notes, isWhole: true })) ? "added" : undefined;
  }

  /** Two matches whose very first lines differ only share an id by chance, so neither is a copy of the other. */
  #keepAsCopy(match: Incoming, start: string): Promise<Merged> {
    const { id, copyOf = id } = match.summary;
    const isCopy = start.trimEnd().includes("\n");
    const summary = { ...match.summary, id: derivedId(copyOf + start), copyOf: isCopy ? copyOf : undefined };
    return this.merge({ ...match, summary });
  }

  async #save(update: SavedMatch): Promise<boolean> {
    const isSaved = (await this.#store.save(update)) === "saved";
    if (isSaved) this.saved.push(update.summary);
    return isSaved;
  }
}

/**
 * An online match, or one of release 1.0, is stored under an id that its record does not hold, so it may be here under
 * another. This leaves out those whose very record is here. Each stored match answers for only one, since two matches
 * of release 1.0 can have the same record.
 */
async function withoutTwins(store: MatchStore, matches: readonly Incoming[]): Promise<readonly Incoming[]> {
  const mayHaveTwin = ({ summary, lines }: Incoming): boolean =>
    !summary.copyOf && !lines.slice(0, lines.indexOf("\n")).includes(`"id":"${summary.id}"`);
  const shapeOf = ({ game, steps }: MatchSummary): string => `${game} ${steps}`;
  const shapes = new Set(matches.filter(mayHaveTwin).map(({ summary }) => shapeOf(summary)));
  if (shapes.size === 0) return matches;
  const stored = await store.list();
  const storedIds = new Set(stored.map(({ id }) => id));
  const incomingIds = new Set(matches.map(({ summary }) => summary.id));
  const twins = new Map<string, number>();
  for (const summary of stored) {
    if (incomingIds.has(summary.id) || !shapes.has(shapeOf(summary))) continue;
    const key = derivedId((await store.load(summary.id))?.lines ?? "");
    twins.set(key, (twins.get(key) ?? 0) + 1);
  }
  return matches.filter((match) => {
    if (!mayHaveTwin(match) || storedIds.has(match.summary.id)) return true;
    const key = derivedId(match.lines);
    const left = twins.get(key) ?? 0;
    twins.set(key, left - 1);
    return left <= 0;
  });
}

/** Says how many matches came to each end. A match whose id is among `deleted` is not added. */
export async function mergeMatches(
  store: MatchStore,
  matches: readonly Incoming[],
  deleted: ReadonlySet<string> = new Set(),
): Promise<MergeReport> {
  const merger = new Merger(store, deleted);
  const others = await withoutTwins(store, matches);
  const report = { added: 0, continued: 0, known: matches.length - others.length, saved: merger.saved };
  for (const match of others) report[await merger.merge(match)]++;
  return report;
}
