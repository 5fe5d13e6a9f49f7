import { expect, test } from "vitest";
import * as opponents from "../../../../bench/strength/rps/opponents.ts";
import { range, sum } from "../../../core/lists.ts";
import { hard, medium } from "./basic.ts";

const { counterer, favourite, gambler, listOfSize, meanPayoff, playLevels, winStayLoseShift } = opponents;

function leadOf(level, person, config) {
  const leads = range(40).map((seed) => meanPayoff(playLevels(level, person, { config, throws: 40, seed })));
  return sum(leads) / leads.length;
}

test.each([favourite, winStayLoseShift, gambler, counterer])(
  "medium gains on one who $style, and hard gains more",
  (person) => {
    const [little, more] = [medium, hard].map((level) => leadOf(level, person, listOfSize(3)));
    expect(little).toBeGreaterThan(0);
    expect(more).toBeGreaterThan(little + 0.05);
  },
);

test.each([listOfSize(5, "alternating"), listOfSize(101)])(
  "hard reads a longer list under $rule",
  (config) => {
    expect(leadOf(hard, counterer, config)).toBeGreaterThan(0.2);
  },
);
