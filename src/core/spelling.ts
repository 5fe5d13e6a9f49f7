/** Finding what a misspelt word or key was meant to be. */

import { distance } from "fastest-levenshtein";
import { MAX_NAME_LENGTH } from "./limits.ts";
import type { RefusalCode } from "./refusal-codes.ts";
import { done, type Result, refuse } from "./result.ts";
import { listOf, quote } from "./text.ts";

/** Enough for two swapped letters, which count as two edits. */
const MAX_EDIT_DISTANCE = 2;

/** The known word that is nearest to this one, if any is near. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = word.slice(0, MAX_NAME_LENGTH).toLowerCase();
  const edits = (other: string): number => distance(typed, other.toLowerCase());
  return known.filter((each) => edits(each) <= MAX_EDIT_DISTANCE).sort((a, b) => edits(a) - edits(b))[0];
}

/** Refuses a word that is not one of `known`, which are of a `kind` such as "level". */
export function refuseUnknown(
  code: RefusalCode,
  kind: string,
  word: string,
  known: readonly string[],
): Result<never> {
  const meant = nearest(word.trim(), known);
  const suggestion = meant ? ` Did you mean ${meant}?` : "";
  const all =
    known.length > 0 ? ` The ${known.length > 1 ? `${kind}s are` : `only ${kind} is`} ${listOf(known)}.` : "";
  return refuse(code, `There is no ${kind} ${quote(word)}.${suggestion}${all}`);
}

/** Whether a value is what JSON calls an object. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Refuses unknown keys in an object that a caller wrote, so that a typing mistake is not silently ignored. */
export function checkKeys(kind: string, written: unknown, known: readonly string[]): Result {
  if (!isObject(written)) return refuse("config", `The ${kind}s must be given as an object.`);
  const madeUp = Object.keys(written).find((key) => !known.includes(key));
  return madeUp === undefined ? done : refuseUnknown("config", kind, madeUp, known);
}
