/** Cells, steps and resources. */
import { at } from "../../core/lists.ts";
import type { Situation } from "../../core/rules.ts";
import type { Cell, Direction, GoldenRush, Kind, Resource } from "./types.ts";

export const POINTS: Readonly<Record<Kind, number>> = { diamond: 100, gold: 50, silver: 20, bronze: 10 };
export const KINDS = Object.keys(POINTS) as readonly Kind[];
export const DIRECTIONS: readonly Direction[] = ["up", "down", "left", "right"];

export function stepFrom({ x, y }: Cell, direction: Direction): Cell {
  switch (direction) {
    case "up":
      return { x, y: y - 1 };
    case "down":
      return { x, y: y + 1 };
    case "left":
      return { x: x - 1, y };
    case "right":
      return { x: x + 1, y };
  }
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isOnBoard(size: number, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < size && y < size;
}

/** What stands in the way of a step, if anything does. */
export function obstacle(
  { config, seat, view }: Situation<GoldenRush>,
  direction: Direction,
): "edge" | "rival" | undefined {
  const cell = stepFrom(at(view.players, seat), direction);
  if (!isOnBoard(config.size, cell)) return "edge";
  return sameCell(cell, at(view.players, 1 - seat)) ? "rival" : undefined;
}

/** Never empty: even a corner has two neighbours, and the rival blocks one at most. */
export function legalSteps(situation: Situation<GoldenRush>): Direction[] {
  return DIRECTIONS.filter((direction) => !obstacle(situation, direction));
}

/** The legal steps that end nearest to a cell. */
export function stepsTowards(situation: Situation<GoldenRush>, goal: Cell): Direction[] {
  const from = at(situation.view.players, situation.seat);
  const steps = legalSteps(situation);
  const left = (direction: Direction): number => distance(stepFrom(from, direction), goal);
  const least = Math.min(...steps.map(left));
  return steps.filter((direction) => left(direction) === least);
}

/** The cells that some steps visit, the starting one first. */
export function walk({ x, y }: Cell, steps: readonly Direction[]): Cell[] {
  const cells: Cell[] = [{ x, y }];
  for (const step of steps) cells.push(stepFrom(at(cells, cells.length - 1), step));
  return cells;
}

/** The resources that lie on some cells, in the order in which they are come upon. */
export function resourcesOn(cells: readonly Cell[], resources: readonly Resource[]): Resource[] {
  return [...new Set(cells.flatMap((cell) => resources.filter((resource) => sameCell(resource, cell))))];
}

/** The first of the most valuable. */
export function richest(resources: readonly Resource[]): Resource | undefined {
  return resources.toSorted((a, b) => POINTS[b.kind] - POINTS[a.kind])[0];
}

/** Of two at the same distance, the richer comes first. */
export function nearestFirst(from: Cell, resources: readonly Resource[]): Resource[] {
  return resources.toSorted(
    (a, b) => distance(from, a) - distance(from, b) || POINTS[b.kind] - POINTS[a.kind],
  );
}
