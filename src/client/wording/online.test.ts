import { expect, it } from "vitest";
import { DAY_MS, HOUR_MS } from "../../core/time.ts";
import { describeClock } from "./online.ts";
import { describeDuration } from "./seats.ts";

it.each([
  [100, "1 second", "0:01"],
  [45_000, "45 seconds", "0:45"],
  [90_000, "1 minute 30 seconds", "1:30"],
  [600_000, "10 minutes", "10:00"],
  [HOUR_MS + 5_000, "1 hour", "1:00:05"],
  [DAY_MS - 1_000, "23 hours 59 minutes", "23:59:59"],
  [DAY_MS, "1 day", "1 day"],
  [3 * DAY_MS - 5, "3 days", "3 days"],
  [3 * DAY_MS - 5_000, "2 days 23 hours", "2 days 23 h"],
  [28 * DAY_MS, "28 days", "28 days"],
])("says %i ms as %s, and shows it on a clock as %s", (ms, words, clock) => {
  expect([describeDuration(ms), describeClock({ online: { deadline: ms } }, 0)]).toEqual([words, clock]);
});
