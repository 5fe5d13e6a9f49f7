/** A set-up screen without its drawing: the fields that a game offers, and what a change to each does. */
import { levelsOf } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import { at, range } from "../../core/lists.ts";
import { parseSetting, type RawSettings, type Setting } from "../../core/settings.ts";
import { grouped } from "../../core/text.ts";
import type { Device } from "../device.ts";
import { defaultName } from "./default-names.ts";
import { type KeptList, keptLists, lastChoices } from "./remembered-choices.ts";
import { type Choices, defaultBots, makeSetup } from "./setup.ts";

/** Every value is text, as it is typed or picked. A toggle is `yes` or `no`. */
export interface Field<Form = Choices> {
  readonly key: string;
  readonly kind: Setting["kind"] | "name";
  readonly label: string;
  readonly help: string;
  readonly value: string;
  /** What an empty value stands for. */
  readonly placeholder: string;
  /** The values to pick from. A list may also be typed; a name and a number are only typed. */
  readonly options: readonly string[];
  /** The game's setting, unless this field is about the players. */
  readonly setting?: Setting;
  /** The whole form with this field changed. `makeSetup` says whether it will do. */
  set(value: string): Form;
}

/** The lists that people have typed before, by the key of their setting. */
export type KeptLists = Readonly<Record<string, readonly KeptList[]>>;

export interface SetupStart {
  readonly choices: Choices;
  readonly lists: KeptLists;
}

/** The last choices made, with whatever is `given` (by flags, say) in their place. */
export async function startSetup(device: Device, game: Game, given: Choices = {}): Promise<SetupStart> {
  const last = await lastChoices(device, game);
  const defined: Choices = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  );
  // Saying anything about who plays replaces the remembered seating as a whole.
  const isSeated = [given.people, given.names, given.bots, given.level, given.opponent].some(
    (value) => value !== undefined,
  );
  const seating = isSeated ? { level: last.level, names: last.names?.slice(0, given.people ?? 1) } : last;
  const merged = { ...seating, ...defined, settings: { ...last.settings, ...given.settings } };
  const lists: Record<string, readonly KeptList[]> = {};
  for (const { kind, key } of game.settings)
    if (kind === "list") lists[key] = await keptLists(device, game, key);
  return { choices: makeSetup(game, merged).ok ? merged : { level: last.level, ...defined }, lists };
}

function peopleIn({ people, names = [] }: Choices): number {
  return people ?? Math.max(1, names.length);
}

export function numbersBetween(min: number, max: number): string[] {
  return range(max - min + 1).map((each) => `${min + each}`);
}

/** The form as `makeSetup` and `rememberChoices` want it: a name that was left empty is the default one. */
export function completed(choices: Choices): Choices {
  const people = peopleIn(choices);
  const names = range(people).map((seat) => choices.names?.[seat]?.trim() || defaultName(seat, people));
  return { ...choices, people, names };
}

export function nameField(choices: Choices, seat: number): Field {
  const people = peopleIn(choices);
  const nameAt = (each: number): string => {
    const name = choices.names?.[each] ?? "";
    return name === defaultName(each, people) ? "" : name;
  };
  return {
    key: `name${seat}`,
    kind: "name",
    label: people === 1 ? "Name" : `Name ${seat + 1}`,
    help: "scores are kept under this name",
    value: nameAt(seat),
    placeholder: defaultName(seat, people),
    options: [],
    set: (name) => ({ ...choices, people, names: range(people).map(nameAt).with(seat, name) }),
  };
}

/** Who plays: how many people, their names, and the computers. */
export function playerFields(game: Game, choices: Choices): Field[] {
  const { min, max } = game.seats;
  const people = peopleIn(choices);
  const bots = choices.bots ?? defaultBots(game, people);
  const level = choices.level?.toLowerCase() ?? at(levelsOf(game), 0);
  const names = range(people).map((seat) => nameField(choices, seat));
  const choice = { kind: "choice", placeholder: "" } as const;
  const peopleField: Field = {
    ...choice,
    key: "people",
    label: "Players",
    help: "how many people share this screen",
    value: `${people}`,
    options: numbersBetween(1, max),
    set: (count) => ({
      ...choices,
      people: Number(count),
      names: names.slice(0, Number(count)).map(({ value }) => value),
      bots: undefined,
    }),
  };
  const botsField: Field = {
    ...choice,
    key: "bots",
    label: "Computers",
    help: "how many computers join them",
    value: `${bots}`,
    options: numbersBetween(defaultBots(game, people), max - people),
    set: (count) => ({ ...choices, bots: Number(count) }),
  };
  const levelField: Field = {
    ...choice,
    key: "level",
    label: "Level",
    help: game.bots[level]?.style ?? "",
    value: level,
    options: levelsOf(game),
    set: (value) => ({ ...choices, level: value }),
  };
  const hasLevel = bots > 0 && choices.opponent === undefined;
  return [peopleField, ...names, ...(max > min ? [botsField] : []), ...(hasLevel ? [levelField] : [])];
}

