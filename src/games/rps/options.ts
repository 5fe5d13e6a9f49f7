import { ok, type Result, refuse } from "../../core/result.ts";
import { fold, grouped, parseName, quote } from "../../core/text.ts";
import { INVISIBLE, readList } from "./typed-list.ts";
import type { OptionList, Rule } from "./types.ts";

const MAX_OPTIONS = 1001;

/** A preset has its own rule, so who beats whom does not depend on the `rule` setting. */
export const PRESETS: ReadonlyMap<string, OptionList> = new Map([
  ["classic", preset("half", "rock paper scissors")],
  ["rpsls", preset("alternating", "rock paper scissors spock lizard")],
  ["rps7", preset("half", "rock water air paper sponge scissors fire")],
  [
    "rps15",
    preset(
      "half",
      "rock gun lightning devil dragon water air paper sponge wolf tree human snake scissors fire",
    ),
  ],
]);

function preset(rule: Rule, names: string): OptionList {
  return { options: names.split(" "), rule };
}

/** A name in the form in which it is compared. An emoji is the same with or without its variation selector. */
function keyOf(name: string): string {
  return fold(name.replace(/[\ufe0e\ufe0f]/g, "").replace(INVISIBLE, "")).replace(/[‘’]/g, "'");
}

const KNOWN_WORDS = new Set([...PRESETS].flatMap(([name, { options }]) => [name, ...options]));
const DECORATED_WORD = /^(?:\d+ |[*"\p{Ps}]*)(\p{L}+)[*"\p{Pe}]*$/u;

/**
 * Splits a typed list. Marks and numbers round the names are dropped only if every name is then a preset's
 * word. Otherwise they may be part of a name, as in `Wham!` or `2 Fast`.
 */
function readNames(text: string): readonly string[] {
  const names = readList(text);
  const words = names.map((name, place) => {
    const bare = place === names.length - 1 ? name.replace(/ ?[!?…！？.]{1,4}$/, "") : name;
    return DECORATED_WORD.exec(bare)?.[1] ?? "";
  });
  return new Set(words.map(fold).filter((word) => KNOWN_WORDS.has(word))).size === names.length
    ? words
    : names;
}

/** Reads a preset's name, a typed list or an array of names. Nothing at all is the classic list. */
export function parseOptions(raw: string | readonly unknown[], rule: Rule): Result<OptionList> {
  const names = typeof raw === "string" ? readNames(raw) : raw;
  if (typeof raw === "string" && names.length <= 1) {
    const known = PRESETS.get(fold(String(names[0] ?? "classic")));
    if (known) return ok(known);
  }
  if (names.length > MAX_OPTIONS) {
    return refuse(
      "limit",
      `${grouped(names.length)} options are more than the limit of ${grouped(MAX_OPTIONS)}.`,
    );
  }
  const options = new Map<string, string>();
  for (const each of names) {
    if (typeof each !== "string" && typeof each !== "number")
      return refuse("options", "Each option must be a name.");
    const name = parseName(String(each));
    if (!name.ok) return name;
    // An array is taken as it is, and so is the list in a record.
    const key = typeof raw === "string" ? keyOf(name.value) : fold(name.value);
    if (key.startsWith("!"))
      return refuse("options", `${quote(name.value)} starts with "!", which is kept for commands.`);
    if (options.has(key))
      return refuse("options", `${quote(name.value)} is repeated; each option must be different.`);
    options.set(key, name.value);
  }
  if (options.size < 3) {
    const presets = [...PRESETS.keys()].join(", ");
    return refuse(
      "options",
      `A game needs at least 3 options, separated by commas, or a preset (${presets}).`,
    );
  }
  if (options.size % 2 === 0) {
    return refuse(
      "options",
      `A fair game needs an odd number of options, and this list has ${options.size}.`,
    );
  }
  return ok({ options: [...options.values()], rule });
}

/** Whether the option at place `winner` beats the one at place `loser`. */
export function beats({ options, rule }: OptionList, winner: number, loser: number): boolean {
  const count = options.length;
  const distance = (winner - loser + count) % count;
  return rule === "half" ? distance > 0 && distance <= (count - 1) / 2 : distance % 2 === 1;
}

/** The names of the options that the one at `winner` beats. */
export function beatenBy(list: OptionList, winner: number): string[] {
  return list.options.filter((_, place) => beats(list, winner, place));
}

const placesByList = new WeakMap<readonly string[], Map<string, number | undefined>>();

/** `Wham!` may be typed as `wham`. */
function withoutPunctuation(name: string): string {
  return keyOf(name).replace(/^["\p{Ps}\p{Pi}]+|(?<=\p{L})[".!?。\p{Pe}\p{Pf}]+$/gu, "");
}

/**
 * Maps each spelling to its option. An exact spelling overrides a looser one, and a spelling that fits two
 * options is ignored.
 */
function placesOf(options: readonly string[]): Map<string, number | undefined> {
  const places = new Map<string, number | undefined>();
  for (const spell of [withoutPunctuation, keyOf, fold, String]) {
    const seen = new Set<string>();
    for (const [place, spelling] of options.map((name) => spell(name)).entries()) {
      if (spelling !== "") places.set(spelling, seen.has(spelling) ? undefined : place);
      seen.add(spelling);
    }
  }
  return places;
}

/** An option's place in the list, however it is typed. A hand of any skin tone stands for the plain one. */
export function placeOf({ options }: OptionList, typed: string): number | undefined {
  let places = placesByList.get(options);
  if (!places) {
    places = placesOf(options);
    placesByList.set(options, places);
  }
  return (
    places.get(typed) ??
    places.get(fold(typed)) ??
    places.get(keyOf(typed)) ??
    places.get(keyOf(typed).replace(/\p{Emoji_Modifier}/gu, ""))
  );
}

/** The name of the preset that this list is, if it is one. */
export function presetOf(list: OptionList): string | undefined {
  const same = ({ options, rule }: OptionList): boolean =>
    options.join() === list.options.join() && (rule === list.rule || options.length === 3);
  return [...PRESETS].find(([, known]) => same(known))?.[0];
}

/** Whether these are the five names of Rock-Paper-Scissors-Lizard-Spock with some other table. */
export function resemblesRpsls(list: OptionList): boolean {
  const rpsls = PRESETS.get("rpsls") as OptionList;
  const places = rpsls.options.flatMap((name) => placeOf(list, name) ?? []);
  if (list.options.length !== 5 || places.length !== 5) return false;
  return places.some((winner, i) =>
    places.some((loser, j) => beats(list, winner, loser) !== beats(rpsls, i, j)),
  );
}

/** The options that contain the typed text: an exact match first, then those that start with it. */
export function matching(options: readonly string[], typed: string): string[] {
  const wanted = keyOf(typed);
  const [same, starting, holding]: [string[], string[], string[]] = [[], [], []];
  for (const option of options) {
    const name = keyOf(option);
    if (name === wanted) same.push(option);
    else if (name.startsWith(wanted)) starting.push(option);
    else if (name.includes(wanted)) holding.push(option);
  }
  return [...same, ...starting, ...holding];
}
