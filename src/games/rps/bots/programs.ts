/** Models of the two common designs of program: one meta-strategy, or a meta-strategy over several others. */
import { type MetaStrategy, metaStrategy, type Scoring } from "./meta-strategy.ts";
import type { Forecaster } from "./mixtures.ts";
import type { Predictors } from "./predictors.ts";

type Rule = Pick<Scoring, "kept" | "earned">;

/** The usual ways to keep score: wins minus losses, wins against all else, and runs that a bad result ends. */
const lead = (decay: number): Rule => ({ kept: [decay, decay, decay], earned: [0, 1, -1] });
const wins = (decay: number): Rule => ({ kept: [decay, decay, decay], earned: [-0.5, 1, -0.5] });
const UNBEATEN_RUN: Rule = { kept: [1, 1, 0], earned: [0, 1, 0] };
const WINNING_RUN: Rule = { kept: [0, 1, 0], earned: [0, 1, 0] };

/** No program keeps this score, but a candidate that agrees with its latest choices is likelier to be its pick. */
function agreement(decay: number, weight: number): Scoring {
  return { target: "theirs", kept: [decay, decay, decay], earned: [1, -0.5, -0.5], weight };
}

/** No opponent is modelled exactly, so forecasts of it are shrunk by this factor. */
const SHRINKAGE = 0.6;

/** Each family of predictors, scored over the whole match and over the last few dozen throws. */
const ONE_TIER = [
  { family: "matchBased", rule: lead(1), weight: 1, agreed: agreement(0.8, 0.67) },
  { family: "matchBased", rule: lead(0.9), weight: 1, agreed: agreement(0.7, 1.33) },
  { family: "frequencyBased", rule: lead(1), weight: 0.3, agreed: agreement(0.8, 0.67) },
  { family: "frequencyBased", rule: lead(0.96), weight: 0.7, agreed: agreement(0.8, 0.67) },
] as const;

/**
 * The lower tier plays the longest match that scores best by each rule: against me, and against whoever would
 * counter the program. The weight is so high that the best score nearly always decides.
 */
const LOWER_TIER = [lead(0.8), wins(0.87), UNBEATEN_RUN, WINNING_RUN].flatMap((rule) =>
  (["mine", "counter"] as const).map((target): Scoring => ({ ...rule, target, weight: 8 })),
);

/** The upper tier picks among the lower one's picks, and learns during the match which scores explain the opponent. */
const UPPER_TIER: MetaStrategy = {
  scorings: [
    ...[lead(0.9), lead(0.96), UNBEATEN_RUN].map(
      (rule): Scoring => ({ ...rule, target: "mine", weight: 0.2 }),
    ),
    agreement(0.6, 0.4),
    agreement(0.97, 0.03),
  ],
  shrinkage: SHRINKAGE,
  learning: { weights: 0.02, likings: 0.3 },
};

export interface Programs {
  /** The lower tier, which must predict before the models that read it. */
  readonly selectors: readonly Forecaster[];
  readonly models: readonly Forecaster[];
}

export function programs(predictors: Predictors): Programs {
  const { longestMatches } = predictors;
  const selectors = LOWER_TIER.map((scoring) =>
    metaStrategy(longestMatches, { scorings: [scoring], shrinkage: 1 }),
  );
  const picks = [...selectors.flatMap(({ forecasts }) => forecasts), ...longestMatches];
  const simple = ONE_TIER.map(({ family, rule, weight, agreed }) =>
    metaStrategy(predictors[family], {
      scorings: [{ ...rule, target: "mine", weight }, agreed],
      shrinkage: SHRINKAGE,
    }),
  );
  return { selectors, models: [metaStrategy(picks, UPPER_TIER), ...simple] };
}
