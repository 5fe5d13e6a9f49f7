import { at } from "../../core/lists.ts";
import type { MatchStore, MatchSummary, SavedMatch } from "../../store/types.ts";
import { type Connection, type Database, describeFailure } from "./database.ts";

function latestFirst(matches: readonly Pick<SavedMatch, "summary">[]): MatchSummary[] {
  return matches.map(({ summary }) => summary).sort((a, b) => b.updatedAt - a.updatedAt);
}

function logOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

function indexedStore(database: Database): MatchStore {
  // Writing transactions run one at a time across tabs, so the check and the append are atomic.
  async function saveAll(updates: readonly SavedMatch[]): Promise<("saved" | "conflict")[]> {
    const transaction = database.transaction(["matches", "log"], "readwrite");
    const [matches, log] = [transaction.objectStore("matches"), transaction.objectStore("log")];
    const append = async ({
      summary,
      notes,
      seq,
      lines,
      isWhole,
    }: SavedMatch): Promise<"saved" | "conflict"> => {
      if (((await matches.get(summary.id))?.seq ?? 0) !== seq) return "conflict";
      if (isWhole) await log.delete(logOf(summary.id));
      await log.add(lines, [summary.id, seq]);
      await matches.put({ summary, notes, seq: seq + 1 }, summary.id);
      return "saved";
    };
    const [results] = await Promise.all([Promise.all(updates.map(append)), transaction.done]);
    return results;
  }

  return {
    save: async (update) => at(await saveAll([update]), 0),
    saveAll,

    async load(id) {
      const match = await database.get("matches", id);
      if (!match) return undefined;
      const log = await database.getAll("log", IDBKeyRange.bound([id, 0], [id, match.seq - 1]));
      return { ...match, lines: log.join("") };
    },

    async remove(id) {
      const transaction = database.transaction(["matches", "log"], "readwrite");
      await Promise.all([
        transaction.objectStore("matches").delete(id),
        transaction.objectStore("log").delete(logOf(id)),
        transaction.done,
      ]);
    },

    list: async () => latestFirst(await database.getAll("matches")),
    read: (key) => database.get("settings", key),
    write: async (key, value) => void (await database.put("settings", value, key)),
  };
}

/** The fallback without IndexedDB. History and review work until the page is closed. */
function memoryStore(): MatchStore {
  const matches = new Map<string, SavedMatch>();
  const settings = new Map<string, unknown>();
  return {
    async save({ isWhole, ...update }) {
      const { seq = 0, lines = "" } = matches.get(update.summary.id) ?? {};
      if (seq !== update.seq) return "conflict";
      matches.set(update.summary.id, {
        ...update,
        seq: seq + 1,
        lines: (isWhole ? "" : lines) + update.lines,
      });
      return "saved";
    },
    saveAll(updates) {
      return Promise.all(updates.map((update) => this.save(update)));
    },
    load: async (id) => matches.get(id),
    remove: async (id) => void matches.delete(id),
    list: async () => latestFirst([...matches.values()]),
    read: async (key) => settings.get(key),
    write: async (key, value) => void settings.set(key, value),
  };
}

/** Matches in IndexedDB, or in memory if there is no database. */
export function browserStore(opening: Promise<Connection | undefined>): MatchStore {
  const inMemory = memoryStore();
  const withStore = <Value>(action: (store: MatchStore) => Promise<Value>): Promise<Value> =>
    opening
      .then((use) => (use ? use((database) => action(indexedStore(database))) : action(inMemory)))
      .catch((cause) => Promise.reject(new Error(describeFailure(cause), { cause })));
  let hasAsked = false;
  return {
    save(update) {
      // Asks the browser not to evict the data. Firefox prompts, so this waits for a move.
      if (!hasAsked && !update.summary.isUntouched) {
        hasAsked = true;
        navigator.storage?.persist?.().catch(() => {});
      }
      return withStore((store) => store.save(update));
    },
    saveAll: (updates) => withStore((store) => store.saveAll(updates)),
    remove: (id) => withStore((store) => store.remove(id)),
    load: (id) => withStore((store) => store.load(id)),
    list: () => withStore((store) => store.list()),
    read: (key) => withStore((store) => store.read(key)),
    write: (key, value) => withStore((store) => store.write(key, value)),
  };
}
