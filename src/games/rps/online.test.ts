import { expect, it } from "vitest";
import { configureOnline } from "./online.ts";
import { wording } from "./wording.ts";

it.each([
  [{}, 10],
  [{ throws: null }, 10],
  [{ firstTo: 3 }, 10],
  [{ firstTo: 3, throws: null }, 10_000],
  [{ throws: 10_000 }, 10_000],
])("gives %j a last throw", (raw, throws) => {
  expect(configureOnline(raw)).toMatchObject({ value: { throws } });
});

it.each([
  [{}, "classic, 10 throws"],
  [{ firstTo: 1, throws: null }, "classic, first to 1 win"],
  [{ firstTo: 3 }, "classic, first to 3 wins, at most 10 throws"],
])("invites to %j as %j", (raw, words) => {
  expect(wording.variant(configureOnline(raw).value)).toBe(words);
});

it.each([{ throws: 10_001 }, { firstTo: 10_001 }])("refuses %j", (raw) => {
  expect(configureOnline(raw)).toMatchObject({ code: "limit" });
});
