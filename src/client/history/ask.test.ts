import { describe, expect, it } from "vitest";
import { newMatch, reasonOf } from "../../../test/support/match.ts";
import { builtInAgent, Forfeit, levelsOf } from "../../core/agent.ts";
import { playOut } from "../../core/play.ts";
import { unwrap } from "../../core/result.ts";
import { battleship } from "../../games/battleship/index.ts";
import { goldenRush } from "../../games/golden-rush/index.ts";
import { games } from "../../games/index.ts";
import { rps } from "../../games/rps/index.ts";
import { askBot, makeQuestion } from "./ask.ts";
import { describeEarlierTurns, describeNow, describeRecorded } from "./ask-wording.ts";

/** A small match of this agent in seat 0 against `easy`. */
function play(game, agent = builtInAgent(game, "easy")) {
  const { header } = newMatch(game, { throws: 8, size: 6 });
  return playOut(game, header, [agent, builtInAgent(game, "easy")], "ask");
}

function stepsOf(match, seat) {
  return match.entries.filter((entry) => entry.move && entry.seat === seat).map(({ step }) => step);
}

/** It keeps every message, and has no seed in them. */
function spyOn(agent) {
  const heard = [];
  return {
    heard,
    start(message) {
      heard.push({ ...message, seed: "" });
      agent.start(message);
    },
    turn(message) {
      heard.push(message);
      return agent.turn(message);
    },
  };
}

/** It throws rock, and does something else at one step. */
function rockUntil(fateful: number, instead: () => string) {
  const written = [];
  return {
    start() {},
    turn({ step }) {
      written.push(`thinking at ${step}`);
      return step === fateful ? instead() : "rock";
    },
    takeStderr: () => written.splice(0),
    reset: async () => written.splice(0),
  };
}

const failing = (reason) => (): string => {
  throw new Forfeit(reason, "It broke.");
};

describe.each(games)("in $id", (game) => {
  it("a bot hears exactly what its seat heard up to the step, and so no secret", async () => {
    const [then, now] = [spyOn(builtInAgent(game, "easy")), spyOn(builtInAgent(game, "medium"))];
    const match = await play(game, then);
    const answer = await askBot(match, { step: stepsOf(match, 0)[5], seat: 0 }, now);
    expect(now.heard).toEqual(then.heard.slice(0, 7));
    expect(answer.earlierTurns).toBe(5);
  });

  it.each(levelsOf(game))("%s gives a legal move, though it did not play the earlier ones", async (level) => {
    const match = await play(game);
    const { now } = await askBot(match, { step: stepsOf(match, 1)[6], seat: 1 }, builtInAgent(game, level));
    expect(now).toMatchObject({ move: expect.any(String), forfeit: null });
  });
});

describe("an answer", () => {
  it("sets the new move and its standard error beside the forfeit that it mends", async () => {
    const match = await play(rps, rockUntil(3, failing("crash")));
    const answer = await askBot(
      match,
      unwrap(makeQuestion(match, 3)),
      rockUntil(3, () => " PAPER"),
    );
    expect([describeRecorded(answer), describeNow(answer)]).toEqual([
      "In the record: a crash. It broke.",
      "Now: paper",
    ]);
    expect([answer.recorded.stderr, answer.now.stderr]).toEqual([["thinking at 3"], ["thinking at 3"]]);
  });

  it.each([
    [4, () => "rock", /^Now: rock \(the same\)$/],
    [4, () => "dynamite", /^Now: an illegal reply\. It played "dynamite"\. /],
    [4, failing("time"), /^Now: out of time\. It broke\.$/],
    [2, failing("crash"), /^Now it gets no further than step 2: a crash\. It broke\.$/],
  ])("at step 4 tells what happened at step %i (%#)", async (step, instead, sentence) => {
    const match = await play(
      rps,
      rockUntil(0, () => "rock"),
    );
    expect(describeNow(await askBot(match, { step: 4, seat: 0 }, rockUntil(step, instead)))).toMatch(
      sentence,
    );
  });

  it("goes on past an earlier reply that is not the record's, and says so", async () => {
    const match = await play(
      rps,
      rockUntil(0, () => "rock"),
    );
    const answer = await askBot(
      match,
      { step: 4, seat: 0 },
      rockUntil(1, () => "dynamite"),
    );
    expect(answer.now.move).toBe("rock");
    expect(describeEarlierTurns(answer)[0]).toMatch(
      /4 earlier turns\. It answered 1 differently, first at step 1,/,
    );
  });
});

describe("a question", () => {
  it("is for the seat that moves, or for the bot's own if both do", async () => {
    const [walked, thrown] = [await play(goldenRush), await play(rps)];
    const [step] = stepsOf(walked, 1);
    expect(unwrap(makeQuestion(walked, step, { name: "Ann" })).seat).toBe(1);
    expect(unwrap(makeQuestion(thrown, 2, { name: "Bob" })).seat).toBe(1);
    expect(reasonOf(makeQuestion(walked, step, { seat: 0 }))).toBe(
      `Step ${step} is the turn of Bob, not of Ann.`,
    );
  });

  it("is refused where nobody moves, and for an unfinished match", async () => {
    const match = await play(battleship);
    expect(reasonOf(makeQuestion(match, 1))).toContain("a deal or a coin toss");
    expect(reasonOf(makeQuestion(match, match.step))).toContain("the match was over");
    expect(reasonOf(makeQuestion(match, match.step + 1))).toContain("There is no step");
    expect(reasonOf(makeQuestion(newMatch(battleship), 0))).toContain("Finish the match");
  });
});
