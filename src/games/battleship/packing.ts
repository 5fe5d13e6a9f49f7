/** Backtracking search for a layout in an ocean too crowded for random sampling. */
import { at, range, sum } from "../../core/lists.ts";
import { type Berth, Grid } from "./grid.ts";
import type { Waters } from "./types.ts";

/** Cells looked at before the search gives up, which takes a few hundredths of a second. */
const WORK_LIMIT = 3_000_000;

/**
 * Finds a berth for each length, clear of the berths that are `taken`, or says whether there is surely none.
 * It covers the first free cell with some ship or leaves it empty, and backtracks when more cells are empty
 * than the fleet can spare. Where ships may not touch, each gets a margin along its right and lower sides, in
 * an ocean one cell larger, which reduces it to the same problem.
 */
export function pack(
  { size, touch }: Pick<Waters, "size" | "touch">,
  lengths: readonly number[],
  taken: readonly Berth[] = [],
): Berth[] | "impossible" | "too-hard" {
  const grid = Grid.of(size);
  const margin = touch ? 0 : 1;
  const side = size + margin;
  const filled = new Uint8Array(side * side);
  const footprint = (berth: Berth): number[] => {
    const [first, last] = [at(berth, 0), at(berth, berth.length - 1)];
    const spots: number[] = [];
    for (let y = grid.y(first); y <= grid.y(last) + margin; y++) {
      for (let x = grid.x(first); x <= grid.x(last) + margin; x++) spots.push(y * side + x);
    }
    return spots;
  };
  for (const spot of taken.flatMap(footprint)) filled[spot] = 1;

  const waiting = new Map<number, number>();
  for (const length of lengths.toSorted((a, b) => b - a)) waiting.set(length, (waiting.get(length) ?? 0) + 1);
  const choicesAt = range(side * side).map((): { berth: Berth; spots: number[] }[] => []);
  for (const berth of [...waiting.keys()].flatMap((length) => grid.berths(length))) {
    const spots = footprint(berth);
    choicesAt[at(spots, 0)]?.push({ berth, spots });
  }

  const chosen: Berth[] = [];
  let work = 0;
  const fillFrom = (from: number, spare: number): boolean => {
    if (chosen.length === lengths.length) return true;
    const first = filled.indexOf(0, from);
    if (first < 0 || spare < 0 || work > WORK_LIMIT) return false;
    for (const { berth, spots } of choicesAt[first] ?? []) {
      const count = waiting.get(berth.length) ?? 0;
      work += spots.length;
      if (count === 0 || spots.some((spot) => filled[spot])) continue;
      for (const spot of spots) filled[spot] = 1;
      waiting.set(berth.length, count - 1);
      chosen.push(berth);
      if (fillFrom(first + 1, spare)) return true;
      chosen.pop();
      waiting.set(berth.length, count);
      for (const spot of spots) filled[spot] = 0;
    }
    work++;
    return fillFrom(first + 1, spare - 1);
  };

  const needed = sum(lengths.map((length) => (length + margin) * (1 + margin)));
  if (!fillFrom(0, filled.length - sum(filled) - needed))
    return work > WORK_LIMIT ? "too-hard" : "impossible";
  return lengths.flatMap((length) =>
    chosen.splice(
      chosen.findIndex((berth) => berth.length === length),
      1,
    ),
  );
}
