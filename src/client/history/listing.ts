import type { MatchSearch, MatchStore, MatchSummary } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { readList } from "../stored.ts";
import type { MarkedSummary, Version } from "./versions.ts";

export const DELETIONS_KEY = "deleted";

/** A match that was opened and left without a move is in no history or backup. */
export function isWorthKeeping({ outcome, steps, isUntouched }: MatchSummary): boolean {
  return outcome ? steps > 0 || outcome.reason !== "left" : !isUntouched;
}

/** The deleted matches, with only a light check, because the browser's first screen does without the schemas. */
export async function deletedVersions(device: Pick<Device, "store">): Promise<Version[]> {
  const stored = await readList<Version | null>(device, DELETIONS_KEY);
  return stored.filter(
    (each): each is Version => Array.isArray(each?.gains) && Array.isArray(each.playerIds),
  );
}

/** Like the store's `list`, but it marks the versions that do not count. */
export async function listSaved(store: MatchStore, search?: MatchSearch): Promise<MarkedSummary[]> {
  const [summaries, deleted] = [await store.list(search), await deletedVersions({ store })];
  const hasCopies = [...summaries, ...deleted].some(({ copyOf }) => copyOf);
  return hasCopies ? (await import("./versions.ts")).markSpares(summaries, deleted) : summaries;
}

/** The most recently played first. */
export async function listHistory(store: MatchStore): Promise<MarkedSummary[]> {
  return (await listSaved(store)).filter(isWorthKeeping);
}

/** The match that was opened last can be resumed even without a move, so that a crash does not change its deal. */
export async function listUnfinished(store: MatchStore): Promise<MarkedSummary[]> {
  return (await listSaved(store)).filter(
    ({ outcome, isUntouched }, place) => !outcome && (!isUntouched || place === 0),
  );
}
