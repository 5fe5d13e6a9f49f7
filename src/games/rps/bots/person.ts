/**
 * What people do, as forecasts that need no evidence first: they fall back into their own short
 * runs, shun what they have just chosen, and keep going the same way round the circle. The weights
 * are rounded from least-squares fits to half of Brockbank and Vul's recorded matches.
 */
import { Arrow, type Compass } from "./arrow.ts";
import type { Clues } from "./clues.ts";
import type { Mixer } from "./mixers.ts";
import { RECENT } from "./table.ts";

/** For each kind of table, a weight for each of its orders in turn. */
type Weights = Partial<Record<keyof Clues["tables"], readonly number[]>>;

/** Someone who minds only their own choices. */
export const ABSORBED: Weights = {
  afterTheirs: [0.43, 0.33, 0.41, 0.16, 0.08],
  afterTheirSteps: [0.05, 0.3, 0, 0.15],
};

/** Someone who also answers the last result and their opponent's last choice. */
export const REACTIVE: Weights = {
  afterTheirs: [0.5, 0.04, 0.3, 0.16, 0.08],
  afterTheirSteps: [0, 0.08, 0, 0.1],
  afterBoth: [0.39],
  afterGaps: [0.25],
  afterStepsAndGaps: [0.38],
  fromTheOther: [0.25],
};

/** People's habits are faint, so a tally is taken as if it held this many random choices as well. */
const DILUTION = 9;
/** By the age of the choice. */
const SHUNNED = [0.064, 0.039, 0.035, 0.025];
const ONWARD = 0.042;

export function person({ tables, history }: Clues, compass: Compass, weights: Weights): Mixer {
  const terms = (Object.keys(weights) as (keyof Weights)[]).flatMap((kind) =>
    tables[kind].map((table, index) => ({ table, weight: weights[kind]?.[index] ?? 0 })),
  );
  const choice = (age: number): Arrow => compass.arrowOf(history.theirs.back(age));
  const forecast = new Arrow();
  const step = new Arrow();
  return {
    forecasts: [forecast],
    predict() {
      // Their last step taken again, less the same step taken back.
      forecast.clear().addTurned(choice(0), step.clear().addTurn(choice(1), choice(0)), ONWARD);
      forecast.add(choice(1), -ONWARD);
      for (const [age, weight] of SHUNNED.entries()) forecast.add(choice(age), -weight);
      for (const { table, weight } of terms) {
        const { theirs, count } = table.tally(RECENT);
        forecast.addTurned(theirs, table.theirOrigin, weight / (count + DILUTION));
      }
    },
    learn() {},
  };
}
