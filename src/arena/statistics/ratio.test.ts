import { expect, test } from "vitest";
import { Mean } from "../../../bench/statistics.ts";
import { Ratio } from "./ratio.ts";

test("with samples of one size, it is a mean with its standard error", () => {
  const [ratio, mean] = [new Ratio(), new Mean()];
  for (const amount of [31, 40, 28, 35, 52]) {
    ratio.add(amount, 2);
    mean.add(amount / 2);
  }
  expect(ratio.value).toBeCloseTo(mean.value, 10);
  expect(ratio.error).toBeCloseTo(mean.error, 10);
});

test("it claims nothing that it has too few samples for", () => {
  const ratio = new Ratio();
  ratio.add(0, 0);
  expect(ratio.value).toBeUndefined();
  ratio.add(3, 4);
  expect([ratio.value, ratio.error]).toEqual([0.75, undefined]);
});
