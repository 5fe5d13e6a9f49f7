/** The daily boards and their rival. The same dice must give the same board in every release. */
import type { Challenges, Dice } from "../../../core/daily.ts";
import { at, range } from "../../../core/lists.ts";
import { distance, isOnBoard, POINTS, sameCell, stepFrom } from "../board.ts";
import type { Direction, GoldenRush, GoldenRushView } from "../types.ts";
import pars from "./pars.json";

const SIZE = 8;
/** Every mine holds the same 600 points, so that one day's score compares with another's. */
const CONTENTS = { start: 2, diamond: 2, gold: 4, silver: 6, bronze: 8 };
/** The rival takes the first of equally good steps. */
const PREFERENCE: readonly Direction[] = ["up", "down", "left", "right"];

function dealMine(dice: Dice): string {
  const free = range(SIZE * SIZE);
  const draw = (): string => {
    const cell = at(free.splice(dice(`cell ${free.length}`, free.length), 1), 0);
    return `${cell % SIZE},${Math.floor(cell / SIZE)}`;
  };
  const groups = Object.entries(CONTENTS).map(([name, count]) => [name, ...range(count).map(draw)].join(" "));
  return ["first 0", ...groups].join("; ");
}

/** Heads for the resource with the most points for each step to it; of equals, the first in reading order. */
function rivalStep({ players, resources }: GoldenRushView): Direction {
  const [person, own] = [at(players, 0), at(players, 1)];
  const goal = resources
    .toSorted((a, b) => a.y - b.y || a.x - b.x)
    .reduce((best, each) =>
      POINTS[each.kind] * distance(own, best) > POINTS[best.kind] * distance(own, each) ? each : best,
    );
  const left = (step: Direction): number => distance(stepFrom(own, step), goal);
  return PREFERENCE.filter(
    (step) => isOnBoard(SIZE, stepFrom(own, step)) && !sameCell(stepFrom(own, step), person),
  ).reduce((best, step) => (left(step) < left(best) ? step : best));
}

export const challenges: Challenges<GoldenRush> = {
  pars,
  create: (dice) => ({ deal: dealMine(dice), rival: () => ({ move: ({ view }) => rivalStep(view) }) }),
  // The steps between finds are left out, as they would give the route away.
  trace: (events) =>
    events
      .flatMap((event) => (event.type === "move" && event.seat === 0 && event.collected) || [])
      .sort((a, b) => POINTS[b] - POINTS[a])
      .map((kind) => kind.charAt(0).toUpperCase())
      .join(""),
  legend: "D diamond, G gold, S silver, B bronze",
};
