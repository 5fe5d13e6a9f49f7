/**
 * The settings that hold one choice, such as whether sound is on. Among linked devices the latest change wins. A change
 * is dated when a sync first sees it, which is within moments even if the server is away.
 */
import * as z from "zod/mini";
import { isPreference, parseSetting, settingKeys } from "../backup/settings.ts";
import type { Device } from "../device.ts";
import { readStored } from "../stored.ts";

const KEY = "link-preferences";

export const preferenceShape = z.object({ key: z.string(), value: z.unknown(), changedAt: z.number() });

export type Preference = z.infer<typeof preferenceShape>;

const textOf = ({ value }: Pick<Preference, "value">): string => JSON.stringify(value);

/** The device's preferences, with their dates. Those from before its first sync have the date 0. */
export async function datePreferences(device: Device): Promise<Preference[]> {
  const dated = await readStored<Preference[]>(device, KEY);
  const preferences: Preference[] = [];
  for (const key of [...settingKeys(device.games, [])].filter(isPreference)) {
    const setting = parseSetting(key, await device.store.read(key));
    if (!setting) continue;
    const old = dated?.find((each) => each.key === key);
    const changedAt = dated ? Math.max(Date.now(), (old?.changedAt ?? 0) + 1) : 0;
    preferences.push(old && textOf(old) === textOf(setting) ? old : { ...setting, changedAt });
  }
  if (JSON.stringify(preferences) !== JSON.stringify(dated)) await device.store.write(KEY, preferences);
  return preferences;
}

/** Every device breaks a tie in the same way. */
function isLater(a: Preference, b: Preference): boolean {
  return a.changedAt === b.changedAt ? textOf(a) > textOf(b) : a.changedAt > b.changedAt;
}

export async function mergePreferences(device: Device, arriving: readonly Preference[]): Promise<void> {
  if (arriving.length === 0) return;
  const byKey = new Map((await datePreferences(device)).map((own) => [own.key, own]));
  for (const { key, value, changedAt } of arriving) {
    const setting = isPreference(key) ? parseSetting(key, value) : undefined;
    const own = byKey.get(key);
    if (!setting || (own && !isLater({ ...setting, changedAt }, own))) continue;
    await device.store.write(key, setting.value);
    byKey.set(key, { ...setting, changedAt });
  }
  await device.store.write(KEY, [...byKey.values()]);
}
