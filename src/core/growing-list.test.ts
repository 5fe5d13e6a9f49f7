import { expect, test } from "vitest";
import { GrowingList } from "./growing-list.ts";

test("a list, its clone and the clone's clone each go their own way", () => {
  const first = new GrowingList();
  first.push("a");
  const second = first.clone();
  second.push("b");
  const third = second.clone();
  first.truncate(0);
  for (const [index, list] of [first, second, third].entries()) list.push(index);
  expect([first, second, third].map(({ items }) => items.join(""))).toEqual(["0", "ab1", "ab2"]);
});
