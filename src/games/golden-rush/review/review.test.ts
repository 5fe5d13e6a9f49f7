import { describe, expect, it } from "vitest";
import { playLevels } from "../../../../test/support/golden-rush.ts";
import { deal, newMatch, playAll } from "../../../../test/support/match.ts";
import { builtInAgent } from "../../../core/agent.ts";
import { playOut } from "../../../core/play.ts";
import { lookBack } from "../../../core/replay.ts";
import { unwrap } from "../../../core/result.ts";
import { distance, legalSteps, stepFrom } from "../board.ts";
import { goldenRush } from "../index.ts";
import { review } from "./review.ts";

function reviewOf(match, seat = 0) {
  const reviewing = review(lookBack(match, seat));
  const progress = [];
  for (let next = reviewing.next(); ; next = reviewing.next()) {
    if (next.done) return { ...next.value, progress };
    progress.push(next.value);
  }
}

function opened(board: string, moves: string) {
  const match = newMatch(goldenRush, { size: 5 });
  unwrap(deal(match, `first 0; ${board}`));
  playAll(match, [...moves]);
  return match;
}

/** The expert, except that once it walks away from a diamond that its rival is about to take. */
function blunderer(config) {
  const agent = builtInAgent(goldenRush, "expert");
  const planted = [];
  const turn = (message) => {
    const { players, resources } = message.view;
    const move = agent.turn(message);
    const next = (step) => stepFrom(players[0], step);
    const diamond = resources.find(
      (each) =>
        each.kind === "diamond" && distance(each, next(move)) === 0 && distance(each, players[1]) <= 1,
    );
    if (!diamond || planted.length > 0) return move;
    const played = legalSteps({ config, seat: 0, view: message.view }).find((step) => step !== move);
    planted.push({ played, better: move, round: message.view.round });
    return played;
  };
  return { agent: { start: agent.start, turn }, planted };
}

describe("a review", () => {
  it.each(["a", "c"])("reports a planted blunder first (%s)", async (seed) => {
    const { header } = newMatch(goldenRush, { size: 7 });
    const { agent, planted } = blunderer(header.config);
    let match = newMatch(goldenRush);
    for (let attempt = 0; planted.length === 0; attempt++) {
      match = await playOut(goldenRush, header, [agent, builtInAgent(goldenRush, "hard")], seed + attempt);
    }
    const [worst] = reviewOf(match).facts.mistakes;
    expect(worst).toMatchObject(planted[0]);
    expect(worst.cost).toBeGreaterThanOrEqual(100);
  });

  it("draws both routes, and says what to do differently", () => {
    const match = opened("start 2,0 4,2; diamond 4,0; bronze 1,0 0,3 0,4 1,4", "awaw");
    const { summary, figures } = reviewOf(match);
    expect(summary[0]).toBe("The match is not over, and you are behind, 10 to 100.");
    expect(summary[1]).toMatch(
      /^Your costliest step was left at move 1 \(round 1\): right was about \d+ points/,
    );
    expect(summary[2]).toMatch(/^Next time, go for diamonds and gold first/);
    expect(figures[0].points.map(({ y }) => y)).toEqual([0, 10, 10, 10, -90]);
    const [{ caption, routes }] = figures[1].boards;
    expect(caption).toContain("Bob went on to take the diamond at e1.");
    expect(routes.map(({ role, cells }) => [role, ...cells.slice(0, 3)])).toEqual([
      ["played", 2, 1, 0],
      ["better", 2, 3, 4],
    ]);
  });

  it("tells a player who chased from behind to count steps", () => {
    const match = opened("start 2,0 4,1; diamond 4,0; gold 0,2; bronze 0,3 0,4 1,4", "dw");
    const { summary, figures } = reviewOf(match);
    expect(summary[2]).toMatch(/^Next time, count the steps/);
    expect(figures[1].boards[0].caption).toContain("Bob was nearer to the diamond at e1, and took it.");
  });

  it("copes with a match that has no moves, or not even a board", () => {
    const dealt = opened("start 2,0 4,2; bronze 1,0 0,3 0,4 1,4 4,0", "");
    for (const match of [newMatch(goldenRush), dealt]) {
      const { summary, figures } = reviewOf(match);
      expect(summary[1]).toBe("You took no steps, so there are none to judge.");
      expect(figures).toEqual([]);
    }
  });

  it("tells each seat of a resignation from its own side", () => {
    const match = opened("start 2,0 4,2; bronze 1,0 0,3 0,4 1,4 4,0", "a");
    unwrap(match.resign(1));
    expect(reviewOf(match, 0).summary[0]).toBe("Bob resigned when you were ahead, 10 to 0.");
    expect(reviewOf(match, 1).summary[0]).toBe("You resigned when you were behind, 0 to 10.");
  });

  it("shows steady progress through a long match, and keeps its figures small", async () => {
    const match = await playLevels(["easy", "medium"], { size: 13 }, "long");
    const { progress, figures, facts } = reviewOf(match);
    expect(progress.length).toBeGreaterThan(facts.steps);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
    expect(figures[0].points.length).toBeLessThan(310);
    expect(figures[0].points.at(-1).y).toBe(facts.totals[0] - facts.totals[1]);
    expect(figures[1].boards).toHaveLength(3);
  });
});
