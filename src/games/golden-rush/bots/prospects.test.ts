import { describe, expect, it } from "vitest";
import { drawn } from "../../../../test/support/golden-rush.ts";
import { encodeMine } from "./mine.ts";
import { evaluate } from "./prospects.ts";

function worth(situation, rival) {
  const mine = encodeMine(situation);
  return evaluate(mine, mine.start, rival);
}

const BOARD = ["B..G....", ".1...S..", "....D..B", "S..B..2.", ".G...B.."];

describe.each(["best", "greedy"])("the value of a position against a %s rival", (rival) => {
  it.each([
    ["flipped", 8, ({ x, y }) => ({ x: 7 - x, y })],
    ["turned", 8, ({ x, y }) => ({ x: 7 - y, y: x })],
    ["moved across a larger board", 25, ({ x, y }) => ({ x: x + 17, y: y + 9 })],
  ])("is the same when it is %s", (_, size, move) => {
    const situation = drawn(BOARD, { size: 8 });
    const moved = (cells) => cells.map((cell) => ({ ...cell, ...move(cell) }));
    const { players, resources } = situation.view;
    const view = { ...situation.view, players: moved(players), resources: moved(resources) };
    expect(worth({ config: { size }, seat: 0, view }, rival)).toBe(worth(situation, rival));
  });

  it("gives a diamond to whoever is clearly nearer", () => {
    const others = ["B....S", ".G", "...B", "S....B"];
    expect(worth(drawn(["1.D", ...others, "", ".......2"], { size: 8 }), rival)).toBeGreaterThan(50);
    expect(worth(drawn(["2.D", ...others, "", ".......1"], { size: 8 }), rival)).toBeLessThan(-50);
  });

  it("is higher when two contested golds lie together than on opposite sides", () => {
    const together = drawn(["", "", "", "1..GG...2"], { size: 10 });
    const apart = drawn(["...G", "", "", "1......2", "", "", "...G"], { size: 10 });
    expect(worth(together, rival)).toBeGreaterThan(worth(apart, rival) + 20);
  });
});
