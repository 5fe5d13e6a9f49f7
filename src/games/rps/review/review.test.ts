import { expect, test } from "vitest";
import {
  listOfSize,
  meanPayoff,
  player,
  playLevels,
  switcher,
} from "../../../../bench/strength/rps/opponents.ts";
import { range, sum } from "../../../core/lists.ts";
import { seededRandom } from "../../../core/random.ts";
import { easy } from "../bots/basic.ts";
import { expert } from "../bots/expert.ts";
import { payoff } from "../circle.ts";
import { logBayesFactor, signTest } from "./evidence.ts";
import { Habits } from "./habits.ts";
import { review } from "./review.ts";

const CLASSIC = { ...listOfSize(3), options: ["rock", "paper", "scissors"] };
const matchOf = (opponent, throws, more = {}) =>
  playLevels(easy, opponent, { config: CLASSIC, throws, seed: "test", ...more });

function reviewed(match) {
  const progress = [];
  for (const reviewing = review(match); ; ) {
    const { done, value } = reviewing.next();
    if (done) return { ...value, progress };
    progress.push(value);
  }
}

const after = (result, respond) => (size) => (throws) => {
  const last = throws.at(-1);
  return last && payoff(size, last.mine, last.theirs) === result ? respond(last) : undefined;
};
const avenger = player(
  "",
  0.8,
  after(-1, ({ theirs }) => theirs + 1),
);
const afterRun = (run, choice) => () => (throws) =>
  throws
    .slice(-run.length)
    .map(({ mine }) => mine)
    .join("") === run
    ? choice
    : undefined;

test.each([
  ["You chose paper", player("", 0.4, () => () => 1)],
  ["You never chose scissors", player("", 1, (_, random) => () => random.int(2))],
  ["You never repeated your choice", switcher],
  ["You copied your opponent's last choice", player("", 0.5, () => (throws) => throws.at(-1)?.theirs)],
  ["After a loss you switched to what would have won", avenger],
  [
    "After a win you repeated your choice",
    player(
      "",
      0.8,
      after(1, ({ mine }) => mine),
    ),
  ],
  ["After rock you chose scissors", player("", 0.8, afterRun("0", 2))],
  ["After rock then paper you chose paper", player("", 1, afterRun("01", 1))],
])("it finds the planted habit: %s", (habit, opponent) => {
  const { summary } = reviewed(matchOf(opponent, 250));
  expect(summary[1]).toMatch(new RegExp(`^${habit}`));
  expect(summary[2]).toMatch(/^Next time, /);
});

test.each([
  [15, "half"],
  [1001, "alternating"],
])("it finds a habit among %i options under %s", (size, rule) => {
  const { summary } = reviewed(matchOf(avenger, 200, { config: listOfSize(size, rule) }));
  expect(summary[1]).toMatch(/^After a loss you switched to what would have won/);
  expect(summary[2]).toBe(
    "Next time, after a loss, switch to what would have won only about half the time, so that nobody can count on it.",
  );
});

test("it gives the true counts, for the seat that is asked about", () => {
  const match = matchOf(avenger, 100);
  const losses = match.events.slice(0, -1).flatMap(({ winner }, index) => (winner === 0 ? index : []));
  const wouldHaveWon = { rock: "paper", paper: "scissors", scissors: "rock" };
  const hits = losses.filter(
    (index) => match.events[index + 1].moves[1] === wouldHaveWon[match.events[index].moves[0]],
  );
  const [other, own] = match.view.wins;
  expect(reviewed(match).facts).toMatchObject({ wins: own, losses: other, draws: 100 - own - other });
  expect(reviewed(match).facts.habits[0]).toMatchObject({ hits: hits.length, trials: losses.length });
  expect(reviewed({ ...match, seat: 0 }).facts).toMatchObject({ wins: other, losses: own, habits: [] });
});

const rocks = (throws) =>
  reviewed(
    matchOf(
      player("", 1, () => () => 0),
      throws,
    ),
  );

