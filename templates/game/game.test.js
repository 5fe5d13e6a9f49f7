import assert from "node:assert/strict";
import { test } from "node:test";
import { addGame, checkGame, createMatch } from "rushambo";
import game from "./game.js";

addGame(game);

/** A new match in which these moves have been played. */
function after(moves, config = {}) {
  const match = createMatch(game.id, { config }).value;
  for (const move of moves)
    assert.deepEqual(match.play(match.toMove[0], move), { ok: true, value: undefined });
  return match;
}

test("keeps the contract of a game", () => checkGame(game));

test("is won by four across, down or diagonally", () => {
  assert.deepEqual(after("1122334").outcome.ranks, [0, 1]);
  assert.deepEqual(after("12121232").outcome.ranks, [1, 0]);
  assert.deepEqual(after("12234334544").outcome.ranks, [0, 1]);
  assert.deepEqual(after("76654554344").outcome.ranks, [0, 1]);
});

test("is not won by three", () => {
  assert.equal(after("112233").outcome, undefined);
});

test("is a draw when the board is full", () => {
  assert.deepEqual(after("1212212134344343", { width: 4, height: 4 }).outcome.ranks, [0, 0]);
});

test("refuses a full column", () => {
  assert.equal(after("111111").play(0, "1").message, "Column 1 is full.");
});
