/** The last word: an average of the mixers' forecasts, weighted by how well each has done. */
import { Arrow } from "./arrow.ts";
import type { Mixer } from "./mixers.ts";

/** How hard a squared error cuts a vote. */
const ERROR_COST = 0.35;
/** The part of the vote that is shared out anew on each throw, so that any forecast can come back. */
const VOTE_SHARE = 0.005;

export interface Voter {
  readonly forecast: Arrow;
  vote: number;
}

/** Splits a part of the vote evenly among some mixers' forecasts. */
export function voters(mixers: readonly Mixer[], vote: number): Voter[] {
  const forecasts = mixers.flatMap((mixer) => mixer.forecasts);
  return forecasts.map((forecast) => ({ forecast, vote: vote / forecasts.length }));
}

export function verdictOf(all: readonly Voter[]): Arrow {
  const verdict = new Arrow();
  for (const { forecast, vote } of all) verdict.add(forecast, vote);
  return verdict;
}

/** Moves the vote towards the forecasts that came nearest to their choice. */
export function recount(all: readonly Voter[], theirs: Arrow): void {
  const error = new Arrow();
  let total = 0;
  for (const voter of all) {
    error.copy(theirs).add(voter.forecast, -1);
    voter.vote *= Math.exp(-ERROR_COST * error.dot(error));
    total += voter.vote;
  }
  for (const voter of all) voter.vote = (voter.vote / total) * (1 - VOTE_SHARE) + VOTE_SHARE / all.length;
}
