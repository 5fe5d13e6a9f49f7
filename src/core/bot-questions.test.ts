import { expect, test } from "vitest";
import { games } from "../games/index.ts";
import { createBot, createMatch } from "../library/index.ts";
import { BotQuestions } from "./bot-questions.ts";
import { findGame } from "./find-game.ts";
import { unwrap } from "./result.ts";

/** A real match at seat 0's turn after some steps, and that seat's way to look ahead. */
function seated(id, steps, config = {}) {
  const match = unwrap(createMatch(id, { config, seed: "look" }));
  const bots = [0, 1].map((seat) => unwrap(createBot("easy", match.start(seat))));
  const questions = new BotQuestions(unwrap(findGame(games, id)));
  questions.see(match.start(0));
  for (;;) {
    const [seat] = match.toMove;
    const turn = match.turn(seat);
    if (seat === 0) questions.see(turn);
    if (seat === 0 && match.step >= steps) break;
    unwrap(match.play(seat, bots[seat].move(turn)));
  }
  return {
    match,
    questions,
    look: (fields) => questions.answer(JSON.stringify({ type: "look", ...fields })),
  };
}

test("a look gives what the real match comes to, in whatever order lines are tried", () => {
  const { match, look } = seated("golden-rush", 9);
  for (const first of [...match.legal(0), ...match.legal(0).toReversed()]) {
    const next = match.clone();
    next.play(0, first);
    for (const reply of next.legal(1)) {
      const last = next.clone();
      last.play(1, reply);
      expect(look({ moves: [first, reply] })).toEqual({
        type: "position",
        mover: 0,
        legal: last.legal(0),
        view: last.view(0),
        events: last.events.slice(match.events.length),
        outcome: null,
      });
    }
    expect(look({ moves: [first] })).toMatchObject({ mover: 1, view: next.view(0) });
  }
});

test("of seats that move at once the bot's own comes first, and a look may end the match", () => {
  const { look } = seated("rps", 0, { throws: 1 });
  expect(look({ moves: ["rock"] })).toMatchObject({ mover: 1, events: [] });
  expect(look({ moves: ["rock", "scissors"] })).toMatchObject({ mover: null, outcome: { ranks: [0, 1] } });
});

test("what is hidden is guessed anew for each sample, and is not the real secret", () => {
  const { match, look } = seated("battleship", 6);
  const fleets = [0, 1, 0].map((sample) => look({ sample, seat: 1 }).view.fleet);
  expect(fleets[0]).toEqual(fleets[2]);
  expect(fleets[0]).not.toEqual(fleets[1]);
  expect(fleets).not.toContainEqual(match.view(1).fleet);
});

test.each([
  [{ moves: ["sideways"] }, '"sideways" cannot be played.'],
  [{ moves: "up" }, "must be a list"],
  [{ moves: [1] }, "must be a list"],
  [{ sample: "x" }, "whole number"],
  [{ seat: 2 }, "no seat"],
])("%j is answered with an error, and later looks still work", (fields, message) => {
  const { look } = seated("golden-rush", 0);
  expect(look(fields)).toEqual({ type: "error", message: expect.stringContaining(message) });
  expect(look({}).type).toBe("position");
});

test.each(["up", "{", '{"move":"up"}', "null"])("%s is a move, and not a look", (line) => {
  expect(seated("golden-rush", 0).questions.answer(line)).toBeUndefined();
});

test("a bot observes what an agent in training would, until its actions make a move", () => {
  const { match, questions } = seated("battleship", 2, { fire: "salvo", fleet: "3,2" });
  const observe = (actions) => questions.answer(JSON.stringify({ type: "observe", actions }));
  expect(observe([])).toMatchObject({ type: "observation", high: 1, mask: Array(64).fill(1) });
  expect(observe([9]).mask[9]).toBe(0);
  expect(observe([9, 0])).toEqual({ type: "move", move: "b2 a1" });
  expect(match.play(0, observe([9, 9]).move).ok).toBe(true);
  expect(observe([64]).message).toContain("from 0 to 63");
});