function settingField(setting: Setting, choices: Choices, lists: KeptLists): Field {
  const { key, kind, label, help } = setting;
  const raw = choices.settings?.[key] ?? setting.default;
  const store = (value: unknown): Choices => changed(choices, { [key]: value });
  const typed = {
    value: String(choices.settings?.[key] ?? ""),
    placeholder: String(setting.default ?? "no limit"),
    set: (value: string) => store(value === "" ? undefined : value),
  };
  const field = { key, kind, label, help, setting, placeholder: "", options: [] };
  switch (setting.kind) {
    case "toggle":
      return {
        ...field,
        value: raw ? "yes" : "no",
        options: ["yes", "no"],
        set: (is) => store(is === "yes"),
      };
    case "choice":
      return { ...field, value: String(raw).toLowerCase(), options: setting.choices, set: store };
    case "number":
      return { ...field, ...typed, help: `${help} (${setting.min} to ${grouped(setting.max)})` };
    case "list": {
      const kept = lists[key] ?? [];
      return {
        ...field,
        ...typed,
        options: [...setting.examples, ...kept.map(({ text }) => text)],
        set: (value) => changed(typed.set(value), kept.find(({ text }) => text === value)?.settings ?? {}),
      };
    }
  }
}

function changed(choices: Choices, settings: RawSettings): Choices {
  return { ...choices, settings: { ...choices.settings, ...settings } };
}

/**
 * A choice that a list is read by shows what is in force, which for a preset is the preset's own. Choosing
 * another writes the preset out as a list, so that the choice takes effect.
 */
function followingList(field: Field, game: Game, choices: Choices): Field {
  const list = game.settings.find((setting) => setting.kind === "list" && setting.readBy === field.key);
  if (list?.kind !== "list") return field;
  const configOf = (value: string): RawSettings | undefined => {
    const config = game.rules.configure({ [list.key]: choices.settings?.[list.key], [field.key]: value });
    return config.ok ? (config.value as RawSettings) : undefined;
  };
  return {
    ...field,
    value: String(configOf(field.value)?.[field.key] ?? field.value),
    set(value) {
      const config = configOf(value);
      const isOverruled = config !== undefined && config[field.key] !== value;
      return changed(choices, {
        [field.key]: value,
        ...(isOverruled && { [list.key]: String(config[list.key]) }),
      });
    },
  };
}

/** One field for each of the game's settings. `defaults` says what empty numbers come to, where that is unusual. */
export function settingFields(
  game: Game,
  choices: Choices,
  lists: KeptLists = {},
  defaults: RawSettings = {},
): Field[] {
  return game.settings.map((setting) => {
    const field = followingList(settingField(setting, choices, lists), game, choices);
    const unusual = setting.kind === "number" ? defaults[setting.key] : undefined;
    return { ...field, placeholder: String(unusual ?? field.placeholder) };
  });
}

/** The value one step on from a field's present one. Options wrap round; numbers stop at their bounds. */
export function steppedValue(
  { setting, options, value, placeholder }: Omit<Field, "set">,
  by: 1 | -1,
): string {
  if (setting?.kind !== "number") {
    const place = options.indexOf(value || placeholder);
    return options.at(place < 0 ? Math.min(by, 0) : (place + by) % options.length) ?? value;
  }
  const now = parseSetting(setting, value === "" ? setting.default : value);
  if (!now.ok) return "";
  const next = Number(now.value ?? setting.min - 1) + by;
  if (next < setting.min && setting.default === null) return "";
  return `${Math.max(setting.min, Math.min(setting.max, next))}`;
}
