/** The difference between two JSON values, which a compact client is sent in place of a whole view. */
import { isObject } from "../core/spelling.ts";

/**
 * `[value]` replaces, and `[]` removes a field. `[start, count, ...items]` splices a list.
 * An object has the changes of some fields, or of some items by their index.
 */
export type Changes = readonly unknown[] | { readonly [key: string]: Changes };

type Fields = Record<string, unknown>;

const isSame = (before: unknown, after: unknown): boolean =>
  before === after || !changesBetween(before, after);

function spliceBetween(before: readonly unknown[], after: readonly unknown[]): Changes {
  const shortest = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shortest && isSame(before[start], after[start])) start++;
  while (start + end < shortest && isSame(before.at(-1 - end), after.at(-1 - end))) end++;
  return [start, before.length - start - end, ...after.slice(start, after.length - end)];
}

/** `undefined` if they are equal. Rules share what has not changed between states, so most parts are not looked into. */
export function changesBetween(before: unknown, after: unknown): Changes | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  const areLists = Array.isArray(before) && Array.isArray(after);
  if (areLists && before.length !== after.length) return spliceBetween(before, after);
  if (!areLists && !(isObject(before) && isObject(after))) return [after];
  const fields: [string, Changes][] = [];
  const [old, next] = [before, after] as [Fields, Fields];
  for (const key of Object.keys(next)) {
    const changes = changesBetween(Object.hasOwn(old, key) ? old[key] : undefined, next[key]);
    if (changes) fields.push([key, changes]);
  }
  if (!areLists)
    for (const key of Object.keys(old))
      if (!Object.hasOwn(next, key) && old[key] !== undefined) fields.push([key, []]);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** A new value, which shares with `before` all that has not changed. */
export function applyChanges(before: unknown, changes: Changes | undefined): unknown {
  if (!changes) return before;
  if (Array.isArray(changes)) {
    const [start, count, ...items] = changes;
    return changes.length < 2 ? start : (before as unknown[]).toSpliced(start, count, ...items);
  }
  const byKey = changes as Readonly<Record<string, Changes>>;
  if (Array.isArray(before)) return before.map((item, index) => applyChanges(item, byKey[index]));
  const fields = new Map(Object.entries(before as Fields));
  for (const [key, part] of Object.entries(byKey)) {
    const value = applyChanges(fields.get(key), part);
    if (value === undefined) fields.delete(key);
    else fields.set(key, value);
  }
  return Object.fromEntries(fields);
}
