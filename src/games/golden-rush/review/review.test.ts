import { describe, expect, it } from "vitest";
import { playLevels } from "../../../../test/support/golden-rush.ts";
import { deal, newMatch, playAll } from "../../../../test/support/match.ts";
import { builtInAgent } from "../../../core/agent.ts";
import { lookBackWithSteps } from "../../../core/look-back.ts";
import { playOut } from "../../../core/play.ts";
import { unwrap } from "../../../core/result.ts";
import { distance, legalSteps, stepFrom } from "../board.ts";
import { goldenRush } from "../index.ts";
import { ADVICE } from "./lessons.ts";
import { review } from "./review.ts";

function reviewOf(match, seat = 0) {
  const reviewing = review(lookBackWithSteps(match, seat));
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
    planted.push({ played, better: move, round: message.view.round, step: message.step });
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
    expect(summary[0]).toMatch(/^The match is not over, and you are behind, 10 to 100\./);
    expect(summary[1]).toMatch(
      /^Your costliest move was left, at step 1 \(round 1\): right was about \d+ points/,
    );
    expect(summary[2]).toMatch(/^Next time, go for diamonds and gold first/);
    expect(figures[0].points.map(({ y }) => y)).toEqual([0, 10, 10, 10, -90]);
    expect(figures[0].text).toContain("furthest behind, by 90, at step 5.");
    const [{ caption, routes }] = figures[1].boards;
    expect(caption).toContain("Bob went on to take the diamond at e1.");
    expect(routes.map(({ role, cells }) => [role, ...cells.slice(0, 3)])).toEqual([
      ["played", 2, 1, 0],
      ["better", 2, 3, 4],
    ]);
  });

  it.each([
    [
      "from two steps against one",
      "start 2,0 4,1; diamond 4,0; gold 0,2; bronze 0,3 0,4 1,4",
      "dw",
      "chase",
      "chased the diamond at e1 from 2 steps away, but Bob was 1 away",
    ],
    [
      "from three steps against two",
      "start 1,0 4,2; diamond 4,0; bronze 0,1 0,2 1,3 2,4",
      "dwdw",
      "chase",
      "chased the diamond at e1 from 3 steps away, but Bob was 2 away",
    ],
    [
      "while the rival picks up a bronze on the way",
      "start 1,0 4,2; diamond 4,0; bronze 4,1 0,1 0,2 1,3 2,3",
      "dwdwaaaassaa",
      "chase",
      "chased the diamond at e1 from 3 steps away",
    ],
    [
      "over a bronze",
      "start 1,0 4,2; diamond 4,0; silver 0,1 0,2 1,3 2,4; bronze 2,0",
      "dwdw",
      "chase",
      "chased the diamond at e1",
    ],
    [
      "for a bronze before a diamond",
      "start 2,0 4,2; diamond 4,0; bronze 1,0 0,3 0,4 1,4",
      "awaw",
      "riches",
      "take the diamond at e1",
    ],
    [
      "for a safe gold before a contested one",
      "start 2,0 4,2; gold 4,0 1,0; bronze 0,3 0,4 1,4",
      "awaw",
      "race",
      "take the gold at e1",
    ],
    [
      "for a safe diamond before a contested gold",
      "start 2,0 4,2; diamond 1,0; gold 4,0; bronze 4,1 0,4 1,4",
      "awaw",
      "race",
      "take the gold at e1",
    ],
    ["away from everything", "start 2,1 4,4; silver 2,2 1,3 0,3 0,2 1,2", "w", "route", undefined],
  ])("classes a step %s", (_, board, moves, lesson, loss) => {
    const { summary, figures, facts } = reviewOf(opened(board, moves));
    expect(facts.lesson).toBe(lesson);
    expect(summary[2]).toBe(`Next time, ${ADVICE[lesson]}.`);
    for (const text of [summary[1], figures[1].boards[0].caption]) {
      if (loss) expect(text).toContain(loss);
      else expect(text).not.toContain("Bob");
    }
  });

  it("finds no mistake in a race that is won", () => {
    const match = opened("start 2,0 4,2; diamond 4,0; bronze 1,0 0,3 0,4 1,4", "dad");
    expect(reviewOf(match).facts.mistakes).toEqual([]);
  });

  it("says whom the deal favoured, from either side", () => {
    const match = opened("start 0,0 4,4; diamond 1,0 0,1 1,1; bronze 3,4 4,3", "d");
    const [own, rival] = [0, 1].map((seat) => reviewOf(match, seat));
    expect(own.summary[0]).toMatch(/The luck of the deal favoured you, by about 2[5-8]0 points\.$/);
    expect(rival.summary[0]).toContain("favoured Ann");
    expect(own.facts.deals).toEqual([
      { round: 1, dealt: 320, worth: -rival.facts.deals[0].worth, lead: 100 },
    ]);
  });

  it("calls a deal even when each side has its own half", () => {
    const match = opened("start 0,0 4,4; gold 1,0 3,4; silver 0,1 4,3; bronze 1,1 3,3", "d");
    expect(reviewOf(match).summary[0]).toContain("The deal was about even.");
  });

  it("copes with a match that has no moves, or not even a board", () => {
    const dealt = opened("start 2,0 4,2; bronze 1,0 0,3 0,4 1,4 4,0", "");
    for (const match of [newMatch(goldenRush), dealt]) {
      const { summary, figures } = reviewOf(match);
      expect(summary[1]).toBe("You made no moves, so there are none to judge.");
      expect(figures).toEqual([]);
    }
  });

  it("tells each seat of a resignation from its own side", () => {
    const match = opened("start 2,0 4,2; bronze 1,0 0,3 0,4 1,4 4,0", "a");
    unwrap(match.resign(1));
    expect(reviewOf(match, 0).summary[0]).toContain("Bob resigned when you were ahead, 10 to 0.");
    expect(reviewOf(match, 1).summary[0]).toContain("You resigned when you were behind, 0 to 10.");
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
