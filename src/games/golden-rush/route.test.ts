import { expect, test } from "vitest";
import { routeTo } from "./route.ts";
import type { Cell, Resource } from "./types.ts";

function route(rival: Cell, goal: Cell, resources: Resource[] = []) {
  const players = [{ x: 0, y: 0 }, rival].map((cell) => ({ ...cell, points: 0, total: 0, rounds: 0 }));
  const view = { round: 1, idle: 0, players, resources };
  return routeTo({ config: { size: 5, mirror: false }, seat: 0, view }, goal);
}

test("a route goes round the rival", () => {
  expect(route({ x: 1, y: 0 }, { x: 2, y: 0 })).toEqual(["down", "right", "right", "up"]);
});

test("of the shortest routes, it takes the richest", () => {
  const resources: Resource[] = [
    { x: 0, y: 1, kind: "bronze" },
    { x: 1, y: 0, kind: "gold" },
  ];
  expect(route({ x: 4, y: 4 }, { x: 1, y: 1 }, resources)).toEqual(["right", "down"]);
});

test("there is none to where either adventurer stands", () => {
  expect(route({ x: 3, y: 3 }, { x: 3, y: 3 })).toEqual([]);
  expect(route({ x: 3, y: 3 }, { x: 0, y: 0 })).toEqual([]);
});
