import type { MatchStore, MatchSummary } from "../../store/types.ts";

/** Asked before a match is deleted. */
export function deleteWarning({ daily, practice, isUntouched }: MatchSummary): string {
  if (practice || isUntouched) return "This cannot be undone.";
  return daily
    ? "It leaves your streak and progress too, and another try will be practice. This cannot be undone."
    : "Its result leaves the scores too, but rating points stay. This cannot be undone.";
}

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
