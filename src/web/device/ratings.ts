import { fold } from "../../core/text.ts";
import type { Rating, RatingStore } from "../../store/types.ts";
import { type Database, describeFailure } from "./database.ts";

/** Reads and writes in one transaction, so that two tabs lose none of each other's points. */
async function credit(database: Database, name: string, points: bigint): Promise<void> {
  const { store, done } = database.transaction("ratings", "readwrite");
  const add = async (): Promise<void> => {
    const old = (await store.get(fold(name))) ?? { name, score: "0" };
    await store.put({ name: old.name, score: String(BigInt(old.score) + points) }, fold(name));
  };
  await Promise.all([add(), done]);
}

export function browserRatings(
  opening: Promise<Database | undefined>,
  warn: (message: string) => void,
): RatingStore {
  /** Gains that could not be stored, by folded name. The next gain tries them again. */
  const unsaved = new Map<string, Rating>();
  let hasWarned = false;

  const list = async (): Promise<Rating[]> => {
    const stored = await opening.then((database) => database?.getAll("ratings")).catch(() => undefined);
    const all = new Map(unsaved);
    for (const { name, score } of stored ?? []) {
      all.set(fold(name), { name, score: BigInt(score) + (unsaved.get(fold(name))?.score ?? 0n) });
    }
    return [...all.values()];
  };

  return {
    list,
    read: async (name) => (await list()).find((rating) => fold(rating.name) === fold(name))?.score ?? 0n,
    async add(name, points) {
      const database = await opening;
      const score = (unsaved.get(fold(name))?.score ?? 0n) + BigInt(points);
      unsaved.set(fold(name), { name, score });
      if (!database) return;
      try {
        await credit(database, name, score);
        unsaved.delete(fold(name));
      } catch (error) {
        if (!hasWarned) warn(`${describeFailure(error)} Ratings are not being saved.`);
        hasWarned = true;
      }
    },
  };
}
