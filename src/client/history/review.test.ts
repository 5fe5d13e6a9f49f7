import { expect, it } from "vitest";
import { builtInAgent } from "../../core/agent.ts";
import { makeHeader } from "../../core/header.ts";
import { playOut } from "../../core/play.ts";
import { unwrap } from "../../core/result.ts";
import { games } from "../../games/index.ts";
import { reviewMatch } from "./review.ts";

it.each(games.filter(({ reviewer }) => reviewer))(
  "a review of $id says you to a person, and names a program",
  async (game) => {
    const config = game.arena?.settings?.({}) ?? {};
    const players = [{ name: "Ann" }, { name: "Computer", level: "easy" }];
    const agents = players.map(() => builtInAgent(game, "easy"));
    const match = await playOut(game, unwrap(makeHeader(game, { config, players })), agents, "voice");
    const [ann, computer] = [await reviewMatch(match, 0), await reviewMatch(match, 1)];
    expect(ann.summary[0]).toMatch(/^You /);
    expect(computer.summary[0]).toMatch(/^Computer /);
    expect(JSON.stringify(computer).match(/.{0,30}\byours?\b|.{0,30}\byou\b/gi)).toBeNull();
  },
);
