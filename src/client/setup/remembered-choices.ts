/** What set-up screens keep from one game to the next. If the store fails, they start from the defaults. */
import { levelsOf } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import type { RawSettings } from "../../core/settings.ts";
import type { Device } from "../device.ts";
import { readStored, writeStored } from "../stored.ts";
import { isDefaultName } from "./default-names.ts";
import { lastName } from "./last-name.ts";
import { type Choices, makeSetup } from "./setup.ts";

export async function lastChoices(device: Device, game: Game): Promise<Choices> {
  const choices = ((await readStored(device, `choices:${game.id}`)) ?? {}) as Choices;
  if (makeSetup(game, choices).ok && choices.names) return choices;
  const name = await lastName(device);
  // A newcomer starts on the second level, since the first is random and shows nothing of a game.
  const level = levelsOf(game)[1];
  return name === undefined ? { level } : { names: [name], level };
}

export interface KeptList {
  readonly text: string;
  /** The choice that it was read by, such as its rule. */
  readonly settings?: RawSettings;
}

/** Every list that people have typed for a list setting, the latest first. */
export async function keptLists(device: Device, game: Game, settingKey: string): Promise<KeptList[]> {
  const lists = await readStored(device, `lists:${game.id}:${settingKey}`);
  return Array.isArray(lists) ? lists.map((list) => (typeof list === "string" ? { text: list } : list)) : [];
}

/** Keeps the name to offer in a game that has not been set up before. */
export async function rememberName(
  device: Device,
  name: string | undefined,
  ratingFile?: string,
): Promise<void> {
  if (name === undefined) return;
  // The browser's first screen reads the last choices, and does without the code that renames a player.
  const { nameOwner } = await import("../players/players.ts");
  await nameOwner(device, name, ratingFile);
  await writeStored(device, "name", isDefaultName(name) ? null : name);
}

export async function rememberChoices(
  device: Device,
  game: Game,
  { people, names = [], bots, level, settings, ratingFile }: Choices,
): Promise<void> {
  await writeStored(device, `choices:${game.id}`, { people, names, bots, level, settings });
  await rememberName(device, names[0], ratingFile);
  for (const setting of game.settings) {
    const typed = settings?.[setting.key];
    if (
      setting.kind !== "list" ||
      typeof typed !== "string" ||
      typed.trim() === "" ||
      setting.examples.includes(typed)
    )
      continue;
    const others = (await keptLists(device, game, setting.key)).filter(({ text }) => text !== typed);
    const reader = game.settings.find(({ key }) => key === setting.readBy);
    const kept = reader
      ? { text: typed, settings: { [reader.key]: settings?.[reader.key] ?? reader.default } }
      : typed;
    await writeStored(device, `lists:${game.id}:${setting.key}`, [kept, ...others]);
  }
}
