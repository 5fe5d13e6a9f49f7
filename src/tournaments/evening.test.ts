/** Tournaments of people, who pause, sleep, come late and dispute results. */
import { describe, expect, it } from "vitest";
import { range } from "../core/lists.ts";
import { pick, seededRandom } from "../core/random.ts";
import { unwrap } from "../core/result.ts";
import { end, enter, newTournament, setHeld, setStatus, start } from "./actions.ts";
import { advance, countResult } from "./advance.ts";
import { BREAK_MS } from "./breaks.ts";
import { correct } from "./correct.ts";
import { standingsOf } from "./standings.ts";
import { FORMATS } from "./types.ts";

const RANKS = [
  [0, 1],
  [1, 0],
  [0, 0],
];

/** A started tournament whose draw is in the order of entry. Every step also advances it. */
class Evening {
  now = 0;
  finished = [];
  asleep = new Set();

  constructor(format, size, { rounds = null, hasScreens = false } = {}) {
    this.state = newTournament({ format, rounds, minutes: format === "ladder" ? 5 : null });
    this.hasScreens = hasScreens || format === "ladder";
    for (const _ of range(size)) unwrap(this.enter());
    unwrap(start(this.state, 0, seededRandom("")));
    this.state.draw.sort((a, b) => a - b);
    this.wait(0);
  }

  get seated() {
    return this.state.tables.map(({ entrants }) => entrants.toSorted().join("v"));
  }

  enter() {
    const id = this.state.entrants.length;
    return enter(this.state, { name: `P${id}` }, `${id}`);
  }

  wait(ms) {
    this.now += ms;
    const awake = [...this.state.entrants.keys()].filter((id) => this.hasScreens && !this.asleep.has(id));
    const { state } = this;
    const opened = advance(state, { now: this.now, present: new Set(awake) }, () => `${state.matchCount}`);
    const called = opened.flatMap(({ entrants }) => entrants.map((id) => state.entrants[id].status));
    if (state.format !== "knockout" && called.includes("paused")) expect.fail("A paused player was paired.");
  }

  hold(isHeld = true) {
    const result = setHeld(this.state, isHeld);
    this.wait(0);
    return result;
  }

  /** Each entrant's rank, by id. */
  get ranks() {
    return this.state.entrants.map((_, id) => this.standing(id).rank);
  }

  set(status, ...ids) {
    for (const id of ids) {
      setStatus(this.state, id, status);
      this.wait(0);
    }
  }

  /** Sleepers lose. Otherwise the lower id wins, unless ranks are given. */
  finish(tables = this.state.tables, ranks?) {
    for (const table of tables) {
      const absent = [0, 1].filter((seat) => this.asleep.has(table.entrants[seat]));
      const played = ranks ?? RANKS[Number(table.entrants[0] > table.entrants[1])];
      const result = {
        ...table,
        ranks: absent.length ? [0, 1].map((seat) => Number(absent.includes(seat))) : played,
      };
      countResult(this.state, { ...result, absent }, this.now);
      this.finished.push(result);
    }
    this.wait(0);
  }

  giveTo(winner, match) {
    const ranks = match.entrants.map((id) => Number(id !== winner));
    const result = correct(this.state, match, ranks);
    this.wait(0);
    return result;
  }

  standing(id) {
    return standingsOf(this.state).find(({ player }) => player === id);
  }
}

function meddle(evening, random, corrected) {
  const { state, asleep, finished } = evening;
  const id = pick(random, state.draw);
  const wake = (each) => {
    asleep.delete(each);
    evening.set("active", each);
  };
  const dispute = () => {
    const [match, ranks] = [pick(random, finished), pick(random, RANKS)];
    if (correct(state, match, ranks).ok) corrected.set(match, ranks);
  };
  pick(random, [
    () => evening.set("paused", id),
    () => random.int(4) === 0 && evening.set("paused", ...state.draw),
    () => asleep.add(id),
    () => wake(id),
    () => wake(id),
    () => random.int(4) === 0 && state.draw.forEach(wake),
    () => random.int(4) === 0 && evening.enter(),
    () => finished.length > 0 && dispute(),
    () => Object.assign(state, { isHeld: random.int(4) === 0 }),
    () => state.format === "swiss" && evening.hold(false),
    () => evening.finish(state.tables.slice(0, 1), pick(random, RANKS)),
    () => evening.finish(state.tables, pick(random, RANKS)),
  ])();
  evening.wait(random.int(BREAK_MS));
}

