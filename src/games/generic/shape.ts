/** Checks that what a module exports is a game, before any of its functions is called. */
import type { GameDefinition } from "../../core/game.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { parseSetting, type Setting } from "../../core/settings.ts";
import { isObject } from "../../core/spelling.ts";
import { printable, quote } from "../../core/text.ts";

const MAX_SEATS = 16;
const ID = /^[a-z0-9][a-z0-9_-]{0,39}$/;
const KEY = /^[a-z][A-Za-z0-9]*$/;
const RULES = ["configure", "start", "next", "parse", "format", "legal", "apply", "view"];

/** A member's name, whether it is in order, and what it must be. */
type Demand = readonly [name: string, isMet: boolean, wanted: string];

const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isWhole = (value: unknown, min: number, max = Number.MAX_SAFE_INTEGER): boolean =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
const fieldsOf = (value: unknown): Record<string, unknown> => (isObject(value) ? value : {});
const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function functions(path: string, owner: unknown, needed: string[], optional: string[] = []): Demand[] {
  const fields = fieldsOf(owner);
  return [...needed, ...optional.filter((name) => fields[name] !== undefined)].map((name) => [
    path + name,
    typeof fields[name] === "function",
    "a function",
  ]);
}

function demandsOnRules(path: string, rules: unknown): Demand[] {
  const { version, chance } = fieldsOf(rules);
  return [
    [path, isObject(rules), "an object"],
    [`${path}.version`, isWhole(version, 0), "a whole number, such as 1"],
    ...functions(`${path}.`, rules, RULES, ["reveal", "withdraw", "standings"]),
    ...(chance === undefined ? [] : functions(`${path}.chance.`, chance, ["deal", "apply"])),
  ];
}

function demandsOnSetting(path: string, setting: unknown): Demand[] {
  const { key, kind, label, help, min, max, choices, examples, default: usual } = fieldsOf(setting);
  const kinds: Record<string, boolean> = {
    number: Number.isInteger(min) && isWhole(max, min as number),
    choice: isTexts(choices) && itemsOf(choices).every((choice) => ID.test(`${choice}`)),
    toggle: true,
    list: isTexts(examples),
  };
  const isKind = kinds[`${kind}`] === true;
  return [
    [`${path}.key`, isText(key) && KEY.test(key), 'a word such as "size" or "firstTo"'],
    [`${path}.label`, isText(label) && printable(label) === label, "one line of text"],
    [`${path}.help`, isText(help) && printable(help) === help, "one line of text"],
    [
      `${path}.kind`,
      isKind,
      '"number" with a min and a max, "choice" with lower-case choices, "toggle", or "list" with examples',
    ],
    [`${path}.default`, isKind && parseSetting(setting as Setting, usual).ok, "one of the setting's values"],
  ];
}

function demandsOn(game: Record<string, unknown>): Demand[] {
  const { id, title, tagline = "", seats, hasSecrets, settings = [], formerRules = [], bots = {} } = game;
  const { min, max } = fieldsOf(seats);
  return [
    ["id", isText(id) && ID.test(id), 'up to 40 lower-case letters, digits and hyphens, such as "my-game"'],
    ["title", isText(title), "text"],
    ["tagline", typeof tagline === "string", "text"],
    [
      "seats",
      isWhole(min, 1) && isWhole(max, min as number, MAX_SEATS),
      `such as { min: 2, max: 4 }, with at most ${MAX_SEATS}`,
    ],
    ["hasSecrets", typeof hasSecrets === "boolean", "true or false"],
    ...demandsOnRules("rules", game.rules),
    ["formerRules", Array.isArray(formerRules), "a list"],
    ...itemsOf(formerRules).flatMap((rules, index) => demandsOnRules(`formerRules[${index}]`, rules)),
    ["settings", Array.isArray(settings), "a list"],
    ...itemsOf(settings).flatMap((setting, index) => demandsOnSetting(`settings[${index}]`, setting)),
    ...functions("", game, [], ["draw", "hint", "sampler", "isOut", "learning"]),
    ...functions("wording.", game.wording, [], ["rules", "variant", "event", "move", "outcome"]),
    ["bots", isObject(bots) && Object.keys(bots).every((name) => ID.test(name)), "levels by lower-case name"],
    ...Object.entries(fieldsOf(bots)).flatMap(([name, level]) =>
      functions(`bots.${name}.`, level, ["create"]),
    ),
  ];
}

export function checkDefinition(exported: unknown): Result<GameDefinition> {
  if (!isObject(exported) || (exported.id === undefined && exported.rules === undefined))
    return refuse("game", "Its default export must be a game: { id, title, seats, hasSecrets, rules }.");
  const unmet = demandsOn(exported).find(([, isMet]) => !isMet);
  return unmet
    ? refuse("game", `The game's ${quote(unmet[0])} must be ${unmet[2]}.`)
    : ok(exported as unknown as GameDefinition);
}
