import { expect, it } from "vitest";
import { unwrap } from "../core/result.ts";
import * as library from "./index.ts";

const { createBot, createMatch, games, readRecord } = library;

it("exports these values and no others", () => {
  expect(Object.keys(library).sort()).toEqual(["createBot", "createMatch", "games", "readRecord"]);
});

it.each(games)("plays $id between bots, and reads its record back", ({ id, levels }) => {
  const match = unwrap(createMatch(id, { config: { throws: 20, size: 6 }, seed: "library" }));
  const bots = [0, 1].map((seat) => unwrap(createBot(levels[seat], match.start(seat))));
  while (!match.outcome) {
    const [seat] = match.toMove;
    unwrap(match.play(seat, bots[seat].move(match.turn(seat))));
  }
  const again = unwrap(readRecord(match.record()));
  expect([again.game, again.outcome, again.view(null)]).toEqual([id, match.outcome, match.view(null)]);
  expect(again.legal(0)).toEqual([]);
});

it("plays on from an unfinished record", () => {
  const match = unwrap(createMatch("rps", { config: { options: "rpsls" } }));
  match.play(0, "Spock");
  const resumed = unwrap(readRecord(match.record()));
  expect(resumed.legal(1)).toHaveLength(5);
  resumed.play(1, "lizard");
  resumed.leave();
  expect(resumed.outcome).toEqual({ ranks: [1, 0], reason: "left" });
});

it("answers bad input with a refusal, and never throws", () => {
  const start = unwrap(createMatch("rps")).start(0);
  expect([
    createMatch("chess"),
    createMatch("battleship", { config: { size: 99 } }),
    createMatch("rps", { players: [{ name: "Alone" }] }),
    createBot("godlike", start),
    createBot("easy", { ...start, seat: null }),
    readRecord("{"),
  ]).toEqual(Array(6).fill({ ok: false, code: expect.any(String), message: expect.stringMatching(/\w{4}/) }));
});

it("fills in a bot's config, and refuses a wrong one", () => {
  const start = { type: "start", protocol: 1, game: "rps", seat: 0, seats: 2, players: [] } as const;
  const bot = createBot("medium", { ...start, config: {} });
  const turn = { type: "turn", step: 0, view: { throws: 0, wins: [0, 0] }, events: [] } as const;
  expect(bot.ok && bot.value.move(turn)).toMatch(/^(rock|paper|scissors)$/);
  expect(createBot("medium", { ...start, config: { options: ["a", "b"] } }).ok).toBe(false);
});