it.each(FORMATS)("a %s is played out through pauses, sleeps, late entries and corrections", (format) => {
  for (const seed of range(150)) {
    const random = seededRandom(`${format} ${seed}`);
    const evening = new Evening(format, 2 + random.int(8), { rounds: 5, hasScreens: seed % 2 === 0 });
    const { state, finished } = evening;
    const corrected = new Map();
    for (let step = 0; step < 5_000 && state.status !== "ended"; step++) meddle(evening, random, corrected);
    expect(state.status).toBe("ended");

    const counted = state.entrants.map(() => ({ wins: 0, draws: 0, losses: 0 }));
    for (const match of finished)
      for (const [seat, id] of match.entrants.entries()) {
        const ranks = corrected.get(match) ?? match.ranks;
        counted[id][ranks[seat] ? "losses" : ranks[1 - seat] ? "wins" : "draws"]++;
      }
    expect(state.entrants).toMatchObject(counted);

    const met = new Set(finished.map(({ entrants }) => entrants.toSorted().join()));
    const unmet = state.draw.flatMap((a) =>
      range(a).flatMap((b) => (met.has([a, b].toSorted().join()) ? [] : [[a, b]])),
    );
    const missedTwo = (id) =>
      state.entrants[id].games.slice(-2).every(([, points, , isForfeit]) => isForfeit && !points);
    if (format === "swiss" || format === "round-robin") expect(met.size).toBe(finished.length);
    if (format === "swiss" && state.round < state.rounds) expect(unmet).toEqual([]);
    if (format === "round-robin") expect(unmet.filter((pair) => !pair.some(missedTwo))).toEqual([]);
    if (format === "knockout") expect(state.bracket.flat()).not.toContain(null);
  }
});

