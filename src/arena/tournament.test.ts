import { expect, test } from "vitest";
import { parseBotSpec } from "../agents/bot-spec.ts";
import { range } from "../core/lists.ts";
import { games } from "../games/index.ts";
import { rps } from "../games/rps/index.ts";
import { Referee } from "./play/referee.ts";
import { formatProgress } from "./progress.ts";
import { formatReport } from "./report/format-report.ts";
import { makeReport } from "./report/report.ts";
import { describeFaultsHeading } from "./report/words.ts";
import { Schedule } from "./schedule.ts";
import { Tally } from "./tally.ts";
import { formatMatchId, seedsOf, taskOf } from "./tournament.ts";

const tournament = {
  game: "rps",
  config: rps.rules.configure({ throws: 3 }).value,
  entrants: ["easy", "medium", "hard"].map((level, place) => ({
    ...parseBotSpec(rps, level).value,
    number: place + 1,
    seedLabel: place,
  })),
  matches: 47,
  seed: "s",
  timeMs: 1000,
};

test("the schedule holds every match once, in batches that start at a pair", () => {
  const schedule = new Schedule(tournament, 50);
  const names = [];
  for (let batch = schedule.next(); batch; batch = schedule.next()) {
    expect(batch.index % 2).toBe(0);
    names.push(
      ...range(batch.count).map((offset) =>
        formatMatchId(tournament, { ...batch, index: batch.index + offset }),
      ),
    );
    schedule.recordDuration(batch, names.length % 30);
  }
  expect([names.length, new Set(names).size]).toEqual([141, 141]);
});

test("a pair shares its deal, but not the bots' dice", () => {
  const [first, second, third] = range(3).map((index) =>
    seedsOf("s", tournament.entrants.slice(0, 2), index),
  );
  expect(second.deal).toBe(first.deal);
  expect(second.bots).not.toBe(first.bots);
  expect(third.deal).not.toBe(first.deal);
});

test("a game with no measure of its own is reported without one", async () => {
  const game = { ...rps, arena: undefined };
  const tally = new Tally(rps, tournament);
  const batch = { pairing: [0, 2], index: 0, count: 2 };
  const { matches } = await new Referee(games).play(taskOf(tournament, batch));
  tally.add(
    matches.map(({ sides }, index) => ({
      ...batch,
      index,
      sides: sides.map(({ halfPoints }) => ({ halfPoints })),
    })),
  );
  const report = makeReport(game, tournament, tally);
  expect(report).toMatchObject({ measure: null, played: 2, finished: false });
  expect(formatReport(game, tournament, report).join("\n")).not.toMatch(/Lead|NaN|null|undefined/);
});

test("a game with no review is said to have none, and not to have gone unplayed", () => {
  const summary = { reviewed: 0, faults: [] };
  expect(describeFaultsHeading({ ...rps, reviewer: undefined }, summary)).toBe(`${rps.title} has no review.`);
});

test("the time left goes by the matches that were really played", () => {
  expect(formatProgress({ played: 500, reused: 400, planned: 1000, expected: 1000 }, 30_000)).toBe(
    "[############............] 500 of 1,000, about 2 min 30 s left",
  );
});
