/**
 * The stored settings that travel in a backup. All others stay on their device: the tokens of online seats let
 * their holder play as you, and a backup is a file that gets mailed around.
 */

import * as z from "zod/mini";
import type { Games } from "../../core/game.ts";
import { forgottenKeys } from "../local/memory.ts";
import { playersAt, type Seated } from "../players/matches.ts";
import { nameShape } from "../players/roster.ts";
import { assessmentsKey, assessmentsShape, mergeAssessments } from "../practice/assessments.ts";
import { mergeVersions, versionsShape } from "../workshop/versions.ts";

export interface Setting {
  readonly key: string;
  readonly value: unknown;
}

interface Kind {
  readonly shape: z.ZodMiniType;
  /** The keys of this kind that may be stored, given the matches that have been played. */
  keys(games: Games, matches: readonly Seated[]): string[];
  /** Joins this device's value with a backup's. Without it, this device's stays. */
  merge?(own: never, other: never): unknown;
}

type StoredList = string | { readonly text: string };

const textOf = (list: StoredList): string => (typeof list === "string" ? list : list.text);
const rawSettings = z.record(z.string(), z.unknown());
const forEachGame =
  (prefix: string) =>
  (games: Games): string[] =>
    games.map(({ id }) => `${prefix}:${id}`);
const toggle = (key: string): Kind => ({ shape: z.boolean(), keys: () => [key] });

/** By the part of a key before its first colon. */
const KINDS = new Map<string, Kind>(
  Object.entries({
    name: { shape: nameShape, keys: () => ["name"] },
    shortcuts: toggle("shortcuts"),
    sound: toggle("sound"),
    taught: { shape: z.boolean(), keys: forEachGame("taught") },
    choices: {
      shape: z.object({
        people: z.optional(z.int()),
        names: z.optional(z.array(nameShape)),
        bots: z.optional(z.int()),
        level: z.optional(z.string()),
        settings: z.optional(rawSettings),
      }),
      keys: forEachGame("choices"),
    },
    lists: {
      shape: z.array(
        z.union([z.string(), z.object({ text: z.string(), settings: z.optional(rawSettings) })]),
      ),
      keys: (games) => games.flatMap(({ id, settings }) => settings.map(({ key }) => `lists:${id}:${key}`)),
      merge(own: StoredList[], other: StoredList[]) {
        const known = new Set(own.map(textOf));
        return [...own, ...other.filter((list) => !known.has(textOf(list)))];
      },
    },
    skill: { shape: assessmentsShape, keys: (games) => games.map(assessmentsKey), merge: mergeAssessments },
    workshop: { shape: versionsShape, keys: forEachGame("workshop"), merge: mergeVersions },
    assignment: { shape: z.nullable(rawSettings), keys: forEachGame("assignment") },
    beaten: {
      shape: z.array(z.string()),
      keys: forEachGame("beaten"),
      merge: (own: string[], other: string[]) => [...new Set([...own, ...other])].sort(),
    },
    forgotten: {
      shape: z.number(),
      keys: (_, matches) => playersAt(matches).flatMap((name) => forgottenKeys(matches, name)),
      merge: Math.max,
    },
  } satisfies Record<string, Kind>),
);

function kindOf(key: string): Kind | undefined {
  return KINDS.get(key.split(":", 1).join());
}

/** Whether a setting holds one choice, rather than a collection that two devices can add to. */
export function isPreference(key: string): boolean {
  return !kindOf(key)?.merge;
}

/** Whether a setting can be worked out again from the matches. */
export function isDerived(key: string): boolean {
  return kindOf(key) === KINDS.get("skill");
}

export function settingKeys(games: Games, matches: readonly Seated[]): Set<string> {
  return new Set([...KINDS.values()].flatMap((kind) => kind.keys(games, matches)));
}

/** The setting without any field that it should not have, unless it does not travel or its value is unsound. */
export function parseSetting(key: string, value: unknown): Setting | undefined {
  const parsed = kindOf(key)?.shape.safeParse(value);
  return parsed?.success ? { key, value: parsed.data } : undefined;
}

/** What to store in place of `stored`, or `undefined` if the backup adds nothing to it. */
export function mergeSetting({ key, value }: Setting, stored: unknown): unknown {
  const own = parseSetting(key, stored);
  if (!own) return value;
  const merged = kindOf(key)?.merge?.(own.value as never, value as never) ?? own.value;
  return JSON.stringify(merged) === JSON.stringify(own.value) ? undefined : merged;
}