describe("a Swiss", () => {
  it.each([1, 2])("waits while most are paused, when 0 and %i are the first to resume", (other) => {
    const evening = new Evening("swiss", 6, { rounds: 5 });
    evening.set("paused", ...range(6));
    evening.finish();
    evening.set("active", 0, other);
    evening.wait(10 * BREAK_MS);
    expect(evening.state).toMatchObject({ status: "playing", round: 1, tables: [] });
    for (const id of range(6)) {
      evening.set("active", id);
      evening.wait(500);
    }
    expect(evening.seated).toHaveLength(3);
  });

  it("goes on without a paused majority only by the organiser's word", () => {
    const evening = new Evening("swiss", 6, { rounds: 3 });
    evening.set("paused", 1, 3, 4, 5);
    evening.finish();
    expect(evening.state.break).toMatchObject({ waitsFor: [1, 3, 4, 5] });
    unwrap(evening.hold(false));
    expect(evening.seated).toEqual(["0v2"]);
  });

  it.each([4, 6])("of %i neither pairs the paused nor ends, if the two who are left have met", (size) => {
    const evening = new Evening("swiss", size, { rounds: 3 });
    evening.set("paused", ...range(size).slice(2));
    evening.finish();
    expect(evening.hold(false)).toMatchObject({ code: "waiting" });
    for (const isHeld of [true, false]) unwrap(evening.hold(isHeld));
    expect(evening.state).toMatchObject({ status: "playing", tables: [], break: { needsThem: true } });
    evening.set("active", 2);
    unwrap(evening.hold(false));
    expect(evening.seated).toEqual(["0v2"]);
  });

  it("is not ended by leavers while it is held", () => {
    const evening = new Evening("swiss", 4);
    evening.hold();
    evening.finish();
    evening.set("left", 2, 3);
    expect(evening.state).toMatchObject({ status: "playing", isEnding: false, break: { pairs: [] } });
    unwrap(evening.enter());
    evening.set("active", 2);
    evening.hold(false);
    expect(evening.seated).toHaveLength(2);
  });

  it("gives two no-shows a loss each, and goes on", () => {
    const evening = new Evening("swiss", 4);
    evening.asleep = new Set([2, 3]);
    evening.finish();
    expect(evening.standing(2)).toMatchObject({ points: 0, losses: 1, status: "away" });
    expect(evening.state).toMatchObject({ round: 2, tables: { length: 2 } });
  });

  it("takes late-comers until its last round is paired, and then has the rounds that were asked for", () => {
    const evening = new Evening("swiss", 2, { rounds: 3 });
    expect(evening.state.rounds).toBe(1);
    unwrap(evening.enter());
    evening.finish();
    expect(evening.state).toMatchObject({ round: 2, rounds: 3 });
    expect(evening.seated).toEqual(["0v2"]);
    evening.finish();
    expect(evening.enter()).toMatchObject({
      code: "started",
      message: expect.stringContaining("last round"),
    });
  });

  it("counts byes, forfeits and leavers in its tie-breaks", () => {
    const evening = new Evening("swiss", 7, { rounds: 3 });
    evening.asleep.add(5);
    evening.set("left", 1);
    for (const _ of range(3)) evening.finish();
    // Points, Buchholz, Sonneborn-Berger and wins. 6, 3 and 2 had the byes, and 4 won by forfeit.
    expect(range(7).map((id) => evening.standing(id).order)).toEqual([
      [3, 5, 5, 3],
      [0, 3, 0, 0],
      [2, 6.5, 3.5, 1],
      [2, 4.5, 2.5, 1],
      [2, 5, 2, 1],
      [0, 0, 0, 0],
      [1, 5, 1, 0],
    ]);
  });
});

it("a round robin waits for the paused, until the organiser goes on without them", () => {
  const evening = new Evening("round-robin", 4);
  evening.set("paused", 3);
  while (evening.seated.length > 0) evening.finish();
  expect(evening.state).toMatchObject({ status: "playing", break: { waitsFor: [3] } });
  setHeld(evening.state, false);
  evening.wait(0);
  expect(evening.state.status).toBe("ended");
  expect(evening.standing(0)).toMatchObject({ points: 3, order: [3, 3, 3] });
  expect(evening.standing(1)).toMatchObject({ points: 2, byes: 1, order: [2, 1, 1] });
});

it.each(["paused", "left"])("a round robin that most have %s gives no walkovers", (status) => {
  const evening = new Evening("round-robin", 4);
  evening.set(status, 0, 1, 2);
  evening.finish();
  expect(evening.hold(false).ok).toBe(false);
  end(evening.state);
  evening.wait(0);
  expect(evening.state.status).toBe("ended");
  expect(evening.standing(3)).toMatchObject({ rank: 3, points: 0 });
});

it("of two with nothing else between them, the one who came ranks higher", () => {
  const evening = new Evening("round-robin", 4);
  evening.asleep.add(2);
  end(evening.state);
  evening.finish();
  expect(evening.ranks).toEqual([1, 2, 4, 3]);
});

