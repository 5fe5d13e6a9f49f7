import { expect, test } from "vitest";
import { matching } from "./options.ts";

test("a whole name comes before the names that start with it, and those before the rest", () => {
  expect(matching(["catfish", "Bobcat", "dog", "Cat"], " CAT")).toEqual(["Cat", "catfish", "Bobcat"]);
});
