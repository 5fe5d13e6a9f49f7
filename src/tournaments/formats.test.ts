import { describe, expect, it } from "vitest";
import { range, sum } from "../core/lists.ts";
import { pick, seededRandom } from "../core/random.ts";
import { unwrap } from "../core/result.ts";
import { end, enter, newTournament, setStatus, start } from "./actions.ts";
import { advance, countResult } from "./advance.ts";
import { standingsOf } from "./standings.ts";
import { FORMATS } from "./types.ts";

const SIZES = range(64).map((index) => index + 2);
const RANKS = [
  [0, 1],
  [1, 0],
  [0, 0],
];

/** Plays a tournament to its end. Matches finish in a random order, and `meddle` may act after each. */
function playThrough(format, size, { rounds = null, seed = "", meddle, ranksOf, player = {} } = {}) {
  const random = seededRandom(`${format} ${size} ${seed}`);
  const tournament = newTournament({ format, rounds, minutes: format === "ladder" ? 1 : null });
  for (const id of range(size)) unwrap(enter(tournament, { name: `P${id}`, ...player }, `${id}`));
  unwrap(start(tournament, 0, random));
  const matches = [];
  for (let now = 0; ; now += size > 8 ? 4_000 : 250) {
    const opened = advance(
      tournament,
      { now, present: new Set(format === "ladder" ? range(size) : []) },
      () => `${tournament.matchCount}`,
    );
    const seated = tournament.tables.flatMap(({ entrants }) => entrants);
    if (new Set(seated).size < seated.length) expect.fail("Somebody is at two tables.");
    if (opened.some(({ entrants }) => entrants.some((id) => tournament.entrants[id].status === "left")))
      expect.fail("Somebody who left was paired.");
    if (tournament.status === "ended") return { tournament, matches, standings: standingsOf(tournament) };
    if (tournament.tables.length === 0 && format !== "ladder") expect.fail("It is stuck.");
    const finishing = tournament.tables.filter((_, index) => index === 0 || random.int(size) > 0);
    for (const table of finishing) {
      const result = { ...table, ranks: ranksOf?.(table.entrants) ?? pick(random, RANKS) };
      matches.push(result);
      // The second count must change nothing.
      for (const _ of range(2)) countResult(tournament, result, now);
    }
    meddle?.(tournament, random);
  }
}

const withdrawals = (tournament, random) =>
  random.int(4) === 0 && setStatus(tournament, pick(random, tournament.draw), "left");
const lowerIdWins = ([a, b]) => (a < b ? [0, 1] : [1, 0]);
const pairsOf = (matches) => new Set(matches.map(({ entrants }) => entrants.toSorted().join()));

describe.each(FORMATS)("%s", (format) => {
  it.each([undefined, withdrawals])("ends, with standings that follow from its matches (%#)", (meddle) => {
    for (const size of SIZES) {
      const { matches, standings } = playThrough(format, size, { meddle });
      const counted = range(size).map(() => ({ wins: 0, draws: 0, losses: 0 }));
      for (const { entrants, ranks } of matches)
        for (const seat of [0, 1])
          counted[entrants[seat]][ranks[seat] ? "losses" : ranks[1 - seat] ? "wins" : "draws"]++;
      expect(standings.toSorted((a, b) => a.player - b.player)).toMatchObject(counted);
      expect(standings.every(({ points, wins, draws, byes }) => points === wins + draws / 2 + byes)).toBe(
        true,
      );
      expect(
        standings.every(({ rank }, place) => rank === place + 1 || rank === standings[place - 1].rank),
      ).toBe(true);
      if (format === "swiss" || format === "round-robin") {
        expect(pairsOf(matches).size).toBe(matches.length);
        const turns = matches.flatMap(({ round, entrants }) => entrants.map((id) => `${round} ${id}`));
        expect(new Set(turns).size).toBe(turns.length);
      }
    }
  });

  it("is won by the entrant who beats everybody", () => {
    for (const size of [2, 5, 8])
      expect(playThrough(format, size, { ranksOf: lowerIdWins }).standings[0].player).toBe(0);
  });

  it("pairs nothing more once it is ended", () => {
    expect(playThrough(format, 8, { meddle: end }).matches).toHaveLength(4);
  });
});

it("a round robin has everybody meet, with a bye each in an odd field", () => {
  for (const size of SIZES) {
    const { matches, standings } = playThrough("round-robin", size);
    expect(matches).toHaveLength((size * (size - 1)) / 2);
    expect(new Set(standings.map(({ byes }) => byes))).toEqual(new Set([size % 2]));
  }
});

