/** Damaged protocol lines and rating files. `src/games/fuzz.test.ts` does moves, settings and records. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { SeatReader } from "../src/agents/seat-reader.ts";
import { builtInAgent } from "../src/core/agent.ts";
import { playOut } from "../src/core/play.ts";
import { games } from "../src/games/index.ts";
import { parseMessage, parsePlayer } from "../src/protocol/requests.ts";
import { parseTerms } from "../src/protocol/terms.ts";
import { RatingFile } from "../src/store/ratings/rating-file.ts";
import { scratchFolder } from "./support/command.ts";
import { damaged, expectClean, RUNS } from "./support/fuzz.ts";
import { newMatch } from "./support/match.ts";

/** The first lines that a seat is sent in a match. */
async function transcriptOf(game) {
  const [heard, agent] = [[], builtInAgent(game, "easy")];
  const noting = (method) => (message) => {
    heard.push(JSON.stringify(message));
    return agent[method](message);
  };
  const { header } = newMatch(game, { throws: 5, size: 5, fleet: "3,2" });
  await playOut(
    game,
    header,
    [{ start: noting("start"), turn: noting("turn") }, builtInAgent(game, "easy")],
    "fuzz",
  );
  return heard.slice(0, 5).join("\n");
}

it.each(games)("a built-in bot of $id plays or refuses any line", async (game) => {
  const levels = fc.constantFrom(...Object.values(game.bots));
  const property = fc.property(levels, damaged(await transcriptOf(game)), (level, text) => {
    const reader = new SeatReader(game, level);
    for (const line of text.split("\n")) expectClean(reader.read(line));
  });
  fc.assert(property, RUNS);
});

it("the server reads or refuses any message and any request", () => {
  const messages = ['{"type":"move","step":7,"move":"b4"}', '{"type":"join","token":"4be1"}'].map(damaged);
  fc.assert(
    fc.property(fc.oneof(...messages), (text) => expectClean(parseMessage(text))),
    RUNS,
  );
  const field = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(2, ...games.map(({ id }) => id)));
  const body = fc.dictionary(fc.constantFrom("game", "config", "seats", "clockMs", "name", "bot"), field);
  const property = fc.property(fc.oneof(body, field), (raw) => {
    for (const parse of [parseTerms, parsePlayer]) expectClean(parse(raw));
  });
  fc.assert(property, RUNS);
});

it("any rating file gives back a gain and keeps its other lines, or is warned of and left alone", async () => {
  const path = join(scratchFolder(), "rating.txt");
  const encoding = fc.constantFrom("utf8", "utf16le");
  const usual = "Name;Score\r\nAda Byron;1,350\r\nTim;350.0\r\n";
  const property = fc.asyncProperty(damaged(usual), encoding, async (text, encoding) => {
    writeFileSync(path, `\ufeff${text}\r\nJoe 200\r\n`, encoding);
    const warn = vi.fn((message) => expectClean({ message }));
    const open = () => new RatingFile(path, { warn, readOnly: false });
    const [before, bytes] = [await open().read("Tim"), readFileSync(path)];
    await open().add("Tim", 100);
    if (warn.mock.calls.length > 0) expect(readFileSync(path)).toEqual(bytes);
    else expect(await open().read("Tim")).toBe(before + 100n);
    expect(readFileSync(path, encoding)).toContain("\r\nJoe 200\r\n");
  });
  await fc.assert(property, RUNS);
});
