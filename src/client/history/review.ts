import type { Game, Reviewer } from "../../core/game.ts";
import { lookBackWithSteps } from "../../core/look-back.ts";
import type { Match } from "../../core/match.ts";
import { isPerson } from "../../core/protocol.ts";
import { done, Refused, type Result, refuse } from "../../core/result.ts";
import type { Review } from "../../core/review.ts";
import type { Seat } from "../../core/rules.ts";
import type { MatchSummary } from "../../store/types.ts";

/** How long a review may work before it lets a screen draw and read keys. */
const SLICE_MS = 12;

/** The seat whose review is wanted when nobody says: one's own in an online match, or else the first person's or outside bot's. */
export function seatToReview({ header }: Match, saved?: Pick<MatchSummary, "ownSeat">): Seat {
  const { players } = header;
  const chosen = players.find(isPerson) ?? players.find(({ bot }) => bot);
  return saved?.ownSeat ?? (chosen ? players.indexOf(chosen) : 0);
}

/** Whether a seat's mistakes can be tried again. A review offers them only if so. */
export function checkRetry({ game, header, outcome }: Match, seat: Seat): Result {
  if (!outcome)
    return refuse("unfinished", "Finish the match first: trying it again could give secrets away.");
  if (!game.reviewer) return refuse("retry", `${game.title} has no mistakes to try again.`);
  return header.daily && seat !== 0
    ? refuse("retry", "Of a daily challenge, only your own moves can be tried again.")
    : done;
}

export async function reviewerOf(game: Game): Promise<Reviewer> {
  if (!game.reviewer) throw new Refused({ code: "review", message: `${game.title} has no review.` });
  return game.reviewer();
}

/** Computes a review in slices, reporting its progress from 0 to 1 between them. */
export async function reviewMatch(
  match: Match,
  seat: Seat,
  {
    onProgress,
    signal,
  }: { readonly onProgress?: (share: number) => void; readonly signal?: AbortSignal } = {},
): Promise<Review> {
  const reviewing = (await reviewerOf(match.game)).review(lookBackWithSteps(match, seat));
  for (let sliceEnd = Date.now() + SLICE_MS; ; ) {
    const next = reviewing.next();
    if (next.done) return next.value;
    if (Date.now() < sliceEnd) continue;
    onProgress?.(next.value);
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    sliceEnd = Date.now() + SLICE_MS;
  }
}
