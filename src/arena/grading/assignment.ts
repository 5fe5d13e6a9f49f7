/** An assignment's file: the rules, limits and steps that a teacher and the students all grade by. */
import { ok, type Result, refuse } from "../../core/result.ts";
import { mustBe, parseWhole, type RawSettings } from "../../core/settings.ts";
import { checkKeys, isObject } from "../../core/spelling.ts";
import { quote } from "../../core/text.ts";
import { MAX_STEPS, RANGES } from "../limits.ts";

/** Being at least even with `opponent`, a level or a folder, earns a grade of `percent`. */
export interface Step {
  readonly opponent: string;
  readonly percent: number;
}

export interface Assignment extends Partial<Record<keyof typeof RANGES, number>> {
  readonly game: string;
  readonly rules: RawSettings;
  readonly grade: readonly Step[];
}

/** The steps come out with the lowest first. */
function stepsOf(pairs: readonly (readonly [string, unknown])[]): Result<Step[]> {
  if (pairs.length === 0 || pairs.length > MAX_STEPS)
    return refuse("config", `A grade takes 1 to ${MAX_STEPS} steps, not ${pairs.length}.`);
  const steps: Step[] = [];
  for (const [opponent, given] of pairs) {
    const percent = Number(/^\s*(\d+(?:\.\d+)?)\s*%?\s*$/.exec(String(given))?.[1]);
    if (!(percent <= 100))
      return mustBe(`The grade for ${quote(opponent)}`, "a percentage from 0 to 100", given);
    if (steps.some((step) => step.opponent === opponent))
      return refuse("config", `The grade names ${quote(opponent)} twice.`);
    steps.push({ opponent, percent });
  }
  return ok(steps.sort((a, b) => a.percent - b.percent));
}

/** Reads `easy=60,medium=80`. PowerShell passes an unquoted list with spaces for its commas. */
export function parseSteps(text: string): Result<Step[]> {
  const items = text.split(/(?<==\s*[\d.]+%?)[\s,;]+/).filter((item) => item.trim() !== "");
  const pairs = items.map((item) => /^\s*([^=]+?)\s*=([^=]*)$/.exec(item));
  if (pairs.includes(null))
    return mustBe("--grade", "opponents with their percentages, such as easy=60,hard=100", text);
  return stepsOf(pairs.map((pair) => [pair?.[1] ?? "", pair?.[2]]));
}

/** Checks the JSON of a file. Its rules are left for the game to check. */
export function parseAssignment(json: unknown): Result<Assignment> {
  const known = checkKeys("field", json, ["game", "rules", "grade", ...Object.keys(RANGES)]);
  if (!known.ok) return known;
  const { game, rules = {}, grade, ...numbers } = json as Record<string, unknown>;
  if (typeof game !== "string") return refuse("config", 'It must name its game, as in "game": "rps".');
  if (!isObject(rules)) return refuse("config", 'Its rules must be an object, as in "rules": {"size": 5}.');
  if (!isObject(grade))
    return refuse("config", 'It must give its steps, as in "grade": {"easy": 60, "hard": 100}.');
  const steps = stepsOf(Object.entries(grade));
  if (!steps.ok) return steps;
  const limits: Record<string, number> = {};
  for (const [key, [min, max]] of Object.entries(RANGES)) {
    if (numbers[key] === undefined) continue;
    const number = parseWhole(key, numbers[key], min, max);
    if (!number.ok) return number;
    limits[key] = number.value;
  }
  return ok({ game, rules, grade: steps.value, ...limits });
}
