/** What a review gives to practice: a measure of skill, and throws to try again. */
import type { PastMatch } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import type { Judgement, Review } from "../../../core/review.ts";
import { OpponentModel } from "../bots/opponent-model.ts";
import { optionAt, payoff, throwsOf } from "../circle.ts";
import type { Rps } from "../types.ts";
import type { Count } from "./evidence.ts";

const FEWEST_THROWS = 10;
const MISTAKES_OFFERED = 3;

/** A lost throw that the expert saw coming. */
export interface ReadThrow {
  /** Each throw takes one step, so this is also its place among the events. */
  readonly step: number;
  readonly confidence: number;
}

export function forPractice(
  { events, seat }: PastMatch<Rps>,
  beaten: Count,
  read: readonly ReadThrow[],
): Pick<Review, "skill" | "mistakes"> {
  return {
    skill: beaten.trials < FEWEST_THROWS ? undefined : 100 * (1 - beaten.hits / beaten.trials),
    // The last throw is not offered, because there would be no match left to continue.
    mistakes: read
      .filter(({ step }) => step < events.length - 1)
      .toSorted((a, b) => b.confidence - a.confidence)
      .slice(0, MISTAKES_OFFERED)
      .map(({ step }) => ({
        step,
        label: `Step ${step}, ${at(events, step).moves[seat]}: it was easy to predict`,
      })),
  };
}

/**
 * Judges a throw against the expert's reply to the player's habits. The opponent's real throw is no test, as
 * the player has seen it.
 */
export function judge({ config, events, seat }: PastMatch<Rps>, step: number): Judgement {
  const size = config.options.length;
  const throws = throwsOf(config, events.slice(0, step + 1), 1 - seat);
  const model = new OpponentModel(size);
  for (const played of throws.slice(0, step)) model.catchUp([played]);
  const { reply = 0, expected = 0 } = model.prediction ?? {};
  const { theirs: thrown } = at(throws, step);
  const result = payoff(size, thrown, reply);
  return {
    move: optionAt(config, thrown),
    loss: 1 - result,
    words: `${at(["loses to", "draws with", "beats"], result + 1)} an opponent who knows your habits`,
    best: `That opponent expects ${optionAt(config, expected)} from you and plays ${optionAt(config, reply)}, so throw ${optionAt(config, (reply + 1) % size)}.`,
    against: { seat: 1 - seat, move: optionAt(config, reply) },
  };
}
