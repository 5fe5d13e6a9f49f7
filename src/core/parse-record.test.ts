import { expect, it } from "vitest";
import { parseRecord } from "./parse-record.ts";
import { formatLines } from "./record.ts";
import { unwrap } from "./result.ts";

const BANNER = "\n> rushambo@1.0.0 start\n> node dist/cli/rushambo.js export\n\n";
const header = { format: 1, game: "rps", rules: 1, config: {}, players: [] };
const move = { step: 0, seat: 0, move: "rock" };

it("passes over npm's banner before the header, and still counts its lines", () => {
  const record = unwrap(parseRecord(BANNER + formatLines([header, move])));
  expect(record).toEqual({ header, entries: [move], lineNumbers: [5, 6] });
});

it("takes the same lines after the header for a fault", () => {
  expect(unwrap(parseRecord(formatLines([header]) + BANNER)).fault?.message).toContain("line 3:");
});
