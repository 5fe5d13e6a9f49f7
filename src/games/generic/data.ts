/** JSON in a form that a player can read, for a game that has no words or picture of its own. */
import { range } from "../../core/lists.ts";
import { isObject } from "../../core/spelling.ts";
import { printable } from "../../core/text.ts";

const NOTHING = "·";

/** `lastMove` as `last move`. */
export function wordsOf(key: string): string {
  return key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

const isNested = (value: unknown): boolean => typeof value === "object" && value !== null;

function fieldsOf(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, field]) => field !== undefined);
}

/** A value on one line. */
export function describeValue(value: unknown): string {
  const part = (inner: unknown): string =>
    isObject(inner) ? `(${describeValue(inner)})` : describeValue(inner);
  if (Array.isArray(value)) return value.map(part).join(value.some(Array.isArray) ? " / " : " ") || "none";
  if (isObject(value))
    return fieldsOf(value)
      .map(([key, field]) => `${wordsOf(key)} ${part(field)}`)
      .join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return `${value ?? ""}`.trim() || NOTHING;
}

/** Lists of plain values, in columns. */
function describeGrid(rows: readonly (readonly unknown[])[]): string[] {
  const texts = rows.map((row) => row.map(describeValue));
  const width = texts.flat().reduce((most, text) => Math.max(most, text.length), 0);
  return texts.map((row) => row.map((text) => text.padStart(width)).join(" ") || "none");
}

/** A value on as many lines as it needs. */
export function describeData(value: unknown): string[] {
  if (typeof value === "string" && value.includes("\n")) return value.split("\n").map(printable);
  if (Array.isArray(value) && value.some(isNested)) {
    const isGrid = value.every((row) => Array.isArray(row) && !row.some(isNested));
    return (isGrid ? describeGrid(value) : value.map(describeValue)).map(printable);
  }
  if (!isObject(value)) return [printable(describeValue(value))];
  return fieldsOf(value).flatMap(([key, field]) => {
    const [name, lines] = [printable(wordsOf(key)), describeData(field)];
    return lines.length > 1
      ? [`${name}:`, ...lines.map((line) => `  ${line}`)]
      : [`${name}: ${lines[0] ?? "none"}`];
  });
}

/** How many of the plain values in two pieces of JSON differ. */
export function differences(a: unknown, b: unknown): number {
  if (a === b) return 0;
  // A board may be a string, with a character for each cell.
  if (typeof a === "string" && typeof b === "string" && a.length === b.length)
    return range(a.length).filter((index) => a[index] !== b[index]).length;
  if (!isNested(a) && !isNested(b)) return (a ?? null) === (b ?? null) ? 0 : 1;
  const [left, right] = [a, b].map((value) => (isNested(value) ? value : {}) as Record<string, unknown>);
  let count = isNested(a) && isNested(b) ? 0 : 1;
  if (Array.isArray(a) && Array.isArray(b) && a.length !== b.length) count++;
  for (const key in left) count += differences(left[key], right?.[key]);
  for (const key in right) if (!(key in (left as object))) count += differences(undefined, right[key]);
  return count;
}

/** A replacer for `JSON.stringify`, for values that need not be JSON, such as a state. */
export function asJson(_: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  return typeof value === "bigint" ? `${value}` : value;
}
