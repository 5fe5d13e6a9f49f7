import { expect, test } from "vitest";
import { keysFor } from "./option-keys.ts";

test.each([
  ["Rock,paper,scissors,spock,lizard", "r1 p2 s3 4 l5"],
  ["queen,mouse,ёж", "1 2 ё3"],
  ["3,1,2", "3 1 2"],
  ["10,2,rock", undefined],
  ["a,b,c,d,f,g,h,j,k,l,n", undefined],
])("the keys of %s are %s", (options, keys) => {
  expect(
    keysFor(options.split(","))
      ?.map((each) => each.join(""))
      .join(" "),
  ).toBe(keys);
});
