import { expect, it } from "vitest";
import { builtInAgent } from "../../core/agent.ts";
import { makeHeader } from "../../core/header.ts";
import { playOut } from "../../core/play.ts";
import { unwrap } from "../../core/result.ts";
import { games } from "../../games/index.ts";
import { JsonMemo } from "./json-memo.ts";

it.each(games)("every view of a match of $title encodes as JSON.stringify has it", async (game) => {
  const memos = [new JsonMemo(), new JsonMemo()];
  const shared = new Map();
  let checked = 0;
  const check = (message, seat) => {
    expect(memos[seat].encode(message.view, shared)).toBe(JSON.stringify(message.view));
    checked++;
    return message;
  };
  const agents = [0, 1]
    .map(() => builtInAgent(game, "medium"))
    .map((agent, seat) => ({
      start: (message) => agent.start(message),
      turn: (message) => agent.turn(check(message, seat)),
      end: (message) => check(message, seat),
    }));
  const config = unwrap((game.configureOnline ?? game.rules.configure)({}));
  await playOut(
    game,
    unwrap(makeHeader(game, { config, players: [{ name: "A" }, { name: "B" }] })),
    agents,
    "seed",
  );
  expect(checked).toBeGreaterThan(20);
});
