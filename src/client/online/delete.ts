import type { Device } from "../device.ts";
import { deleteSaved } from "../history/delete.ts";
import type { HistoryRow } from "../listed.ts";
import { dropSeat } from "./kept-seats.ts";

/** Deletes a saved match, or an online one that has expired. */
export function deleteListed(device: Device, listed: HistoryRow): Promise<void> {
  return listed.online ? dropSeat(device, listed.online) : deleteSaved(device, listed);
}
