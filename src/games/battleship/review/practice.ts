/** What a review gives to practice: a measure of skill, and shots to try again. */
import type { PastMatch } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import type { Judgement, Review, Skill } from "../../../core/review.ts";
import type { Battleship } from "../types.ts";
import { hitsToExpect, judgeShots, type Totals, type Verdict, worstOf } from "./verdicts.ts";
import { FAULTS, percent } from "./words.ts";

const FEWEST_SHOTS = 10;
const MISTAKES_OFFERED = 3;
/** A shot with this share of the best chance is as good, since most chances are estimates. */
const AS_GOOD_SHARE = 0.9;

export const skill: Skill = {
  version: 1,
  label: "Aim",
  meaning: "How likely your shots were to hit, compared with the best ones available. Luck plays no part.",
};

/** The indexes of a seat's shots in the list of events. */
function placesOfShots({ events, seat }: PastMatch<Battleship>): number[] {
  return events.flatMap((event, place) => (event.type === "shot" && event.seat === seat ? [place] : []));
}

export function forPractice(
  match: PastMatch<Battleship>,
  verdicts: readonly Verdict[],
  { shots, meanChance, meanBestChance }: Totals,
): Pick<Review, "skill" | "mistakes"> {
  const places = placesOfShots(match);
  /** A retry of a salvo starts at its first shot. */
  const startOfTurn = (place: number): number =>
    match.config.fire === "salvo" && places.includes(place - 1) ? startOfTurn(place - 1) : place;
  const whose = (place: number): string => {
    const shot = at(match.events, place);
    const isChoice = match.players.length > 2 && shot.type === "shot";
    return isChoice ? ` in ${at(match.players, shot.target).name}'s ocean` : "";
  };
  const worst = worstOf(verdicts).flatMap(({ number, square, fault }) =>
    fault ? [{ number, square, fault: FAULTS[fault] }] : [],
  );
  return {
    skill: shots < FEWEST_SHOTS ? undefined : (100 * meanChance) / meanBestChance,
    mistakes: worst.slice(0, MISTAKES_OFFERED).map(({ number, square, fault }) => ({
      after: startOfTurn(at(places, number - 1)),
      label: `Shot ${number}, at ${square}${whose(at(places, number - 1))}: ${fault.label}`,
    })),
  };
}

export function judge(match: PastMatch<Battleship>, after: number): Judgement {
  const judging = judgeShots(match, after);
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
