import type { MatchStore, MatchSummary } from "../../store/types.ts";

/** Asked before a match is deleted. */
export function deleteWarning({ daily, practice, isUntouched }: MatchSummary): string {
  if (practice || isUntouched) return "This cannot be undone.";
  return daily
    ? "It leaves your streak and progress too, and another try will be practice. This cannot be undone."
    : "Its result leaves the scores too, but rating points stay. This cannot be undone.";
}

/** The matches that hold something. Of those that nobody has moved in, only one that was the last to be opened is kept. */
export function worthListing(summaries: readonly MatchSummary[]): MatchSummary[] {
  return summaries.filter(({ outcome, steps, isUntouched }, place) =>
    outcome ? steps > 0 || outcome.reason !== "left" : !isUntouched || place === 0,
  );
}

export async function listUnfinished(store: MatchStore): Promise<MatchSummary[]> {
  return worthListing(await store.list()).filter(({ outcome }) => !outcome);
}
