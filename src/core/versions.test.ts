import { expect, it } from "vitest";
import { games } from "../games/index.ts";
import { findGame } from "./find-game.ts";
import { makeHeader } from "./header.ts";
import { parseRecord } from "./parse-record.ts";
import { formatRecord } from "./record.ts";
import { replay } from "./replay.ts";
import { refuse, unwrap } from "./result.ts";

const rps = unwrap(findGame(games, "rps"));
const banningRock = {
  ...rps.rules,
  version: 2,
  parse: (situation, text) =>
    text === "rock" ? refuse("illegal", "No rock.") : rps.rules.parse(situation, text),
};
const revised = { ...rps, rules: banningRock, formerRules: [rps.rules] };
const header = unwrap(makeHeader(rps, { config: {}, players: [{ name: "Ann" }, { name: "Bob" }] }));
const entries = [{ step: 0, seat: 0, move: "rock" }];

it("replays a record under the rules that it was played by, and keeps their number", () => {
  expect(unwrap(replay(revised, { header, entries })).header.rules).toBe(1);
  expect(replay(revised, { header: { ...header, rules: 2 }, entries })).toMatchObject({
    message: "line 2: No rock.",
  });
  expect(replay(revised, { header: { ...header, rules: 3 }, entries })).toMatchObject({ code: "newer" });
  expect(unwrap(makeHeader(revised, header)).rules).toBe(2);
});

it("writes a header back with the fields that it does not know", () => {
  const players = [{ name: "Ann", team: "red" }, { name: "Bob" }];
  const text = formatRecord({ header: { ...header, players, event: { round: 3 } }, entries });
  expect(formatRecord(unwrap(replay(rps, unwrap(parseRecord(text)))))).toBe(text);
});
