/** What a review gives to practice: a measure of skill, and shots to try again. */
import type { PastMatch, ReviewedMatch } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import type { Judgement, Review } from "../../../core/review.ts";
import type { Seat } from "../../../core/rules.ts";
import type { Battleship } from "../types.ts";
import { hitsToExpect, judgeShots, type Totals, type Verdict, worstOf } from "./verdicts.ts";
import { FAULTS, percent } from "./words.ts";

const FEWEST_SHOTS = 10;
const MISTAKES_OFFERED = 3;
/** A shot with this share of the best chance is as good, since most chances are estimates. */
const AS_GOOD_SHARE = 0.9;

export function forPractice(
  { players }: PastMatch<Battleship>,
  verdicts: readonly Verdict[],
  { shots, meanChance, meanBestChance }: Totals,
): Pick<Review, "skill" | "mistakes"> {
  const whose = (target: Seat): string =>
    players.length > 2 ? ` in ${at(players, target).name}'s ocean` : "";
  const mistakes = worstOf(verdicts).flatMap(({ step, square, target, fault }) =>
    fault ? [{ step, label: `Step ${step}, ${square}${whose(target)}: ${FAULTS[fault].label}` }] : [],
  );
  return {
    skill: shots < FEWEST_SHOTS ? undefined : (100 * meanChance) / meanBestChance,
    mistakes: mistakes.slice(0, MISTAKES_OFFERED),
  };
}

export function judge(match: ReviewedMatch<Battleship>, step: number): Judgement {
  const judging = judgeShots(match, step);
  let next = judging.next();
  while (!next.done) next = judging.next();
  const verdicts = next.value.flatMap((volley) => volley.verdicts);
  const { expectedHits, bestExpectedHits } = hitsToExpect(verdicts);
  const worth = (hits: number): string =>
    verdicts.length > 1 ? `${hits.toFixed(1)} expected hits` : `a hit chance of ${percent(hits)}`;
  const isAsGood = expectedHits >= AS_GOOD_SHARE * bestExpectedHits;
  return {
    move: verdicts.map(({ square }) => square).join(" "),
    loss: isAsGood ? 0 : bestExpectedHits - expectedHits,
    words: `had ${worth(expectedHits)}`,
    best: `The best was ${verdicts.map(({ best }) => best).join(" ")}, with ${worth(bestExpectedHits)}.`,
  };
}
