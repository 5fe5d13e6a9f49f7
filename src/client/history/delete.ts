import type { MatchSummary } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { completeSummaries } from "../players/ledger.ts";
import { loadRoster } from "../players/matches.ts";
import { saveRoster } from "../players/players.ts";
import { deletionOf, mergeDeletions, readDeletions, timeAfter, writeDeletions } from "./deletions.ts";

/** Deletes a saved match. The rating points that it earned stay. */
export function deleteSaved(device: Device, listed: MatchSummary): Promise<void> {
  return device.exclusively(async () => {
    const roster = await loadRoster(device);
    await saveRoster(device, roster, roster);
    // It may have been played on since it was listed.
    const summary = (await device.store.load(listed.id))?.summary ?? listed;
    const complete = await completeSummaries(device, roster, [summary]);
    await device.store.remove(summary.id);
    const earlier = await readDeletions(device, roster);
    const deleted = complete.map((each) => deletionOf(each, timeAfter(earlier)));
    await writeDeletions(device, mergeDeletions([...earlier, ...deleted]));
  });
}
