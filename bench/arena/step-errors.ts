/** How often `--grade` passes a step, for simulated bots of known strength. */
import { StepTest } from "../../src/arena/statistics/step-test.ts";
import { range, sum } from "../../src/core/lists.ts";
import { type Random, seededRandom } from "../../src/core/random.ts";
import { printTable, type Suite } from "../suite.ts";

const BOTS = 100_000;
const SHARES = [0.5, 0.45, 0.4, 0.35, 0.3, 0.2];
const MATCHES = [4, 10, 40, 200, 1000];

/** The bot wins `share` of its matches, and its leads either way are small and of all sizes. */
export function judgeStep(share: number, matches: number, random: Random): StepTest["outcome"] {
  const step = new StepTest();
  const lead = (): number =>
    ((random.float() < share ? 1 : -1) * Math.abs(random.float() - random.float())) / 10;
  for (let played = 0; played < matches && !step.isDecided; played += 2) {
    const leads = [lead(), lead()];
    step.add({ score: 0.5 + sum(leads.map(Math.sign)) / 4, leads });
  }
  return step.outcome;
}

export const run: Suite = async ({ scale, seed }) => {
  const random = seededRandom(seed);
  const failing = (share: number, matches: number): string => {
    // A rate near 0 needs many more trials.
    const bots = Math.ceil(scale * (share === 0.5 ? BOTS : BOTS / 50));
    const failed = range(bots).filter(() => !judgeStep(share, matches, random).passed).length;
    return `${((100 * failed) / bots).toFixed(share === 0.5 ? 3 : 0)}%`;
  };
  printTable(
    ["`--matches`", ...SHARES.map((share) => `Fails at ${100 * share}%`)],
    MATCHES.map((matches) => [`${matches}`, ...SHARES.map((share) => failing(share, matches))]),
  );
};
