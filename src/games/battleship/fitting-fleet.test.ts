import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { seededRandom } from "../../core/random.ts";
import { fitFleet } from "./fitting-fleet.ts";
import { rules } from "./rules.ts";

test("every fleet that fits is about as likely as the next", () => {
  const config = rules.configure({ size: 5, fleet: "3", announce: "sunk" }).value;
  const shots = [
    { square: "c3", result: "hit" },
    { square: "c2", result: "miss" },
  ];
  const random = seededRandom("even");
  const counts = {};
  for (const _ of range(2000)) {
    const squares = fitFleet(config, shots, random)[0].squares.join();
    counts[squares] = (counts[squares] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(["a3,b3,c3", "b3,c3,d3", "c3,c4,c5", "c3,d3,e3"]);
  for (const count of Object.values(counts)) expect(Math.abs(count - 500)).toBeLessThan(70);
});

test("shots that no fleet fits give none", () => {
  const config = rules.configure({ size: 5, fleet: "2", announce: "sunk" }).value;
  const shots = ["a1", "e5"].map((square) => ({ square, result: "hit" }));
  expect(fitFleet(config, shots, seededRandom("none"))).toBeUndefined();
});
