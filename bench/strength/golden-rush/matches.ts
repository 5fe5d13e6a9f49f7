/** Golden Rush: the expert's strength, its time for a step, and the time of a review. */
import type { Level } from "../../../src/core/game.ts";
import { range } from "../../../src/core/lists.ts";
import { lookBackWithSteps } from "../../../src/core/look-back.ts";
import { hard } from "../../../src/games/golden-rush/bots/basic.ts";
import { expert } from "../../../src/games/golden-rush/bots/expert.ts";
import { goldenRush } from "../../../src/games/golden-rush/index.ts";
import { review } from "../../../src/games/golden-rush/review/review.ts";
import type { GoldenRush } from "../../../src/games/golden-rush/types.ts";
import { printTable, type Suite, withError } from "../../suite.ts";
import { agentFor, duel, play, Stopwatch } from "./duels.ts";
import { clumsyWalker, searcher, steadyWalker, walker } from "./opponents.ts";

interface Pairing {
  readonly levels: readonly [Level<GoldenRush>, Level<GoldenRush>];
  /** By board size: the deals to play, each from both seats. */
  readonly deals: Readonly<Record<number, number>>;
  readonly mirror?: boolean;
}

const PAIRINGS: readonly Pairing[] = [
  { levels: [expert, walker], deals: { 5: 250, 10: 75, 25: 6 } },
  { levels: [expert, walker], deals: { 10: 10 }, mirror: true },
  { levels: [expert, steadyWalker], deals: { 10: 10 } },
  { levels: [expert, searcher], deals: { 5: 20, 10: 75, 25: 2 } },
  { levels: [expert, hard], deals: { 10: 10 } },
];
const REVIEWS = 5;

function nameOf(level: Level<GoldenRush>): string {
  return Object.entries(goldenRush.bots).find(([, each]) => each === level)?.[0] ?? level.style;
}

/** One row of the table. */
async function measure(
  { levels, mirror = false }: Pairing,
  size: number,
  deals: number,
  seed: string,
): Promise<string[]> {
  const { points, matches, stopwatch, rounds, calledOff } = await duel(levels, { size, mirror }, deals, seed);
  return [
    ...levels.map(nameOf),
    goldenRush.wording.variant({ size, mirror }),
    `${2 * deals}`,
    withError(points, 1),
    withError(matches, 1),
    `${calledOff} of ${rounds}`,
    stopwatch.milliseconds.value.toFixed(2),
    stopwatch.longest.toFixed(0),
  ];
}

/** A clumsy player's matches against the expert, as a stand-in for a person's. */
async function timeReviews(size: number, count: number, seed: string): Promise<(string | number)[]> {
  const [whole, slices] = [new Stopwatch(), new Stopwatch()];
  for (const index of range(count)) {
    const match = await play({ size }, [agentFor(clumsyWalker), agentFor(expert)], `${seed} review ${index}`);
    const reviewing = review(lookBackWithSteps(match, 0));
    whole.time(() => {
      while (!slices.time(() => reviewing.next()).done);
    });
  }
  return [
    `${size}x${size}`,
    count,
    withError(whole.milliseconds, 0),
    whole.longest.toFixed(0),
    slices.longest.toFixed(0),
  ];
}

export const run: Suite = async ({ scale, seed }) => {
  const scaled = (count: number): number => Math.ceil(count * scale);
  const rows: string[][] = [];
  for (const pairing of PAIRINGS) {
    for (const [size, deals] of Object.entries(pairing.deals)) {
      rows.push(await measure(pairing, Number(size), scaled(deals), seed));
    }
  }
  printTable(
    [
      "Level",
      "Against",
      "Board",
      "Matches",
      "% of points",
      "% of matches",
      "Idle rounds",
      "ms a step",
      "Longest",
    ],
    rows,
  );
  printTable(
    ["Review", "Matches", "Mean ms", "Longest", "Longest without progress"],
    [await timeReviews(10, scaled(REVIEWS), seed), await timeReviews(25, scaled(1), seed)],
  );
};
