/** Deleting a saved match. Of a daily challenge a trace stays on the device, so that there is no second first try. */
import * as z from "zod/mini";
import { at } from "../../core/lists.ts";
import type { MatchSummary } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { readStored, writeStored } from "../stored.ts";

const KEY = "deleted-tries";
const triesShape = z.array(z.object({ game: z.string(), date: z.string(), name: z.string() }));

export async function deletedTries(device: Device): Promise<z.infer<typeof triesShape>> {
  return triesShape.safeParse(await readStored(device, KEY)).data ?? [];
}

export async function deleteSaved(device: Device, summary: MatchSummary): Promise<void> {
  await device.store.remove(summary.id);
  if (!summary.daily || summary.practice || summary.isUntouched) return;
  const deleted = { game: summary.game, date: summary.daily.date, name: at(summary.players, 0).name };
  await writeStored(device, KEY, [...(await deletedTries(device)), deleted]);
}
