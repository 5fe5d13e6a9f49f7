/**
 * What people do, as a forecast that needs no evidence first: they fall back into their own short
 * runs, shun what they have just chosen, and keep going the same way round the circle. The weights
 * are rounded from a least-squares fit to half of Brockbank and Vul's recorded matches.
 */
import { at } from "../../../core/lists.ts";
import { Arrow, type Compass } from "./arrow.ts";
import type { Clues } from "./clues.ts";
import type { Mixer } from "./mixers.ts";
import { RECENT } from "./table.ts";

/** By the order of the table. */
const CHOICE_WEIGHTS = [0.28, 0.18, 0.17, 0.06, 0.03];
const STEP_WEIGHTS = [0, 0.17, 0, 0.05];
/** By the age of the choice. */
const SHUNNED = [0.068, 0.043, 0.04, 0.03];
const ONWARD = 0.045;

export function person({ afterChoices, afterSteps, history }: Clues, compass: Compass): Mixer {
  const terms = [
    ...afterChoices.map((table, order) => ({ table, weight: at(CHOICE_WEIGHTS, order) })),
    ...afterSteps.map((table, order) => ({ table, weight: at(STEP_WEIGHTS, order) })),
  ];
  const choice = (age: number): Arrow => compass.arrowOf(history.theirs.back(age));
  const forecast = new Arrow();
  const part = new Arrow();
  return {
    forecasts: [forecast],
    predict() {
      // Their last step taken again, less the same step taken back.
      forecast.clear().addTurned(choice(0), part.clear().addTurn(choice(1), choice(0)), ONWARD);
      forecast.add(choice(1), -ONWARD);
      for (const [age, weight] of SHUNNED.entries()) forecast.add(choice(age), -weight);
      for (const { table, weight } of terms) {
        table.average(RECENT, part);
        forecast.add(part, weight);
      }
    },
    learn() {},
  };
}
