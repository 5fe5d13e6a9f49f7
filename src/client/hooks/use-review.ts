import { useEffect, useState } from "react";
import type { Match } from "../../core/match.ts";
import { messageOf } from "../../core/result.ts";
import type { Review } from "../../core/review.ts";
import type { Seat } from "../../core/rules.ts";
import { reviewMatch } from "../history/review.ts";

/** Under way until it has a review or a failure. */
export interface ReviewState {
  /** From 0 to 1. */
  readonly progress: number;
  readonly review?: Review;
  readonly failure?: string;
}

const STARTING: ReviewState = { progress: 0 };

/** Works out one seat's review while the screen stays alive, and gives up when the screen goes. */
export function useReview(match: Match, seat: Seat): ReviewState {
  const [latest, setLatest] = useState<{ match: Match; seat: Seat; state: ReviewState }>();

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const tell = (state: ReviewState): void => {
      if (!signal.aborted) setLatest({ match, seat, state });
    };
    reviewMatch(match, seat, { signal, onProgress: (progress) => tell({ progress }) }).then(
      (review) => tell({ progress: 1, review }),
      (error: unknown) => tell({ progress: 1, failure: messageOf(error) }),
    );
    return () => controller.abort();
  }, [match, seat]);

  return latest?.match === match && latest.seat === seat ? latest.state : STARTING;
}
