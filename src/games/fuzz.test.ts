/** Our parsers meet damaged input: none may throw, and no refusal may carry a control character to a terminal. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { newMatch } from "../../test/support/match.ts";
import { builtInAgent } from "../core/agent.ts";
import { Match } from "../core/match.ts";
import { playOut } from "../core/play.ts";
import { formatRecord } from "../core/record.ts";
import { unwrap } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { games } from "./index.ts";
import { readMatch } from "./read-match.ts";

/** `FUZZ_RUNS=100000` makes a long run of it. */
const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

const scrap = fc.oneof(
  fc.string({ unit: "binary", maxLength: 4 }),
  fc.constantFrom(
    "",
    " ",
    ",",
    ";",
    ":",
    "-",
    "0",
    "9",
    "99999999999999999999",
    "-1",
    "null",
    "[]",
    "{}",
    '"',
    "\n",
    "\\u001b",
    "\x1b",
    "__proto__",
  ),
);

/** A good text with a few pieces cut out or put in. */
function damaged(text: string) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(4), scrap);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((result, [at, cut, added]) => result.slice(0, at) + added + result.slice(at + cut), text),
    );
}

function expectClean(result) {
  if (result.ok) return;
  expect(result.message).toBe(printable(result.message));
  expect(result.message).toMatch(/^.{10,600}$/s);
}

describe.each(games)("$id", async (game) => {
  const { header } = newMatch(game, { throws: 5, size: 5, fleet: "3,2" });
  const played = await playOut(
    game,
    header,
    [builtInAgent(game, "easy"), builtInAgent(game, "easy")],
    "fuzz",
  );

  it("reads or refuses any move, chance's included", () => {
    const attempt = fc
      .nat(Math.min(8, played.entries.length - 2))
      .chain((index) => fc.tuple(fc.constant(index), damaged(played.entries[index].move)));
    const property = fc.property(attempt, ([index, move]) => {
      const match = new Match(game, header);
      for (const entry of played.entries.slice(0, index)) unwrap(match.accept(entry));
      const result = match.accept({ ...played.entries[index], move });
      expectClean(result);
      if (result.ok) expect(unwrap(readMatch(formatRecord(match))).view(0)).toEqual(match.view(0));
    });
    fc.assert(property, RUNS);
  });

  it("reads or refuses any setting", () => {
    const settings = game.settings.map(({ key, default: usual, examples = [] }) =>
      fc.record({
        [key]: fc.oneof(
          fc.jsonValue({ maxDepth: 2 }),
          ...[usual, ...examples, "a,b,c"].map((value) => damaged(String(value))),
        ),
      }),
    );
    const property = fc.property(fc.oneof(...settings), (raw) => {
      const config = game.rules.configure(raw);
      expectClean(config);
      if (config.ok) expect(game.rules.configure(config.value)).toEqual(config);
    });
    fc.assert(property, RUNS);
  });

  it("reads or refuses any record", () => {
    const start = formatRecord(played)
      .split("\n")
      .toSpliced(8, played.entries.length - 9)
      .join("\n");
    fc.assert(
      fc.property(damaged(start), (text) => expectClean(readMatch(text))),
      RUNS,
    );
  });
});