test.each([
  [2, /^No habit stands out from chance, but 2 throws/],
  [5, /^You chose rock \(5 times out of 5, against about 2 for a random player\)\. .* may well be chance\.$/],
  [7, /^You chose rock \(7 times out of 7, .* not yet proven: .* at most about 1 time in 14\.$/],
  [8, /^You chose rock \(8 times out of 8, .* is a habit: .* at most about 1 time in 36\.$/],
  [40, /is a habit: a random player shows such a clear pattern less than once in a million times\.$/],
])("of %i rocks in a row it says what it saw, and how sure it is", (throws, said) => {
  expect(rocks(throws).summary[1]).toMatch(said);
});

test("a habit that is likely gets advice, but is not counted as proven", () => {
  const { summary, facts } = rocks(7);
  expect(summary[2]).toMatch(/^Next time, choose rock only about 1 time in 3/);
  expect(facts).toMatchObject({ habits: [], leaning: { did: "chose rock", hits: 7, trials: 7 } });
});

test("a long loop has no simple habit, but the expert reads it", () => {
  const loop = [..."000100201101202102211121222"].map(Number);
  const { facts, summary } = reviewed(
    matchOf(
      player("", 1, () => (throws) => loop[throws.length % loop.length]),
      54,
    ),
  );
  expect(facts).toMatchObject({ habits: [], predictable: true });
  expect(summary[1]).toMatch(/you were predictable/);
});

test("at most 1 random player in 20 is told of a habit, or that they can be read", () => {
  const told = range(200).filter((seed) => {
    const { facts } = reviewed(matchOf(easy, 30, { seed }));
    return facts.habits.length > 0 || facts.predictable;
  });
  expect(told.length).toBeLessThanOrEqual(10);
});

test.each([
  [3, 20],
  [3, 300],
  [5, 100],
  [101, 100],
])("that holds with %i options, even for those who stop at their worst of %i throws", (size, throws) => {
  const random = seededRandom("stop");
  const told = range(100).filter(() => {
    const habits = new Habits(listOfSize(size));
    return range(throws).some(() => {
      habits.see({ mine: random.int(size), theirs: random.int(size) });
      return habits.proven().length > 0;
    });
  });
  expect(told.length).toBeLessThanOrEqual(5);
});

test.each([
  [10, 1 / 3],
  [200, 1 / 3],
  [50, 1 / 1001],
])("the Bayes factor averages 1 over %i trials of chance %f", (trials, chance) => {
  let exactly = trials * Math.log(1 - chance);
  const expected = range(trials + 1).map((hits) => {
    const part = Math.exp(exactly + logBayesFactor({ hits, trials, chance }));
    exactly += Math.log(((trials - hits) / (hits + 1)) * (chance / (1 - chance)));
    return part;
  });
  expect(sum(expected)).toBeCloseTo(1, 8);
});

test.each([
  [0, 0, 1],
  [3, 3, 1],
  [5, 0, 1 / 16],
  [2, 8, 112 / 1024],
  [60, 40, 0.056888],
])("luck gives a score of %i to %i, or wider, with chance %f", (wins, losses, chance) =>
  expect(signTest(wins, losses)).toBeCloseTo(chance, 6),
);

test("a rout by the expert is called more than luck", () => {
  const match = playLevels(expert, switcher, { config: CLASSIC, throws: 200, seed: "test" });
  const { facts, summary, figures } = reviewed(match);
  expect(facts.beyondLuck).toBe(true);
  expect(summary[0]).toMatch(/hard to put down to luck/);
  expect(figures.find(({ kind }) => kind === "line").points.at(-1)).toEqual({
    x: 200,
    y: Math.round(-200 * meanPayoff(match)),
  });
});

test.each([
  [3, 0],
  [3, 1],
  [3, 2],
  [1001, 5],
  [1001, 100_000],
])("it copes with %i options and %i throws", (size, throws) => {
  const { progress, ...result } = reviewed(matchOf(easy, throws, { config: listOfSize(size) }));
  const json = JSON.stringify(result);
  expect(json).not.toMatch(/null|NaN|undefined|Infinity/);
  expect(json.length).toBeLessThan(10_000);
  expect(result.summary.length).toBeGreaterThanOrEqual(2);
  expect(result.figures.filter(({ text }) => text === "")).toEqual([]);
  expect(progress).toEqual(progress.filter((done) => done >= 0 && done <= 1).toSorted((a, b) => a - b));
  expect(progress.length).toBeGreaterThanOrEqual(throws / 2000);
});
