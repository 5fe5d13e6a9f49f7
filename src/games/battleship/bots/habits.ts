/** A person's habits in hiding ships: how much likelier than chance they are to choose a site with each trait. */
import type { Grid } from "../grid.ts";
import type { Chart } from "./chart.ts";
import { read } from "./numbers.ts";
import type { Leaning } from "./odds.ts";
import type { Site } from "./sites.ts";

/** Plain data, kept between matches. */
export interface Habits {
  /** For each trait, a multiplier for each of its kinds. */
  readonly ratios: readonly (readonly number[])[];
  /** How many past fleets used each site, by `siteKey`, in oceans of the size now played. */
  readonly used: Readonly<Record<string, number>>;
}

/** How many kinds each trait has, in the order of `traitsOf`. */
export const TRAIT_KINDS = [4, 3, 2, 4, 3];

/** Bounds on a multiplier: no habit rules a site out, whatever a `start` message claims. */
const LEAST_RATIO = 0.001;
const MOST_RATIO = 1000;

export function siteKey({ cells }: Site): string {
  return `${cells[0]}-${cells[cells.length - 1]}`;
}

/** A site's kind under each trait. `ships` is above 0 on the cells of other ships; `uses` counts its past use. */
export function traitsOf(grid: Grid, site: Site, ships: Float64Array, uses: number): number[] {
  const [first, last] = [site.cells[0] as number, site.cells[site.cells.length - 1] as number];
  const [left, top, right, bottom] = [grid.x(first), grid.y(first), grid.x(last), grid.y(last)];
  const far = grid.size - 1;
  const [fromSide, fromTop] = [Math.min(left, far - right), Math.min(top, far - bottom)];
  const [abeam, ahead] = site.across ? [fromTop, fromSide] : [fromSide, fromTop];
  // Along the rim, with an end on it, one square in from it, or further in.
  const depth = abeam === 0 ? 0 : ahead === 0 ? 1 : Math.min(abeam, ahead, 2) + 1;
  // Touching no ship, one at a corner, or one along a side.
  let contact = 0;
  for (let y = Math.max(top - 1, 0); y <= Math.min(bottom + 1, far); y++) {
    for (let x = Math.max(left - 1, 0); x <= Math.min(right + 1, far); x++) {
      const inLine = Number(x >= left && x <= right) + Number(y >= top && y <= bottom);
      if (inLine < 2 && read(ships, y * grid.size + x) > 0) contact = Math.max(contact, inLine + 1);
    }
  }
  const quarter = Number(left + right > far) + 2 * Number(top + bottom > far);
  return [depth, contact, Number(site.across), quarter, Math.min(uses, 2)];
}

export function weightOf(ratios: Habits["ratios"], traits: readonly number[]): number {
  let weight = 1;
  for (let trait = 0; trait < traits.length; trait++) weight *= ratios[trait]?.[traits[trait] as number] ?? 1;
  return weight;
}

/** Reads habits from a `start` message, where they may be missing or anything at all. */
export function parseHabits(raw: unknown): Habits | undefined {
  const { ratios, used } = (raw ?? {}) as { ratios?: unknown; used?: unknown };
  if (!Array.isArray(ratios)) return undefined;
  const ratioOf = (given: unknown): number =>
    typeof given === "number" && given > 0 ? Math.min(Math.max(given, LEAST_RATIO), MOST_RATIO) : 1;
  return {
    ratios: TRAIT_KINDS.map((kinds, trait) =>
      Array.from({ length: kinds }, (_, kind) => ratioOf(ratios[trait]?.[kind])),
    ),
    used: Object.fromEntries(Object.entries(used ?? {}).filter(([, uses]) => Number.isInteger(uses))),
  };
}

export function leaningOf({ ratios, used }: Habits, { grid, hits }: Chart): Leaning {
  const known = new Map<Site, number>();
  return (site) => {
    const weight = known.get(site) ?? weightOf(ratios, traitsOf(grid, site, hits, used[siteKey(site)] ?? 0));
    known.set(site, weight);
    return weight;
  };
}
