/** Adds matches from elsewhere to a store. None is doubled or lost, and the order in which they come does not matter. */
import { sha256Hex } from "../../core/random.ts";
import type { MatchStore, MatchSummary, SavedMatch } from "../../store/types.ts";
import { derivedId } from "./ids.ts";
import { higherGains } from "./versions.ts";

/** How many new matches are saved at once. A game that is being played meanwhile waits for each batch. */
const BATCH = 100;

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

  /** Adds those that are not here at all, in one transaction, and returns the others. */
  async addNew(matches: readonly Incoming[]): Promise<Incoming[]> {
    const fresh = new Map<string, Incoming>();
    for (const match of matches) {
      const { id } = match.summary;
      if (!this.#deleted.has(id) && !fresh.has(id) && !(await this.#store.load(id))) fresh.set(id, match);
    }
    const updates = [...fresh.values()].map((match) => ({ ...match, seq: 0 }));
    const results = updates.length > 0 ? await this.#store.saveAll(updates) : [];
    const added = new Set([...fresh.values()].filter((_, place) => results[place] === "saved"));
    for (const { summary } of added) this.saved.push(summary);
    return matches.filter((match) => !added.has(match));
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
      // Two devices may each have saved a finished match, such as an online one. They agree on the earlier date.
      const ended = match.summary.outcome ? match.summary.updatedAt : Infinity;
      const updatedAt = Math.min(own.summary.updatedAt, ended);
      const summary = { ...joined(own.summary, match.summary), updatedAt };
      const factsOf = (each: MatchSummary): string => `${each.playerIds} ${each.gains} ${each.updatedAt}`;
      const isNew = factsOf(summary) !== factsOf(own.summary);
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
    // The store gains a match only if the copy is new: it may have come first.
    const merged = await this.#keepAsCopy(own, ownStart);
    const isSameMatch = otherStart.trimEnd().includes("\n");
    const notes = isSameMatch ? update.notes : match.notes;
    return (await this.#save({ ...update, notes, isWhole: true })) ? merged : undefined;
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
 * An online match, or one of release 1.0, is stored under an id that its record does not hold, and an import of that
 * record under the start of its hash. This leaves out the one of those two that comes second. Each stored match answers
 * for only one, since two matches of release 1.0 can have the same record.
 */
async function withoutTwins(store: MatchStore, matches: readonly Incoming[]): Promise<readonly Incoming[]> {
  const mayHaveTwin = ({ summary, lines }: Incoming): boolean =>
    !summary.copyOf && !lines.slice(0, lines.indexOf("\n")).includes(`"id":"${summary.id}"`);
  if (!matches.some(mayHaveTwin)) return matches;
  const stored = await store.list();
  const storedIds = new Set(stored.map(({ id }) => id));
  const incomingIds = new Set(matches.map(({ summary }) => summary.id));
  const unclaimed = new Set(stored.filter(({ id }) => !incomingIds.has(id)));

  async function claimTwin({ summary, lines }: Incoming): Promise<boolean> {
    const hash = sha256Hex(lines);
    const isImport = hash.startsWith(summary.id);
    for (const each of unclaimed) {
      const mayBeTwin = each.steps === summary.steps && (isImport || hash.startsWith(each.id));
      if (mayBeTwin && (await store.load(each.id))?.lines === lines) return unclaimed.delete(each);
    }
    return false;
  }

  const others: Incoming[] = [];
  for (const match of matches)
    if (!mayHaveTwin(match) || storedIds.has(match.summary.id) || !(await claimTwin(match)))
      others.push(match);
  return others;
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
  for (let start = 0; start < others.length; start += BATCH) {
    const batch = others.slice(start, start + BATCH);
    const left = await merger.addNew(batch);
    report.added += batch.length - left.length;
    for (const match of left) report[await merger.merge(match)]++;
  }
  return report;
}
