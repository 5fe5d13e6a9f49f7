import { expect, it } from "vitest";
import { configureOnline } from "./online.ts";
import { chosenThrows, wording } from "./wording.ts";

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
  [{}, "classic, 10 throws", 10],
  [{ firstTo: 1, throws: null }, "classic, first to 1 win", null],
  [{ firstTo: 3 }, "classic, first to 3 wins, at most 10 throws", 10],
])("invites to %j as %j, and counts its throws towards %j", (raw, words, most) => {
  const config = configureOnline(raw).value;
  expect([wording.variant(config), chosenThrows(config)]).toEqual([words, most]);
});

it.each([{ throws: 10_001 }, { firstTo: 10_001 }])("refuses %j", (raw) => {
  expect(configureOnline(raw)).toMatchObject({ code: "limit" });
});
