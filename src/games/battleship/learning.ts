import type { Encoding } from "../../core/learning.ts";
import { at, sum } from "../../core/lists.ts";
import { Grid } from "./grid.ts";
import type { Battleship, BattleshipConfig, Ocean } from "./types.ts";

const PLANES = { missed: 0, hit: 1, sunk: 2, aimedAt: 3 };

function hitsIn({ shots }: Ocean): number {
  let hits = 0;
  for (const { result } of shots) if (result !== "miss") hits++;
  return hits;
}

/** Four planes of the rival's ocean, and then whether each ship is afloat. The agent's own fleet is placed at random. */
export function learning({ size, fleet }: BattleshipConfig): Encoding<Battleship> {
  const grid = Grid.of(size);
  const plane = size * size;
  const fleetSquares = sum(fleet.map(({ length }) => length));
  return {
    actions: grid.squares,
    size: 4 * plane + fleet.length,
    observe({ seat, view, chosen }, observation) {
      const { shots, afloat } = at(view.oceans, 1 - seat);
      for (const { square, result, ship } of shots) {
        const isSunk = ship !== undefined && !afloat.includes(ship);
        const kind = result === "miss" ? PLANES.missed : isSunk ? PLANES.sunk : PLANES.hit;
        observation[kind * plane + grid.cell(square)] = 1;
      }
      for (const cell of chosen) observation[PLANES.aimedAt * plane + cell] = 1;
      for (const [index, { ship }] of fleet.entries())
        observation[4 * plane + index] = Number(afloat.includes(ship));
    },
    mask({ seat, view }, mask) {
      mask.fill(1);
      for (const { square } of at(view.oceans, 1 - seat).shots) mask[grid.cell(square)] = 0;
    },
    actionsInMove: ({ view }) => (view.phase === "place" ? 0 : view.shots),
    // With nobody firing back, only the misses tell one episode from another.
    score({ config, seat, view: { oceans } }) {
      const rival = at(oceans, 1 - seat);
      return (hitsIn(rival) - (config.solo ? rival.shots.length : hitsIn(at(oceans, seat)))) / fleetSquares;
    },
    short: { config: { solo: true }, seat: 0 },
  };
}
