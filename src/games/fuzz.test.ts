/** Each game's parsers meet damaged input, and none may throw. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damaged, expectClean, RUNS } from "../../test/support/fuzz.ts";
import { newMatch } from "../../test/support/match.ts";
import { builtInAgent } from "../core/agent.ts";
import { Match } from "../core/match.ts";
import { playOut } from "../core/play.ts";
import { readMatch } from "../core/read-match.ts";
import { formatRecord } from "../core/record.ts";
import { unwrap } from "../core/result.ts";
import { games } from "./index.ts";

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
      if (result.ok) expect(unwrap(readMatch(games, formatRecord(match))).view(0)).toEqual(match.view(0));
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
      fc.property(damaged(start), (text) => expectClean(readMatch(games, text))),
      RUNS,
    );
  });
});
