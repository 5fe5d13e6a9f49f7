/** A position in the form that the searches want: cells and resources as small whole numbers. */
import { at } from "../../../core/lists.ts";
import type { Situation } from "../../../core/rules.ts";
import { distance, POINTS } from "../board.ts";
import { idleLimit } from "../rules.ts";
import type { Cell, GoldenRush, Resource } from "../types.ts";

/** A spot is a cell as one number. Rows are wider than any board, so a wall fits all round it. */
export type Spot = number;

const ROW_BITS = 5;
const ROW = 1 << ROW_BITS;
export const SPOTS = ROW * ROW;

/** What each of `DIRECTIONS` adds to a spot. */
export const STRIDES: readonly number[] = [-ROW, ROW, -1, 1];

/** What `Mine.contents` holds where there is no resource. */
export const EMPTY = -1;
export const WALL = -2;

export function spotOf({ x, y }: Cell): Spot {
  return (y + 1) * ROW + x + 1;
}

export function stepsBetween(a: Spot, b: Spot): number {
  return Math.abs((a >> ROW_BITS) - (b >> ROW_BITS)) + Math.abs((a & (ROW - 1)) - (b & (ROW - 1)));
}

export interface Mine {
  /** The adventurer who is to move, and the other one. */
  readonly own: Spot;
  readonly rival: Spot;
  /** By spot: a resource's number, `EMPTY` or `WALL`. */
  readonly contents: Int16Array;
  /** By resource, the most pressing first. */
  readonly spots: readonly Spot[];
  readonly points: readonly number[];
  /** Moves that may pass without a collection: from now, and after the next one. */
  readonly patience: number;
  readonly idleLimit: number;
}

/** Maps the position, keeping the `most` resources that are richest and nearest. */
export function survey({ config, seat, view }: Situation<GoldenRush>, most: number): Mine {
  const [own, rival] = [at(view.players, seat), at(view.players, 1 - seat)];
  const urgency = (resource: Resource): number =>
    POINTS[resource.kind] / Math.min(distance(own, resource), distance(rival, resource) + 2) ** 2;
  const kept = view.resources
    .map((resource) => ({ resource, urgency: urgency(resource) }))
    .sort((a, b) => b.urgency - a.urgency)
    .slice(0, most)
    .map(({ resource }) => resource);
  const contents = new Int16Array(SPOTS).fill(WALL);
  for (let y = 0; y < config.size; y++)
    contents.fill(EMPTY, spotOf({ x: 0, y }), spotOf({ x: config.size, y }));
  for (const [index, resource] of kept.entries()) contents[spotOf(resource)] = index;
  return {
    own: spotOf(own),
    rival: spotOf(rival),
    contents,
    spots: kept.map(spotOf),
    points: kept.map(({ kind }) => POINTS[kind]),
    patience: idleLimit(config) - view.idle,
    idleLimit: idleLimit(config),
  };
}
