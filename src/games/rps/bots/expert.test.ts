import { describe, expect, test } from "vitest";
import * as opponents from "../../../../bench/strength/rps/opponents.ts";
import { range } from "../../../core/lists.ts";
import { seededRandom } from "../../../core/random.ts";
import { beats } from "../options.ts";
import { easy, hard } from "./basic.ts";
import { expert, hint } from "./expert.ts";
import { recall, study } from "./study.ts";

const { meanPayoff, listOfSize, player, playLevels, cycler, looper, opener } = opponents;
const CLASSIC = listOfSize(3);
const setup = (throws, more = {}) => ({ config: CLASSIC, throws, seed: "test", ...more });
const payoffFrom = (first, { events }) => meanPayoff({ events: events.slice(first) });
const context = (config, seat) => ({ config, seat, seats: 2, random: seededRandom("test") });

const simpleHabits = [
  player("keeps to one option", 1, () => () => 2),
  cycler,
  player("alternates", 1, () => (throws) => 2 * (throws.length % 2)),
  player("copies", 1, () => (throws) => throws.at(-1)?.theirs),
  player("beats the last choice", 1, () => (throws) => throws.length && throws.at(-1).theirs + 1),
];
const lists = [
  [3, "half"],
  [5, "half"],
  [5, "alternating"],
  [15, "half"],
  [1001, "half"],
  [1001, "alternating"],
];

describe.each(lists)("with %i options under %s", (size, rule) => {
  const config = listOfSize(size, rule);

  test.each(simpleHabits)("it finds within two dozen throws one that $style", (opponent) => {
    expect(payoffFrom(24, playLevels(expert, opponent, setup(48, { config })))).toBeGreaterThan(0.9);
  });

  test("a hint beats a cycle, and says what it expects", () => {
    const { events, view } = playLevels(easy, cycler, setup(31, { config }));
    const next = events.pop().moves[1];
    const { move, reason } = hint({ config, seat: 0, view }, events, seededRandom("hint"));
    expect(beats(config, Number(move), Number(next))).toBe(true);
    expect(reason).toMatch(new RegExp(`^Their throws point to \\d+ next, and ${move} beats it\\.$`));
  });
});

test.each([opponents.frequencyCounter, opponents.markovPredictor, looper, opponents.habitChanger])(
  "it beats one that $style",
  (opponent) => {
    expect(meanPayoff(playLevels(expert, opponent, setup(400)))).toBeGreaterThan(0.4);
  },
);

test.each([3, 1001])("among %i options it follows a sudden change after a long run of one", (size) => {
  const settled = player("", 1, () => (throws) => (throws.length < 2000 ? 0 : Math.ceil(size / 2)));
  expect(
    payoffFrom(2010, playLevels(expert, settled, setup(2050, { config: listOfSize(size) }))),
  ).toBeGreaterThan(0.9);
});

test("it plays from either seat", () => {
  expect(meanPayoff(playLevels(cycler, expert, setup(100)))).toBeLessThan(-0.8);
});

test("it falls back to random play when it is read, and comes back when it is not", () => {
  const exploiterThenCycler = {
    style: "reads minds, then cycles",
    create(context) {
      const [reading, cycling] = [opponents.expertExploiter.create(context), cycler.create(context)];
      return { move: (turn) => [reading.move(turn), cycling.move(turn)][turn.view.throws < 1000 ? 0 : 1] };
    },
  };
  const { events } = playLevels(expert, exploiterThenCycler, setup(1200));
  expect(meanPayoff({ events: events.slice(0, 1000) })).toBeGreaterThan(-0.12);
  expect(meanPayoff({ events: events.slice(1100) })).toBeGreaterThan(0.9);
});

test("the same seed gives the same match", () => {
  expect(playLevels(expert, hard, setup(100)).events).toEqual(playLevels(expert, hard, setup(100)).events);
});

test("on resuming it knows the habit at once, and looks only at the recent throws", () => {
  const { events, view } = playLevels(easy, cycler, setup(3001));
  const next = events.pop().moves[1];
  const unread = {
    get type() {
      throw new Error("It read an old throw");
    },
  };
  const move = expert.create(context(CLASSIC, 0)).move({ view, events: [unread, ...events] });
  expect(beats(CLASSIC, Number(move), Number(next))).toBe(true);
});

test("it passes over events that it does not know", () => {
  const events = [{ type: "chat" }, { type: "throw", moves: ["0", "well"], winner: null }];
  expect(CLASSIC.options).toContain(expert.create(context(CLASSIC, 0)).move({ view: {}, events }));
});

test("a hint before the first throw admits that it is random", () => {
  const { move, reason } = hint({ config: CLASSIC, seat: 0, view: {} }, [], seededRandom("hint"));
  expect(CLASSIC.options).toContain(move);
  expect(reason).toMatch(/at random/);
});

describe("learning a person", () => {
  const pastOf = (opponent, count, throws) =>
    range(count).map((seed) => playLevels(easy, opponent, setup(throws, { seed })));
  const remembering = (past) => ({ memory: JSON.parse(JSON.stringify([null, study(past, CLASSIC)])) });

  test.each([opener, cycler])("it wins the first three throws from one that $style", (opponent) => {
    expect(meanPayoff(playLevels(expert, opponent, setup(3, remembering(pastOf(opponent, 10, 10)))))).toBe(1);
  });

  test("it lets go of a habit that the person has dropped", () => {
    const match = playLevels(expert, simpleHabits[0], setup(40, remembering(pastOf(cycler, 10, 30))));
    expect(payoffFrom(15, match)).toBeGreaterThan(0.9);
  });

  test("the study stays small, and keeps the newest throws", () => {
    const past = pastOf(easy, 30, 300);
    const memory = study(past, CLASSIC);
    expect(JSON.stringify(memory).length).toBeLessThan(1200);
    expect(
      recall(memory, 3)
        .slice(-301, -1)
        .map(({ theirs }) => String(theirs)),
    ).toEqual(past[0].events.map(({ moves }) => moves[1]));
  });

  test("matches with another list teach it nothing", () => {
    expect(study(pastOf(cycler, 2, 10), listOfSize(5))).toBeNull();
  });

  test.each([null, 7, "rock", {}, [3], [[-1, 9, 0.5, "1", null]]])(
    "a malformed memory, %j, holds no throws",
    (memory) => {
      expect(recall(memory, 3).filter((news) => news !== "start")).toEqual([]);
    },
  );
});
