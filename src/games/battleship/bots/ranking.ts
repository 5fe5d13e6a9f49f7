/** The order in which the expert would fire at the cells of one ocean. */
import type { Random } from "../../../core/random.ts";
import type { Chart } from "./chart.ts";
import { Features, WORTH_FOLLOWING } from "./features.ts";
import { trainedNetwork } from "./network.ts";
import { read } from "./numbers.ts";
import { CERTAIN, type Odds } from "./odds.ts";

/** How many of the most promising cells the network looks at together. It was trained with this many. */
const SHORTLIST = 14;
/** Scores closer than this are ties, for chance to settle. */
const TIE = 1e-6;

/** Sure hits, then the other ways to follow up a hit, then the hunt. Later cells cost nothing until asked for. */
export function* rankCells(chart: Chart, odds: Odds, random: Random): Generator<number, undefined> {
  const { sure, following, hunting } = sortCells(chart, odds);
  yield* sure;
  const network = trainedNetwork();
  for (const cells of [following, hunting].filter(({ length }) => length > 0)) {
    const features = new Features(chart, odds, cells === following);
    const scene = network.prepare(features.scene);
    for (const shortlist of shortlists(features, cells, random)) {
      yield* bestFirst(shortlist, (cell) => network.score(scene, features.of(cell)), random);
    }
  }
}

/** The cells where a ship may be, by kind. Sure hits work outwards from the hits so far, as a person's would. */
export function sortCells(
  { grid, hits }: Chart,
  odds: Odds,
): Record<"sure" | "following" | "hunting", number[]> {
  const [sure, following, hunting]: [number[], number[], number[]] = [[], [], []];
  for (let cell = 0; cell < odds.chance.length; cell++) {
    const wounded = read(odds.wounded, cell);
    if (wounded > CERTAIN && grid.beside[cell]?.some((other) => hits[other])) sure.unshift(cell);
    else if (wounded > CERTAIN) sure.push(cell);
    else if (wounded >= WORTH_FOLLOWING) following.push(cell);
    else if (read(odds.chance, cell) > 0) hunting.push(cell);
  }
  return { sure, following, hunting };
}

export function* shortlists(
  features: Features,
  cells: readonly number[],
  random: Random,
): Generator<number[], undefined> {
  const waiting = bestFirst(cells, (cell) => features.promise(cell), random);
  while (waiting.length > 0) yield waiting.splice(0, SHORTLIST);
}

function bestFirst(cells: readonly number[], score: (cell: number) => number, random: Random): number[] {
  return cells
    .map((cell) => ({ cell, score: score(cell) + TIE * random.float() }))
    .sort((a, b) => b.score - a.score)
    .map(({ cell }) => cell);
}
