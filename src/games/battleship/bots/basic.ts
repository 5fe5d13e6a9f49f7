/** The three opponents that place their fleets at random and judge each shot on its own. */
import type { Briefing, Level } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import { pickBest, sample } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { formatAims, openAims, targetsOf } from "../aims.ts";
import { Grid } from "../grid.ts";
import { completeFleet } from "../layout.ts";
import { formatShips } from "../placement.ts";
import type { Aim, Battleship, BattleshipView } from "../types.ts";
import { type Chart, readChart } from "./chart.ts";

/** How many times likelier `hard` thinks a berth for each open hit that it would explain. */
const WOUND_WEIGHT = 30;

type Gunner = (view: BattleshipView) => Aim[];

function level(style: string, makeGunner: (briefing: Briefing<Battleship>) => Gunner): Level<Battleship> {
  return {
    style,
    create(briefing) {
      const { config, seats, random } = briefing;
      const gunner = makeGunner(briefing);
      return {
        move: ({ view }) =>
          view.phase === "place"
            ? formatShips(unwrap(completeFleet(config, [], random)))
            : formatAims(gunner(view), seats),
      };
    },
  };
}

/** Draws squares until it finds untried ones, which is quicker than listing them for a single shot. */
function randomGunner({ config, seat, random }: Briefing<Battleship>): Gunner {
  const { squares } = Grid.of(config.size);
  return (view) => {
    if (view.shots > 1) return sample(random, openAims({ config, seat, view }), view.shots);
    const targets = targetsOf(view.oceans, seat);
    for (;;) {
      const drawn = random.int(targets.length * squares.length);
      const target = at(targets, drawn % targets.length);
      const square = at(squares, Math.floor(drawn / targets.length));
      if (!at(view.oceans, target).shots.some((shot) => shot.square === square)) return [{ target, square }];
    }
  };
}

/** Fires at the untried squares with the highest scores, in whichever oceans they are. */
function scoringGunner(
  scoreCells: (chart: Chart) => ArrayLike<number>,
): (briefing: Briefing<Battleship>) => Gunner {
  return ({ config, seat, random }) =>
    (view) => {
      const grid = Grid.of(config.size);
      const scores = view.oceans.map((ocean, target) =>
        target === seat ? [] : scoreCells(readChart(config, ocean)),
      );
      const open = new Set(openAims({ config, seat, view }));
      const aims: Aim[] = [];
      while (aims.length < view.shots) {
        const best = pickBest(random, open, ({ target, square }) =>
          at(at(scores, target), grid.cell(square)),
        );
        open.delete(best);
        aims.push(best);
      }
      return aims;
    };
}

/** Best is to extend a line of hits, then to try beside a hit, then to hunt on a chequered pattern. */
function huntAndTarget({ grid, afloat, blocked, wounds }: Chart): number[] {
  const spacing = Math.min(...afloat.map(({ length }) => length));
  return grid.beside.map((neighbours, cell) => {
    if (blocked.has(cell)) return 0;
    const hits = neighbours.filter((other) => wounds.has(other));
    const inLine = hits.some((hit) => {
      const beyond = 2 * hit - cell;
      return (
        at(grid.beside, hit).includes(beyond) && wounds.has(beyond) && wounds.get(beyond) === wounds.get(hit)
      );
    });
    if (hits.length > 0) return inLine ? 4 : 3;
    return (grid.x(cell) + grid.y(cell)) % spacing === 0 ? 2 : 1;
  });
}

/** For each cell, the share of each ship's possible berths that cover it, added up over the ships. */
function density({ grid, afloat, blocked, wounds }: Chart): Float64Array {
  const scores = new Float64Array(grid.squares.length);
  const owners = [...wounds.values()];
  for (const { ship, length } of afloat) {
    const named = owners.filter((owner) => owner === ship).length;
    const berths = grid
      .berths(length)
      .filter(
        (berth) =>
          berth.every((cell) => !blocked.has(cell) && (wounds.get(cell) ?? ship) === ship) &&
          (named === 0 || berth.filter((cell) => wounds.get(cell) === ship).length === named),
      );
    const weights = berths.map((berth) => {
      const covered = berth.filter((cell) => wounds.has(cell)).length;
      return covered === length ? 0 : WOUND_WEIGHT ** covered;
    });
    const total = weights.reduce((all, weight) => all + weight, Number.MIN_VALUE);
    for (const [index, berth] of berths.entries()) {
      for (const cell of berth) scores[cell] = at(scores, cell) + at(weights, index) / total;
    }
  }
  return scores;
}

export const easy = level("fires at random", randomGunner);
export const medium = level("hunts on a pattern, then finishes a hit ship", scoringGunner(huntAndTarget));
export const hard = level("fires where most placements fit", scoringGunner(density));