describe("a knockout", () => {
  it.each(["left", "removed"])(
    "gives third place by a walkover against one who has %s, for good",
    (status) => {
      const evening = new Evening("knockout", 4);
      evening.set(status, 2);
      evening.finish();
      expect(evening.seated).toEqual(["0v1"]);
      evening.set("active", 2);
      evening.set("left", 3);
      expect(evening.giveTo(3, evening.finished[0]).ok).toBe(false);
      evening.finish();
      expect(evening.ranks).toEqual([1, 2, 4, 3]);
      expect(evening.standing(3).byes).toBe(1);
    },
  );

  it("ranks those who never came below all who played, also after a bye", () => {
    const [four, three] = [new Evening("knockout", 4), new Evening("knockout", 3)];
    [four.asleep, three.asleep] = [new Set([1, 2]), new Set([0])];
    for (const evening of [four, three, three]) evening.finish();
    expect(four.ranks).toEqual([1, 3, 3, 2]);
    expect(three.ranks).toEqual([3, 1, 2]);
  });

  it("gives no walkover while it is held, so that two no-shows' match can be corrected", () => {
    const evening = new Evening("knockout", 4);
    evening.asleep = new Set([1, 2]);
    evening.hold();
    evening.finish();
    unwrap(evening.giveTo(2, evening.finished[1]));
    evening.hold(false);
    expect(evening.seated).toEqual(["0v2", "1v3"]);
    expect(evening.standing(0).byes).toBe(0);
  });
});

describe.each(["swiss", "round-robin", "knockout"])("the break in a %s", (format) => {
  const afterRoundOne = (hasScreens) => {
    const evening = new Evening(format, 4, { hasScreens });
    evening.finish();
    return evening;
  };

  it("is only for people, shows the pairs that follow, and ends by itself", () => {
    expect(afterRoundOne(false).seated).toHaveLength(2);
    const evening = afterRoundOne(true);
    evening.wait(BREAK_MS - 1);
    const announced = evening.state.break.pairs.map(({ entrants }) => entrants.toSorted().join("v"));
    expect(evening.seated).toEqual([]);
    evening.wait(1);
    expect(evening.seated).toEqual(announced);
  });

  it("keeps a held tournament from ending, and gives its walkovers once", () => {
    const evening = new Evening(format, 4);
    evening.set("left", 3);
    const lastMatch = { swiss: 3, "round-robin": 4, knockout: 3 }[format];
    while (evening.state.matchCount < lastMatch) evening.finish();
    evening.hold();
    evening.finish();
    evening.wait(10 * BREAK_MS);
    expect(evening.state.status).toBe("playing");
    evening.hold(false);
    expect(evening.state.status).toBe("ended");
    expect(Math.max(...evening.state.entrants.map(({ byes }) => byes))).toBe(1);
  });

  it("can be held, and cut short", () => {
    const evening = afterRoundOne(true);
    setHeld(evening.state, true);
    evening.wait(10 * BREAK_MS);
    expect(evening.seated).toEqual([]);
    setHeld(evening.state, false);
    evening.wait(0);
    expect(evening.seated).toHaveLength(2);
  });
});

describe("a correction", () => {
  it("changes who goes through in a knockout, until they have played on", () => {
    const evening = new Evening("knockout", 4, { hasScreens: true });
    evening.finish();
    const [semiFinal] = evening.finished;
    unwrap(evening.giveTo(3, semiFinal));
    evening.wait(BREAK_MS);
    expect(evening.seated).toEqual(["1v3", "0v2"]);
    expect(evening.giveTo(0, semiFinal).message).toBe(
      "P3 has already played on, so this result cannot be changed.",
    );
    evening.finish();
    unwrap(evening.giveTo(3, evening.finished[2]));
    unwrap(evening.giveTo(2, evening.finished[3]));
    expect(standingsOf(evening.state).map(({ player, rank }) => `${rank} ${player}`)).toEqual([
      "1 3",
      "2 1",
      "3 2",
      "4 0",
    ]);
  });

  it("turns a ladder's ratings round, once however often it is sent", () => {
    const evening = new Evening("ladder", 2);
    evening.finish();
    for (const _ of range(2)) unwrap(evening.giveTo(1, evening.finished[0]));
    expect(standingsOf(evening.state)[0]).toMatchObject({ player: 1, wins: 1, losses: 0 });
    expect(evening.state.corrections).toHaveLength(1);
  });
});
