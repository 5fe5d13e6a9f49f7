import { expect, it } from "vitest";
import { DAY_MS, HOUR_MS } from "../core/time.ts";
import { clockTime } from "./flags.ts";

it.each([
  ["30", 30_000],
  ["86,400", DAY_MS],
  ["5 min", 300_000],
  ["12h", 12 * HOUR_MS],
  ["3d", 3 * DAY_MS],
  ["7 Days", 7 * DAY_MS],
])("reads --clock %s", (text, ms) => {
  expect(clockTime(1)(text)).toBe(ms);
});

it.each(["0", "8d", "604801", "1.5h", "d", "3 weeks", "500ms", "-1d"])(
  "refuses --clock %s, in days",
  (text) => {
    expect(() => clockTime(1)(text)).toThrow("--clock must be from 1 second to 7 days");
  },
);
