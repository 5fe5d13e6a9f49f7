import type { MatchSearch, MatchStore, MatchSummary } from "../../store/types.ts";
import { deletedVersions, type MarkedSummary, markSpares } from "./versions.ts";

/** A match that was opened and left without a move is in no history or backup. */
export function isWorthKeeping({ outcome, steps, isUntouched }: MatchSummary): boolean {
  return outcome ? steps > 0 || outcome.reason !== "left" : !isUntouched;
}

/** Like the store's `list`, but it marks the versions that do not count. */
export async function listSaved(store: MatchStore, search?: MatchSearch): Promise<MarkedSummary[]> {
  return markSpares(await store.list(search), await deletedVersions({ store }));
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
