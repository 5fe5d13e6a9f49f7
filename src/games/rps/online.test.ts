import { expect, it } from "vitest";
import { configureOnline } from "./online.ts";

it.each([
  [{}, 10],
  [{ throws: null }, 10],
  [{ firstTo: 3 }, 10],
  [{ firstTo: 3, throws: null }, 10_000],
  [{ throws: 10_000 }, 10_000],
])("gives %j a last throw", (raw, throws) => {
  expect(configureOnline(raw)).toMatchObject({ value: { throws } });
});

it.each([{ throws: 10_001 }, { firstTo: 10_001 }])("refuses %j", (raw) => {
  expect(configureOnline(raw)).toMatchObject({ code: "limit" });
});
