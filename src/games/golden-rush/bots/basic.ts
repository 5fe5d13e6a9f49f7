/** The three opponents that look no further than the next resource. */
import type { Level } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import { pick, pickBest } from "../../../core/random.ts";
import type { Situation } from "../../../core/rules.ts";
import { distance, legalSteps, POINTS, sameCell, stepFrom, stepsTowards } from "../board.ts";
import type { Direction, GoldenRush, Resource } from "../types.ts";

/** `hard` adds this share of a resource's points for each one within `NEIGHBOURHOOD` steps of it. */
const NEIGHBOUR_SHARE = 0.3;
const NEIGHBOURHOOD = 2;
/** What is left of a resource's utility when the rival is nearer to it. */
const LOST_RACE_SHARE = 0.3;

type Utility = (resource: Resource, situation: Situation<GoldenRush>) => number;

/**
 * Walks to the resource of highest utility, by the step that collects most at once. A utility must grow with
 * each step towards its resource, whatever the rival does, or the bot could oscillate between two goals.
 */
function walker(style: string, utility: Utility): Level<GoldenRush> {
  return {
    style,
    create: ({ config, seat, random }) => ({
      move({ view }) {
        const situation = { config, seat, view };
        const goal = pickBest(random, view.resources, (resource) => utility(resource, situation));
        const collected = (direction: Direction): number => {
          const cell = stepFrom(at(view.players, seat), direction);
          const found = view.resources.find((resource) => sameCell(resource, cell));
          return found ? POINTS[found.kind] : 0;
        };
        return pickBest(random, stepsTowards(situation, goal), collected);
      },
    }),
  };
}

export const easy: Level<GoldenRush> = {
  style: "steps at random",
  create: ({ config, seat, random }) => ({
    move: ({ view }) => pick(random, legalSteps({ config, seat, view })),
  }),
};

export const medium = walker(
  "walks to the nearest resource",
  (resource, { seat, view }) => -distance(at(view.players, seat), resource),
);

export const hard = walker(
  "weighs value, distance, neighbours and who gets there first",
  (resource, { seat, view }) => {
    let worth = POINTS[resource.kind];
    for (const other of view.resources) {
      const apart = distance(resource, other);
      if (apart > 0 && apart <= NEIGHBOURHOOD) worth += (NEIGHBOUR_SHARE * POINTS[other.kind]) / apart;
    }
    const mine = distance(at(view.players, seat), resource);
    const theirs = distance(at(view.players, 1 - seat), resource);
    return (worth / mine) * (theirs < mine ? LOST_RACE_SHARE : 1);
  },
);
