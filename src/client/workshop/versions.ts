/**
 * The bots that were written in the workshop for one game. The newest version is the draft. Each tab types into a
 * version of its own, so merging the lists of two tabs or devices loses neither's work.
 */
import * as z from "zod/mini";
import { groupBy } from "../../core/lists.ts";

/** In characters. */
export const MAX_CODE_LENGTH = 100_000;
/** For each language of a game. */
export const VERSIONS_KEPT = 100;

export const codeShape = z.object({
  language: z.enum(["python", "js", "ts"]),
  text: z.string().check(z.maxLength(MAX_CODE_LENGTH)),
});

export const versionsShape = z.array(z.extend(codeShape, { id: z.string(), savedAt: z.number() }));

export type Code = z.infer<typeof codeShape>;
export type Language = Code["language"];
export type Version = z.infer<typeof versionsShape>[number];

export function isSameCode(a: Code, b: Code): boolean {
  return a.language === b.language && a.text === b.text;
}

/** The newest comes first. */
export function mergeVersions(own: readonly Version[], other: readonly Version[]): Version[] {
  const newestFirst = (a: Version, b: Version): number => b.savedAt - a.savedAt || (a.id < b.id ? -1 : 1);
  const byId = groupBy([...own, ...other].sort(newestFirst), ({ id }) => id);
  const latest = [...byId.values()].flatMap((states) => states.slice(0, 1));
  return [...groupBy(latest, ({ language }) => language).values()]
    .flatMap((versions) => versions.slice(0, VERSIONS_KEPT))
    .sort(newestFirst);
}
