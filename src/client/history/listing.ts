import type { MatchStore, MatchSummary } from "../../store/types.ts";

/** A match that was opened and left without a move is in no history or backup. */
export function isWorthKeeping({ outcome, steps, isUntouched }: MatchSummary): boolean {
  return outcome ? steps > 0 || outcome.reason !== "left" : !isUntouched;
}

/** The most recently played first. */
export async function listHistory(store: MatchStore): Promise<MatchSummary[]> {
  return (await store.list()).filter(isWorthKeeping);
}

/** The match that was opened last can be resumed even without a move, so that a crash does not change its deal. */
export async function listUnfinished(store: MatchStore): Promise<MatchSummary[]> {
  return (await store.list()).filter(
    ({ outcome, isUntouched }, place) => !outcome && (!isUntouched || place === 0),
  );
}
