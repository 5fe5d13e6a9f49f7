/** What the shots so far say about one ocean, in the terms that `medium` and `hard` think in. */
import { at } from "../../../core/lists.ts";
import { type Berth, Grid } from "../grid.ts";
import type { BattleshipConfig, Ocean, ShipClass } from "../types.ts";

export interface Chart {
  readonly grid: Grid;
  readonly afloat: readonly ShipClass[];
  /** Cells where no ship that is afloat can be: misses, wrecks and, without touching, their shores. */
  readonly blocked: ReadonlySet<number>;
  /** Hits that no sinking has explained, each with its ship if that was named. */
  readonly wounds: ReadonlyMap<number, string | undefined>;
}

export function readChart(config: BattleshipConfig, ocean: Ocean): Chart {
  const grid = Grid.of(config.size);
  const blocked = new Set<number>();
  const wounds = new Map<number, string | undefined>();
  for (const { square, result, ship } of ocean.shots) {
    const cell = grid.cell(square);
    if (result === "miss") blocked.add(cell);
    else wounds.set(cell, ship);
    if (result !== "sunk") continue;
    const length = config.fleet.find((each) => each.ship === ship)?.length ?? 1;
    const couldBeWreck = (berth: Berth): boolean =>
      berth.includes(cell) && berth.every((part) => wounds.has(part) && (wounds.get(part) ?? ship) === ship);
    // Where hits are not named, several berths may fit. Only the cells that all of them share are sure.
    const wrecks = grid.berths(length).filter(couldBeWreck);
    for (const part of (wrecks[0] ?? [cell]).filter((each) =>
      wrecks.every((wreck) => wreck.includes(each)),
    )) {
      wounds.delete(part);
      blocked.add(part);
      if (!config.touch) for (const shore of at(grid.around, part)) blocked.add(shore);
    }
  }
  return { grid, afloat: config.fleet.filter(({ ship }) => ocean.afloat.includes(ship)), blocked, wounds };
}
