import { fold, foldName } from "../../core/text.ts";
import type { Rating, RatingStore } from "../../store/types.ts";
import { type Connection, type Database, describeFailure } from "./database.ts";

/** Reads and writes in one transaction, so that two tabs lose none of each other's points. */
async function credit(database: Database, name: string, points: bigint): Promise<void> {
  const { store, done } = database.transaction("ratings", "readwrite");
  const add = async (): Promise<void> => {
    const old = (await store.get(fold(name))) ?? { name, score: "0" };
    await store.put({ name: old.name, score: String(BigInt(old.score) + points) }, fold(name));
  };
  await Promise.all([add(), done]);
}

/** Deletes a person's rating, and returns the points that it held. */
async function withdraw(database: Database, name: string): Promise<bigint | undefined> {
  const { store, done } = database.transaction("ratings", "readwrite");
  const take = async (): Promise<bigint | undefined> => {
    const held = (await store.getAll()).filter((rating) => foldName(rating.name) === foldName(name));
    for (const rating of held) await store.delete(fold(rating.name));
    return held.length > 0 ? held.reduce((sum, { score }) => sum + BigInt(score), 0n) : undefined;
  };
  return (await Promise.all([take(), done]))[0];
}

export function browserRatings(
  opening: Promise<Connection | undefined>,
  warn: (message: string) => void,
): RatingStore {
  /** Gains that could not be stored, by folded name. Each `flush` tries them again. */
  const unsaved = new Map<string, Rating>();
  let hasWarned = false;

  const list = async (): Promise<Rating[]> => {
    const stored = await opening
      .then((use) => use?.((database) => database.getAll("ratings")))
      .catch(() => undefined);
    // Names that look alike may be stored apart, and are one player.
    const all = new Map<string, Rating>();
    for (const { name, score } of [...(stored ?? []), ...unsaved.values()]) {
      const earlier = all.get(foldName(name));
      all.set(foldName(name), { name: earlier?.name ?? name, score: BigInt(score) + (earlier?.score ?? 0n) });
    }
    return [...all.values()];
  };

  const hold = (name: string, points: bigint): void =>
    void unsaved.set(fold(name), { name, score: (unsaved.get(fold(name))?.score ?? 0n) + points });

  const flush = async (): Promise<void> => {
    const use = await opening;
    if (!use) return;
    const due = [...unsaved.values()];
    unsaved.clear();
    for (const { name, score } of due) {
      await use((database) => credit(database, name, score)).catch((error) => {
        hold(name, score);
        if (!hasWarned) warn(`${describeFailure(error)} Ratings are not being saved.`);
        hasWarned = true;
      });
    }
  };

  return {
    list,
    flush,
    read: async (name) =>
      (await list()).find((rating) => foldName(rating.name) === foldName(name))?.score ?? 0n,
    async rename(from, to) {
      const points = await opening
        .then((use) => use?.((database) => withdraw(database, from)))
        .catch(() => undefined);
      if (points !== undefined) hold(to, points);
      const unstored = unsaved.get(fold(from));
      unsaved.delete(fold(from));
      if (unstored) hold(to, unstored.score);
      return flush();
    },
    addPeople(ratings) {
      for (const { name, score } of ratings) hold(name, score);
      return flush();
    },
    add(name, points) {
      hold(name, BigInt(points));
      return flush();
    },
  };
}
