import { parseAssignment, type Step } from "../../arena/grading/assignment.ts";
import { MATCHES_TO_GRADE, TIME_MS } from "../../arena/limits.ts";
import { levelsOf } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { checkConfigKeys, type RawSettings } from "../../core/settings.ts";
import { refuseUnknown } from "../../core/spelling.ts";
import { fold, quote } from "../../core/text.ts";

/** Enough to show that a bot which wins two matches in three is better. */
const MATCHES_TO_TEST = 200;

export interface Assignment {
  /** As it was in the teacher's file. */
  readonly json: unknown;
  readonly rules: RawSettings;
  /** Those against a level. */
  readonly steps: readonly Step[];
  /** The opponents of the other steps, which are the teacher's folders. */
  readonly others: readonly string[];
}

/** What bots play under: the arena's defaults, or a teacher's assignment. */
export interface Conditions {
  readonly game: Game;
  readonly config: unknown;
  readonly timeMs: number;
  readonly startMs?: number;
  /** The most that a test plays against one opponent. */
  readonly matches: number;
  readonly assignment?: Assignment;
}

function configOf(game: Game, rules: RawSettings): Result<unknown> {
  const keys = checkConfigKeys(game, rules);
  return keys.ok ? game.rules.configure(game.arena?.settings?.(rules) ?? rules) : keys;
}

export function defaultConditions(game: Game): Result<Conditions> {
  const config = configOf(game, {});
  return config.ok ? ok({ game, config: config.value, timeMs: TIME_MS, matches: MATCHES_TO_TEST }) : config;
}

/** Reads the JSON of an assignment's file. */
export function assignedConditions(game: Game, json: unknown): Result<Conditions> {
  const parsed = parseAssignment(json);
  if (!parsed.ok) return parsed;
  const { rules, grade, timeMs = TIME_MS, startMs, matches = MATCHES_TO_GRADE } = parsed.value;
  if (parsed.value.game !== game.id)
    return refuse("config", `It is for ${quote(parsed.value.game)}, and not for ${game.id}.`);
  const levels = levelsOf(game);
  const steps = grade
    .map((step) => ({ ...step, opponent: fold(step.opponent) }))
    .filter(({ opponent }) => levels.includes(opponent));
  const others = grade.map(({ opponent }) => opponent).filter((opponent) => !levels.includes(fold(opponent)));
  if (steps.length === 0) return refuseUnknown("level", "level", at(others, 0), levels);
  const config = configOf(game, rules);
  return config.ok
    ? ok({ game, config: config.value, timeMs, startMs, matches, assignment: { json, rules, steps, others } })
    : config;
}
