/** The order in which the expert would fire at the cells of one ocean. */
import type { Random } from "../../../core/random.ts";
import type { Constraints } from "./constraints.ts";
import { Features, WORTH_FOLLOWING } from "./features.ts";
import { read } from "./numbers.ts";
import { policyNetwork } from "./policy-network.ts";
import { CERTAIN, type Posterior } from "./posterior.ts";

/** How many cells the network compares at once, the best by `heuristicScore`. It was trained with this many. */
const SHORTLIST = 14;
/** Scores closer than this are ties, which are broken at random. */
const TIE = 1e-6;

/** Sure hits, then the other ways to follow up a hit, then the hunt. Later cells cost nothing until asked for. */
export function* rankCells(
  constraints: Constraints,
  posterior: Posterior,
  random: Random,
): Generator<number, undefined> {
  const { sure, following, hunting } = sortCells(constraints, posterior);
  yield* sure;
  const network = policyNetwork();
  for (const cells of [following, hunting].filter(({ length }) => length > 0)) {
    const features = new Features(constraints, posterior, cells === following);
    const globals = network.prepare(features.globals);
    for (const shortlist of shortlists(features, cells, random)) {
      yield* bestFirst(shortlist, (cell) => network.score(globals, features.of(cell)), random);
    }
  }
}

/** The cells where a ship may be, by kind. Sure hits work outwards from the hits so far, as a person's would. */
export function sortCells(
  { grid, hits }: Constraints,
  posterior: Posterior,
): Record<"sure" | "following" | "hunting", number[]> {
  const [sure, following, hunting]: [number[], number[], number[]] = [[], [], []];
  for (let cell = 0; cell < posterior.chance.length; cell++) {
    const wounded = read(posterior.wounded, cell);
    if (wounded > CERTAIN && grid.beside[cell]?.some((other) => hits[other])) sure.unshift(cell);
    else if (wounded > CERTAIN) sure.push(cell);
    else if (wounded >= WORTH_FOLLOWING) following.push(cell);
    else if (read(posterior.chance, cell) > 0) hunting.push(cell);
  }
  return { sure, following, hunting };
}

export function* shortlists(
  features: Features,
  cells: readonly number[],
  random: Random,
): Generator<number[], undefined> {
  const waiting = bestFirst(cells, (cell) => features.heuristicScore(cell), random);
  while (waiting.length > 0) yield waiting.splice(0, SHORTLIST);
}

function bestFirst(cells: readonly number[], score: (cell: number) => number, random: Random): number[] {
  return cells
    .map((cell) => ({ cell, score: score(cell) + TIE * random.float() }))
    .sort((a, b) => b.score - a.score)
    .map(({ cell }) => cell);
}
