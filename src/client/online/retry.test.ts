import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { done, refuse } from "../../core/result.ts";
import { retrying } from "./retry.ts";

const [AWAY, BUSY, FULL] = [refuse("unreachable", "Away."), refuse("rate", "Busy."), refuse("full", "Full.")];

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

it.each([done, FULL])("pauses longer each time, reports each reason once, and stops at %o", async (last) => {
  const [results, times, reported] = [[AWAY, AWAY, AWAY, BUSY, BUSY, last], [], []];
  const attempt = async () => results[times.push(Date.now()) - 1];
  const result = retrying(attempt, new AbortController().signal, (refusal) => reported.push(refusal));
  await vi.runAllTimersAsync();
  expect(await result).toBe(last);
  expect(times).toEqual([0, 250, 750, 1_750, 3_750, 5_750]);
  expect(reported).toEqual([AWAY, BUSY]);
});

it("makes no more attempts once the signal aborts, and leaves no timer running", async () => {
  const [stop, attempt] = [new AbortController(), vi.fn(async () => AWAY)];
  const result = retrying(attempt, stop.signal);
  await vi.advanceTimersByTimeAsync(100);
  stop.abort();
  expect(await result).toBe(AWAY);
  expect([attempt.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});
