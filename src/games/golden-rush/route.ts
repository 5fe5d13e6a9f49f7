/** The way to a cell that a person has pointed at. */

import { at } from "../../core/lists.ts";
import type { Situation } from "../../core/rules.ts";
import { listOf } from "../../core/text.ts";
import { DIRECTIONS, isOnBoard, POINTS, sameCell, stepFrom } from "./board.ts";
import type { Cell, Direction, GoldenRush } from "./types.ts";

interface Way {
  readonly end: Cell;
  readonly gain: number;
  readonly last?: { readonly from: Way; readonly direction: Direction };
}

function stepsOf(way: Way): Direction[] {
  return way.last ? [...stepsOf(way.last.from), way.last.direction] : [];
}

/** The shortest route round the rival that collects the most. Empty if there is no route, or the player is already there. */
export function routeTo({ config, seat, view }: Situation<GoldenRush>, goal: Cell): Direction[] {
  const key = ({ x, y }: Cell): number => y * config.size + x;
  const points = new Map(view.resources.map((resource) => [key(resource), POINTS[resource.kind]]));
  const reached = new Set(view.players.map(key));
  let ways: Way[] = [{ end: at(view.players, seat), gain: 0 }];
  while (ways.length > 0) {
    const arrived = ways.find(({ end }) => sameCell(end, goal));
    if (arrived) return stepsOf(arrived);
    const longer = new Map<number, Way>();
    for (const from of ways) {
      for (const direction of DIRECTIONS) {
        const end = stepFrom(from.end, direction);
        if (!isOnBoard(config.size, end) || reached.has(key(end))) continue;
        const gain = from.gain + (points.get(key(end)) ?? 0);
        if (gain > (longer.get(key(end))?.gain ?? -1))
          longer.set(key(end), { end, gain, last: { from, direction } });
      }
    }
    for (const cell of longer.keys()) reached.add(cell);
    ways = [...longer.values()];
  }
  return [];
}

/** `2 up and 1 left`. */
export function describeWay(from: Cell, { x, y }: Cell): string {
  const offsets = [
    ...(y === from.y ? [] : [`${Math.abs(y - from.y)} ${y < from.y ? "up" : "down"}`]),
    ...(x === from.x ? [] : [`${Math.abs(x - from.x)} ${x < from.x ? "left" : "right"}`]),
  ];
  return listOf(offsets);
}
