import { expect, it } from "vitest";
import nim from "../../../test/fixtures/games/nim.js";
import { newMatch } from "../../../test/support/match.ts";
import { builtInAgent } from "../../core/agent.ts";
import { playOut } from "../../core/play.ts";
import { readMatch } from "../../core/read-match.ts";
import { formatRecord } from "../../core/record.ts";
import { unwrap } from "../../core/result.ts";
import { completeGame } from "./complete.ts";

const game = unwrap(completeGame(nim));
const fail = () => {
  throw new Error("oops");
};
const withRules = (rules) => unwrap(completeGame({ ...nim, rules: { ...nim.rules, ...rules } }));

function play(played, config = {}) {
  const agents = ["easy", "medium"].map((level) => builtInAgent(played, level));
  return playOut(played, newMatch(played, config).header, agents, "seed");
}

it.each(["next", "view", "legal", "parse", "format", "apply"])(
  "a throw in %s ends the match, whose record replays",
  async (bug) => {
    const match = await play(game, { bug });
    expect(match.outcome).toEqual({
      ranks: [0, 0],
      reason: "crash",
      error: expect.stringContaining(`rules.${bug}`),
    });
    expect(unwrap(readMatch([game], formatRecord(match))).outcome).toEqual(match.outcome);
  },
);

it("a stored match is refused, not ended, if the game has since begun to throw", async () => {
  const record = formatRecord(await play(game));
  expect(readMatch([withRules({ apply: fail })], record)).toMatchObject({
    code: "game",
    message: /line 2: .*oops/,
  });
});

it("no match begins if its first position fails", () => {
  expect(withRules({ start: fail }).rules.configure({})).toMatchObject({
    ok: false,
    message: /rules\.start: oops/,
  });
});

it("a player cannot end a match with text that makes parse throw", () => {
  const match = newMatch(withRules({ parse: (at, text) => nim.rules.parse(at, `${JSON.parse(text)}`) }));
  expect([match.play(0, "{").code, match.outcome]).toEqual(["illegal", undefined]);
});

it("a match whose chance never stops is ended", () => {
  const chance = { deal: () => "", apply: (state) => ({ ok: true, value: { state, events: [] } }) };
  const match = newMatch(withRules({ next: () => ({ chance: true }), chance })).dealWith({});
  expect(match.outcome.error).toContain("failed in rules.");
});

it("a level that throws forfeits, and failing words or pictures end nothing", async () => {
  const own = { bots: { medium: { create: fail } }, wording: { variant: fail }, draw: fail };
  const faulty = unwrap(completeGame({ ...nim, ...own }));
  expect((await play(faulty)).outcome).toEqual({ ranks: [0, 1], reason: "crash" });
  expect([faulty.wording.variant({}), ...faulty.draw({}, {}).notes].join()).toMatch(
    /variant: oops.*draw: oops/,
  );
});
