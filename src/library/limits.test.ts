/** What is too large is refused for its size, before any work that its size would make slow. */
import { expect, it, vi } from "vitest";
import { createMatch, games, readRecord } from "./index.ts";

const HEADER = createMatch("rps").value.record();
const LONG = "a,".repeat(70_000);

it.each([
  ["brackets", "[".repeat(1e6), /^line 1: .*limit of 100 levels/],
  [
    "a deep field",
    `${HEADER}{"type":"later","x":${"[".repeat(500)}${"]".repeat(500)}}`,
    /^line 2: .*100 levels/,
  ],
  ["a wide field", `{"format":1,"players":[${"0,".repeat(1e6)}0]}`, /^line 1: .*limit of 100,000 values/],
])("refuses a record of %s without parsing it", (_, text, reason) => {
  const parse = vi.spyOn(JSON, "parse");
  const { message } = readRecord(text);
  const longest = Math.max(...parse.mock.calls.map(([json]) => json.length));
  parse.mockRestore();
  expect([message, longest < 1000]).toEqual([expect.stringMatching(reason), true]);
});

it("takes brackets and commas in a string for text, however many", () => {
  const comment = JSON.stringify({ type: "later", text: '\\"[{,'.repeat(200_000) });
  expect(readRecord(`${HEADER}${comment}`).ok).toBe(true);
});

it.each(games)("refuses a move of $title that is longer than a line", ({ id }) => {
  const match = createMatch(id).value;
  expect(match.play(match.toMove[0], LONG).message).toContain("128 KiB");
  const line = JSON.stringify({ step: match.step, seat: "chance", move: LONG });
  expect(readRecord(`${match.record()}${line}`).message).toContain("128 KiB");
});

it.each([
  ["rps", { config: { options: LONG } }, "128 KiB"],
  ["battleship", { config: { fleet: LONG } }, "128 KiB"],
  ["rps", { config: { options: ["a", "b", LONG] } }, "64 characters"],
  ["rps", { players: [{ name: LONG }, { name: "Bob" }] }, "64 characters"],
])("names the limit that a match of %s passes, in case %#", (id, options, limit) => {
  expect(createMatch(id, options).message).toContain(limit);
});
