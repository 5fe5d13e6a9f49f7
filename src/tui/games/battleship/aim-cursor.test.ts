import { expect, test } from "vitest";
import { aimedSquare, applyAimKey } from "./aim-cursor.ts";

test.each([
  [8, "b 4", "b4"],
  [8, "B 4 right", "c4"],
  [8, "l l j", "c2"],
  [8, "d 4 h", "c4"],
  [8, "d 4 h 7", "h7"],
  [8, "up left", "a1"],
  [26, "k 1 2", "k12"],
  [26, "z 2 6 backspace", "z2"],
  [8, "b - 7", "b7"],
  [8, "b 0 7", "b7"],
  [8, "7 B", "b7"],
  [8, "7 h", "h7"],
  [8, "7 b 3 c", "c3"],
  [8, "\u0441 3", /only looks Latin/],
  [8, "", /^Aim first/],
  [8, "b 4 c", /is not a square/],
  [8, "b 9", /off the ocean/],
  [8, "b 1 0", /off the ocean/],
  [8, "k 3", /off the ocean/],
  [8, "4", /is not a square/],
])("on an ocean of %i, the keys %j aim at %s", (size, keys, expected) => {
  const start = { cell: 0, isSet: false, typed: "" };
  const aimCursor = keys
    .split(" ")
    .filter(Boolean)
    .reduce((now, key) => applyAimKey(size, now, key), start);
  expect(aimedSquare(size, aimCursor)).toMatchObject(
    typeof expected === "string" ? { value: expected } : { message: expect.stringMatching(expected) },
  );
});
