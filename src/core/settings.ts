import { lineTooLong, MAX_LINE_BYTES } from "./limits.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { GameTypes, Rules } from "./rules.ts";
import { checkKeys, isObject } from "./spelling.ts";
import { fold, grouped, listOf, quote } from "./text.ts";

interface Described {
  /** Its field in the game's config. Its flag is the same in kebab case: `firstTo` is `--first-to`. */
  readonly key: string;
  readonly label: string;
  readonly help: string;
}

/** One choice that a game offers. Flags, set-up screens and checks are all made from this. */
export type Setting = Described &
  (
    | { readonly kind: "number"; readonly min: number; readonly max: number; readonly default: number | null }
    | { readonly kind: "choice"; readonly choices: readonly string[]; readonly default: string }
    | { readonly kind: "toggle"; readonly default: boolean }
    /** Typed text, or an array, that the game reads itself. */
    | {
        readonly kind: "list";
        readonly examples: readonly string[];
        readonly default: string;
        /**
         * The key of the setting that says how to interpret this list, such as `rule`. Presets and saved
         * lists have their own value for it.
         */
        readonly readBy?: string;
        /** The keys that an item may have, if a program gives it as an object. */
        readonly itemKeys?: readonly string[];
      }
  );

/** Settings by key, as a person typed them or a program sent them. Those left out take their defaults. */
export type RawSettings = Readonly<Record<string, unknown>>;

type ValueOf<S extends Setting> = S extends { kind: "number" }
  ? number | Extract<S["default"], null>
  : S extends { kind: "choice"; choices: readonly (infer Choice)[] }
    ? Choice
    : S extends { kind: "toggle" }
      ? boolean
      : string | readonly unknown[];

type Values<All extends readonly Setting[]> = { [S in All[number] as S["key"]]: ValueOf<S> };

/** Refuses an unknown key in a config that a caller wrote. Configs in records and messages skip this check. */
export function checkConfigKeys(
  {
    settings,
    rules,
  }: { readonly settings: readonly Setting[]; readonly rules: Pick<Rules<GameTypes>, "configure"> },
  config: unknown,
): Result {
  const keys = settings.map(({ key }) => key);
  // A game's own `configure` may read or add fields that are not settings.
  const hasOthers = isObject(config) && Object.keys(config).some((key) => !keys.includes(key));
  const full = hasOthers ? rules.configure(config) : undefined;
  if (full?.ok) keys.push(...Object.keys(full.value ?? {}).filter((key) => !keys.includes(key)));
  const own = checkKeys("setting", config ?? {}, keys);
  const ofItems = settings.flatMap((setting) => {
    const [items, itemKeys] = [
      (config as RawSettings | undefined)?.[setting.key],
      "itemKeys" in setting && setting.itemKeys,
    ];
    if (!itemKeys || !Array.isArray(items)) return [];
    return items.filter((item) => typeof item === "object").map((item) => checkKeys("key", item, itemKeys));
  });
  return [own, ...ofItems].find((result) => !result.ok) ?? own;
}

/** Checks every setting and fills in the defaults. Fields that are not settings are ignored. */
export function parseSettings<All extends readonly Setting[]>(
  settings: All,
  raw: unknown,
): Result<Values<All>> {
  if (!isObject(raw)) {
    return refuse("config", "The config must be an object.");
  }
  const values: Record<string, unknown> = {};
  for (const setting of settings) {
    const value = parseSetting(setting, raw[setting.key] ?? setting.default);
    if (!value.ok) return value;
    values[setting.key] = value.value;
  }
  return ok(values as Values<All>);
}

export function parseSetting(setting: Setting, raw: unknown): Result<unknown> {
  switch (setting.kind) {
    case "number":
      return raw === null ? ok(null) : parseWhole(setting.label, raw, setting.min, setting.max);
    case "choice":
      return parseChoice(setting.label, raw, setting.choices);
    case "toggle":
      return typeof raw === "boolean" ? ok(raw) : mustBe(setting.label, "true or false", raw);
    case "list":
      if (typeof raw === "string" && raw.length > MAX_LINE_BYTES) return lineTooLong();
      return typeof raw === "string" || Array.isArray(raw) ? ok(raw) : mustBe(setting.label, "a list", raw);
  }
}

/** A whole number within bounds, given as a number or as digits, which may be grouped: `1,000`. */
export function parseWhole(label: string, raw: unknown, min: number, max: number): Result<number> {
  const isDigits = typeof raw === "string" && /^(\d+|\d{1,3}(,\d{3})+)$/.test(fold(raw));
  const value = isDigits ? Number(fold(raw).replaceAll(",", "")) : raw;
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max
    ? ok(value)
    : mustBe(label, min === max ? `${min}` : `a whole number from ${grouped(min)} to ${grouped(max)}`, raw);
}

export function parseChoice<Choice extends string>(
  label: string,
  raw: unknown,
  choices: readonly Choice[],
): Result<Choice> {
  const choice = choices.find((each) => typeof raw === "string" && each === fold(raw));
  return choice === undefined ? mustBe(label, listOf(choices, "or"), raw) : ok(choice);
}

export function mustBe(label: string, accepted: string, raw: unknown): Result<never> {
  const given = typeof raw === "object" && raw !== null ? "a list or an object" : quote(String(raw));
  return refuse("config", `${label} must be ${accepted}, not ${given}.`);
}
