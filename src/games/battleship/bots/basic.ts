/** The three opponents that place their fleets at random and judge each shot on its own. */
import type { BotContext, Level } from "../../../core/game.ts";
import { at, sum } from "../../../core/lists.ts";
import { pickBest, sample } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { formatAims, isTried, openAims, targetsOf } from "../aims.ts";
import { Grid } from "../grid.ts";
import { completeFleet } from "../layout.ts";
import { formatShips } from "../placement.ts";
import type { Aim, Battleship, BattleshipConfig, BattleshipView } from "../types.ts";
import { type Constraints, constraintsOf } from "./constraints.ts";
import { zeros } from "./numbers.ts";
import { addOver, sumOver } from "./placements.ts";

/** `hard` multiplies a placement's weight by this for each wound that it covers. */
const WOUND_WEIGHT = 30;

type ShotPolicy = (view: BattleshipView) => Aim[];

function level(
  style: string,
  makePolicy: (context: BotContext<Battleship>) => ShotPolicy,
): Level<Battleship> {
  return {
    style,
    create(context) {
      const { config, seats, random } = context;
      const policy = makePolicy(context);
      return {
        move: ({ view }) =>
          view.phase === "place"
            ? formatShips(unwrap(completeFleet(config, [], random)))
            : formatAims(policy(view), seats),
      };
    },
  };
}

/** Draws squares until it finds untried ones, which is quicker than listing them for a single shot. */
function randomPolicy({ config, seat, random }: BotContext<Battleship>): ShotPolicy {
  const { squares } = Grid.of(config.size);
  return (view) => {
    if (view.shots > 1) return sample(random, openAims({ config, seat, view }), view.shots);
    const targets = targetsOf(view.oceans, seat);
    for (;;) {
      const drawn = random.int(targets.length * squares.length);
      const target = at(targets, drawn % targets.length);
      const square = at(squares, Math.floor(drawn / targets.length));
      if (!isTried(at(view.oceans, target), square)) return [{ target, square }];
    }
  };
}

/** Fires at the untried squares with the highest scores, in whichever oceans they are. */
function greedyPolicy(
  scoreCells: (constraints: Constraints, config: BattleshipConfig) => ArrayLike<number>,
): (context: BotContext<Battleship>) => ShotPolicy {
  return ({ config, seat, random }) =>
    (view) => {
      const grid = Grid.of(config.size);
      const scores = view.oceans.map(({ afloat, shots }, target) =>
        target === seat || afloat.length === 0 ? [] : scoreCells(constraintsOf(config, shots), config),
      );
      const scoreOf = ({ target, square }: Aim): number => at(at(scores, target), grid.cell(square));
      const open = openAims({ config, seat, view });
      if (view.shots === 1) return [pickBest(random, open, scoreOf)];
      return sample(random, open)
        .sort((a, b) => scoreOf(b) - scoreOf(a))
        .slice(0, view.shots);
    };
}

/**
 * Prefers to extend a line of hits, then to fire beside a hit, then any square. It checks where ships can
 * still fit only when they may not touch, because that rule makes many squares obviously empty.
 */
function huntAndTarget(constraints: Constraints, { touch }: BattleshipConfig): number[] {
  const { grid, hits, groups } = constraints;
  const fits = touch ? undefined : density(constraints);
  const wounds = new Set<number>();
  for (const { cells } of groups.flatMap(({ sunk, struck }) => (sunk ? [] : struck))) {
    for (const cell of cells) if (hits[cell]) wounds.add(cell);
  }
  return grid.beside.map((neighbours, cell) => {
    if (fits?.[cell] === 0) return 0;
    const beside = neighbours.filter((other) => wounds.has(other));
    const inLine = beside.some(
      (hit) => wounds.has(2 * hit - cell) && at(grid.beside, hit).includes(2 * hit - cell),
    );
    return inLine ? 3 : beside.length > 0 ? 2 : 1;
  });
}

/**
 * The probability density: for each cell, the share of each ship's placements that cover it, summed over the
 * ships.
 */
function density({ tried, groups }: Constraints): Float64Array {
  const scores = zeros(tried.length);
  for (const { count, struck, clear } of groups) {
    const weights = struck.map((placement) => WOUND_WEIGHT ** sumOver(tried, placement));
    const share = count / (clear.length + sum(weights));
    for (const placement of clear) addOver(scores, placement, share);
    for (const [index, placement] of struck.entries()) addOver(scores, placement, share * at(weights, index));
  }
  return scores;
}

export const easy = level("fires at random", randomPolicy);
export const medium = level("hunts at random, then finishes a hit ship", greedyPolicy(huntAndTarget));
export const hard = level("fires where most placements fit", greedyPolicy(density));