it.each(["round-robin", "swiss"])("in a %s, a no-show holds nobody up", (format) => {
  const tournament = newTournament({ format, rounds: 3, minutes: null });
  for (const id of range(6)) enter(tournament, { name: `P${id}` }, `${id}`);
  start(tournament, 0, seededRandom("no-show"));
  while (tournament.status !== "ended") {
    for (const { id, entrants } of advance(
      tournament,
      { now: 0, present: new Set() },
      () => `${tournament.matchCount}`,
    ))
      countResult(
        tournament,
        { id, ranks: lowerIdWins(entrants), absent: entrants.includes(5) ? [entrants.indexOf(5)] : [] },
        0,
      );
  }
  const losses = format === "swiss" ? 1 : 2;
  expect(tournament.entrants[5]).toMatchObject({ status: "away", losses, wins: 0, byes: 0 });
  expect(standingsOf(tournament)[0]).toMatchObject({ player: 0, points: format === "swiss" ? 3 : 5 });
});

describe("a Swiss", () => {
  it("fills every round, and gives nobody a second bye", () => {
    const cases = [
      ...SIZES.map((size) => [size, null]),
      ...range(7).flatMap((extra) => range(20).map(() => [extra + 2, 20])),
      [65, 20],
    ];
    for (const [seed, [size, rounds]] of cases.entries()) {
      const { tournament, matches, standings } = playThrough("swiss", size, { rounds, seed });
      expect(matches, `${size} entrants`).toHaveLength(tournament.rounds * Math.floor(size / 2));
      expect(Math.max(...standings.map(({ byes }) => byes))).toBe(size % 2);
    }
  });

  it("pairs winners with winners, and breaks ties by the opponents' points", () => {
    for (const size of [8, 64]) {
      const { standings, matches } = playThrough("swiss", size, { ranksOf: lowerIdWins });
      expect(standings.filter(({ losses }) => losses === 0)).toHaveLength(1);
      const pointsOf = (id) => standings.find(({ player }) => player === id).points;
      const opponents = matches
        .filter(({ entrants }) => entrants.includes(1))
        .map(({ entrants }) => sum(entrants) - 1);
      expect(standings.find(({ player }) => player === 1).order[1]).toBe(sum(opponents.map(pointsOf)));
    }
  });
});

describe("a knockout", () => {
  it("plays draws again, and has a match for third place", () => {
    for (const size of SIZES) {
      const { standings } = playThrough("knockout", size);
      expect(standings.map(({ losses }) => losses)).toEqual(
        [0, 1, 1, 2, ...Array(size).fill(1)].slice(0, size),
      );
      expect(standings.slice(0, 4).map(({ rank }) => rank)).toEqual([1, 2, 3, 4].slice(0, size));
      expect(standings[0].order).toEqual([Math.ceil(Math.log2(size))]);
    }
  });

  it("ends although two entrants only ever draw", () => {
    expect(playThrough("knockout", 2, { ranksOf: () => [0, 0] }).matches).toHaveLength(10);
  });
});

describe("a ladder", () => {
  it("grows surer of strengths, and puts them in the true order", () => {
    const { standings } = playThrough("ladder", 6, { ranksOf: lowerIdWins });
    expect(standings.map(({ player }) => player)).toEqual(range(6));
    expect(Math.max(...standings.map(({ uncertainty }) => uncertainty))).toBeLessThan(350);
  });

  it("is not topped by one lucky match", () => {
    const { tournament } = playThrough("ladder", 2);
    Object.assign(tournament.entrants[0], { strength: { rating: 1662, rd: 290, vol: 0.06 } });
    expect(standingsOf(tournament)[0].player).toBe(1);
  });

  it("slows programs down after their first matches", () => {
    expect(playThrough("ladder", 2, { player: { bot: true } }).matches.length).toBeLessThan(65);
    expect(playThrough("ladder", 2).matches).toHaveLength(240);
  });

  it("takes late-comers, and pairs only those who are present, or a computer with one of them", () => {
    const tournament = newTournament({ format: "ladder", rounds: null, minutes: null });
    unwrap(start(tournament, 0, seededRandom("")));
    for (const [key, player] of [
      { name: "A", level: "easy" },
      { name: "B", level: "hard" },
      { name: "Ann" },
    ].entries())
      unwrap(enter(tournament, player, `${key}`));
    const pairsWith = (present) => advance(tournament, { now: 0, present: new Set(present) }, () => "id");
    expect(pairsWith([])).toEqual([]);
    expect(pairsWith([2])).toMatchObject([{ entrants: [2, 0] }]);
  });
});

it("nobody takes another's name, and limits are named", () => {
  const tournament = newTournament({ format: "round-robin", rounds: null, minutes: null });
  enter(tournament, { name: "Ann" }, "ann");
  expect(enter(tournament, { name: "ANN\u200b" }, "other")).toMatchObject({ code: "taken" });
  expect(enter(tournament, { name: "Ann" }, "ann")).toEqual({ ok: true, value: 0 });
  const computers = range(17).map((id) => enter(tournament, { name: `C${id}`, level: "easy" }, `c${id}`));
  expect(computers.map(({ message }) => message).slice(-2)).toEqual([
    undefined,
    expect.stringContaining("16 computers"),
  ]);
  const people = range(84).map((id) => enter(tournament, { name: `P${id}` }, `p${id}`));
  expect(people.map(({ message }) => message).slice(-2)).toEqual([
    undefined,
    expect.stringContaining("100 players"),
  ]);
});
