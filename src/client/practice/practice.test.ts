import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { scratchFolder } from "../../../test/support/command.ts";
import { deal, newMatch, playAll, reasonOf } from "../../../test/support/match.ts";
import { builtInAgent } from "../../core/agent.ts";
import { lookBackWithSteps } from "../../core/look-back.ts";
import { playOut } from "../../core/play.ts";
import { unwrap } from "../../core/result.ts";
import { battleship } from "../../games/battleship/index.ts";
import { goldenRush } from "../../games/golden-rush/index.ts";
import { games } from "../../games/index.ts";
import { rps } from "../../games/rps/index.ts";
import { openLocalStore } from "../../store/local-store.ts";
import { deleteSaved } from "../history/delete.ts";
import { checkRetry, reviewMatch } from "../history/review.ts";
import { winRecords } from "../history/scores.ts";
import { pausedAfter } from "../hooks/use-pause.ts";
import { matchesToStudy } from "../local/memory.ts";
import { openTable, reopenTable } from "../local/open-table.ts";
import { listMatches } from "../players/matches.ts";
import { rememberName } from "../setup/remembered-choices.ts";
import { makeSetup } from "../setup/setup.ts";
import { DAY_NOTES, describeStreak } from "../wording/daily.ts";
import { describeSummary } from "../wording/match.ts";
import { loadDay, openChallenge, parseDate } from "./daily.ts";
import { offerAt } from "./played.ts";
import { trackProgress } from "./progress.ts";
import { reportProgress } from "./progress-report.ts";
import { openRetry } from "./retry.ts";
import { today } from "./today.ts";

const MANUAL = { autosave: false };

function testDevice(agent = (game, { level }) => builtInAgent(game, level)) {
  const ratings = { read: async () => 0n, add: vi.fn(), flush() {}, addPeople() {} };
  return {
    games,
    store: openLocalStore(scratchFolder()),
    saves: true,
    exclusively: (work) => work(),
    ratings: () => ratings,
    agent,
    warn: vi.fn(),
  };
}

/** Plays the first legal move, for so many turns or to the end. */
async function playOn(table, turns = Number.POSITIVE_INFINITY) {
  vi.setSystemTime(Date.now() + 1000);
  for (let turn = 0; turn < turns && !table.frame.outcome; turn++)
    unwrap(await table.move(table.game.rules.legal(table.frame)[0]));
  await table.save();
  return table;
}

async function challenge(device, { game = "rps", date = today(), name = undefined } = {}) {
  const day = await loadDay(device, date, name);
  const standing = day.standings.find((each) => each.game.id === game);
  return openChallenge(device, day.name, standing, MANUAL);
}

const setDay = (day: number) => vi.setSystemTime(new Date(2027, 1, day, 23, 50));
const streak = async (device, name?) => (await loadDay(device, today(), name)).streak;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  setDay(1);
});
afterEach(() => vi.useRealTimers());

describe("a daily challenge", () => {
  it.each(games)(
    "of $id goes on after a reload as it would have, and then is practice",
    async ({ id: game }) => {
      const [device, other] = [testDevice(), testDevice()];
      await playOn(await challenge(device, { game }), 3);
      const resumed = await playOn(await challenge(device, { game }));
      const unbroken = await playOn(await challenge(other, { game }));
      expect(resumed.frame.history).toEqual(unbroken.frame.history);
      expect(resumed.frame.isPractice).toBe(false);
      expect((await challenge(device, { game })).frame.isPractice).toBe(true);
      expect((await resumed.rematch()).frame.isPractice).toBe(true);
    },
  );

  it("has no hints, and enters neither ratings nor scores", async () => {
    const device = testDevice();
    const table = await challenge(device);
    expect(reasonOf(await table.hint())).toContain("no hints");
    await playOn(table);
    expect(device.ratings().add).not.toHaveBeenCalled();
    expect(winRecords(await listMatches(device), rps)).toEqual([]);
  });

  it("makes a streak of days that were played on the day, over a month's end", async () => {
    const device = testDevice();
    for (const day of [27, 28, 29]) {
      setDay(day);
      await playOn(await challenge(device));
    }
    setDay(30);
    expect(await streak(device)).toEqual({ current: 3, best: 3, hasToday: false });
    const givenUp = await challenge(device);
    await givenUp.resign();
    await givenUp.close();
    expect(describeSummary(games, (await device.store.list())[0]).result).toBe("Given up");
    setDay(31);
    await playOn(await challenge(device, { game: "battleship", date: "2027-03-02" }));
    expect(await streak(device)).toEqual({ current: 0, best: 3, hasToday: false });
  });

  it("may run past midnight, but mends no streak when it is finished days later", async () => {
    const device = testDevice();
    const overnight = await playOn(await challenge(device), 3);
    vi.setSystemTime(new Date(2027, 1, 2, 0, 10));
    await playOn(overnight);
    await playOn(await challenge(device), 1);
    setDay(5);
    await playOn(await challenge(device, { date: "2027-02-02" }));
    await unwrap(await reopenTable(device, overnight.savedAs)).close();
    const { played } = await loadDay(device, today());
    expect(Object.fromEntries(played)).toEqual({ "2027-02-01": "kept", "2027-02-02": "late" });
    expect((await streak(device)).best).toBe(1);
  });

  it("that is open at midnight is said to count, until it is too late", async () => {
    const device = testDevice();
    await playOn(await challenge(device));
    setDay(2);
    await playOn(await challenge(device), 3);
    vi.setSystemTime(new Date(2027, 1, 3, 0, 10));
    const open = await loadDay(device, "2027-02-02");
    expect([open.note, describeStreak(open.streak)]).toEqual([
      DAY_NOTES.open,
      "Streak: 1 day. Your try of 2027-02-02 still counts if you finish it.",
    ]);
    setDay(5);
    const missed = await loadDay(device, "2027-02-02");
    expect([missed.note, missed.streak]).toEqual([DAY_NOTES.past, { current: 0, best: 1, hasToday: false }]);
    expect((await loadDay(device, "2027-02-01")).note).toBe(DAY_NOTES.kept);
  });

  it("is shared with a key, with the streak of its own day, and as late if it was", async () => {
    const device = testDevice();
    for (const day of [2, 3, 4]) {
      setDay(day);
      await playOn(await challenge(device));
    }
    await playOn(await challenge(device, { date: "2027-02-01" }));
    const shared = async (date: string) => (await loadDay(device, date)).share.join("\n");
    expect(await shared("2027-02-03")).toMatch(
      /^Rushambo, 2027-02-03\nRock-Paper-Scissors, .*\n[-+= ]+\nKey: \+ won, = drawn, - lost\nStreak: 2 days$/,
    );
    expect(await shared("2027-02-01")).toMatch(/\nRock-Paper-Scissors \(played late\), .*\n.*\nKey: .*$/);
  });

  it("keeps its streak whole when a journey turns the date back", async () => {
    const device = testDevice();
    for (const day of [1, 2]) {
      setDay(day);
      await playOn(await challenge(device));
    }
    setDay(1);
    expect(await streak(device)).toEqual({ current: 2, best: 2, hasToday: true });
  });

  it.each([
    [0, false],
    [3, true],
    [30, true],
  ])("that is deleted after %i throws is practice next time: %s", async (throws, isPractice) => {
    const device = testDevice();
    await playOn(await challenge(device), throws);
    await deleteSaved(device, (await device.store.list())[0]);
    expect(await device.store.list()).toEqual([]);
    const next = [{}, { name: "Bob" }, { game: "battleship" }, { date: "2027-01-31" }];
    const tables = await Promise.all(next.map((request) => challenge(device, request)));
    expect(tables.map(({ frame }) => frame.isPractice)).toEqual([isPractice, false, false, false]);
  });

  it("is reviewed without blaming the pattern that it asks for", async () => {
    const match = unwrap(await (await playOn(await challenge(testDevice()))).finished());
    const { summary, faults } = await reviewMatch(match, 0);
    expect(summary.at(-1)).toMatch(/^Next time, see whether it repeats a sequence/);
    expect(faults).toBeUndefined();
  });

  it("stays with a newcomer who gives a name, and is apart for anybody else", async () => {
    const device = testDevice();
    await playOn(await challenge(device));
    await rememberName(device, "Ann");
    expect([(await streak(device)).current, (await streak(device, "Bob")).current]).toEqual([1, 0]);
  });

  it("is had for real dates up to today", () => {
    expect(["2027-02-01", "1999-12-31"].map((date) => parseDate(date).ok)).toEqual([true, true]);
    expect(reasonOf(parseDate("2027-02-02"))).toContain("not out yet");
    for (const text of ["2026-02-30", "2026-13-01", "1/2/2026", ""])
      expect(reasonOf(parseDate(text))).toContain("not a date");
  });
});

describe("trying it again", () => {
  it("takes up the position, compares a move, and is saved only if it is played on", async () => {
    const device = testDevice();
    const match = unwrap(await (await playOn(await challenge(device, { game: "battleship" }))).finished());
    const [mistake] = (await reviewMatch(match, 0)).mistakes;
    const { move, best } = (await battleship.reviewer()).judge(lookBackWithSteps(match, 0), mistake.step);
    const table = unwrap(await openRetry(device, match, 0, mistake));
    // The challenge's fleet is placed at step 0, and each later step is a shot.
    expect(table.frame.history).toEqual(match.events.slice(0, mistake.step - 1));
    await table.move(move);
    expect(table.frame.exercise.remark[0]).toContain("the move that you played");
    const again = await table.rematch();
    await again.move(/was (\w+)/.exec(best)[1]);
    expect(again.frame.exercise.remark[0]).toMatch(/^Well found/);
    expect(await device.store.list()).toHaveLength(1);
    await playOn(again, 1);
    expect((await device.store.list()).map(({ practice }) => practice)).toEqual([true, false]);
  });

  /** Thirty rocks, lost to paper, and a retry of one of them against a computer that would now throw scissors. */
  async function retryOfRock() {
    let thrown = "paper";
    const starts = [];
    const device = testDevice(() => ({ start: (message) => starts.push(message), turn: () => thrown }));
    const setup = makeSetup(rps, { names: ["Ann"], level: "expert", settings: { throws: 30 } });
    const match = unwrap(await (await playOn(await openTable(device, unwrap(setup), MANUAL))).finished());
    thrown = "scissors";
    return { device, starts, table: unwrap(await openRetry(device, match, 0, { step: 20, label: "" })) };
  }

  it.each([
    ["rock", 1, "rock loses to"],
    ["paper", null, "paper draws with"],
    ["scissors", 0, "scissors beats"],
  ])("judges %s by the throw that the computer then shows", async (move, winner, words) => {
    const { table } = await retryOfRock();
    await table.move(move);
    expect(table.frame.history.at(-1)).toMatchObject({ moves: [move, "paper"], winner });
    expect(table.frame.exercise.remark[0]).toContain(words);
  });

  it("shows no rating when it is reopened, during play or at its result", async () => {
    const { device, table } = await retryOfRock();
    const { savedAs } = await playOn(table, 2);
    const reopened = unwrap(await reopenTable(device, savedAs));
    expect(reopened.frame).toMatchObject({ step: 22, isPractice: true, ratings: undefined });
    await playOn(reopened);
    expect(unwrap(await reopenTable(device, savedAs)).frame.ratings).toBeUndefined();
  });

  it("neither uses the expert's memory, nor adds to it", async () => {
    const { device, starts, table } = await retryOfRock();
    await playOn(table);
    expect(starts.map(({ memory }) => memory)).toEqual([[null, null], undefined]);
    const matches = await listMatches(device);
    expect([matches.length, await matchesToStudy(device, "Ann", matches)]).toEqual([2, [matches[1]]]);
  });

  it("opens on the board of its own round, and not at the end of the round before", async () => {
    const agents = ["medium", "medium"].map((level) => builtInAgent(goldenRush, level));
    const match = await playOut(goldenRush, newMatch(goldenRush, { size: 5 }).header, agents, "rounds");
    const firstStep = match.events.findIndex(({ type, round }) => type === "round" && round === 2) + 1;
    for (const after of [firstStep, firstStep + 1]) {
      const step = lookBackWithSteps(match, 0).eventSteps[after];
      const { frame } = unwrap(await openRetry(testDevice(), match, match.events[after].seat, { step }));
      expect([frame.view.round, pausedAfter(goldenRush, frame, 0)]).toEqual([2, undefined]);
      expect(pausedAfter(goldenRush, { ...frame, exercise: undefined }, 0)).toBe(firstStep - 1);
    }
  });

  it("names the ocean of a shot, where there was a choice", async () => {
    const agents = [0, 1, 2].map(() => builtInAgent(battleship, "easy"));
    const match = await playOut(battleship, newMatch(battleship, { size: 7 }, 3).header, agents, "oceans");
    const [{ step, label }] = (await reviewMatch(match, 0)).mistakes;
    const [target, square] = match.entries.find((entry) => entry.step === step).move.split(":");
    expect(label).toContain(`${square} in ${match.header.players[target].name}'s ocean`);
  });

  it("keeps a third player out who resigned just before the move", async () => {
    const match = newMatch(battleship, { size: 5, fleet: "1" }, 3);
    playAll(match, ["patrol a1", "patrol a1", "patrol a1"]);
    unwrap(deal(match, "first 0"));
    unwrap(match.resign(2));
    playAll(match, ["1:a1"]);
    const { frame } = unwrap(await openRetry(testDevice(), match, 0, { step: 2 }));
    expect([frame.step, frame.history.at(-1).type]).toEqual([2, "out"]);
  });

  it("is not offered for the rival of a daily challenge", async () => {
    const table = await playOn(await challenge(testDevice(), { game: "golden-rush" }));
    const match = unwrap(await table.finished());
    expect([0, 1].map((seat) => checkRetry(match, seat).ok)).toEqual([true, false]);
  });

  it("is refused for an unfinished match, whose secrets it would give away", async () => {
    const source = { game: battleship, outcome: undefined };
    expect(reasonOf(await openRetry(testDevice(), source, 0, { step: 1 }))).toContain("Finish the match");
  });
});

describe("progress", () => {
  const scissors = () => ({ start() {}, turn: () => "scissors" });
  const win = async (device, choices) =>
    playOn(await openTable(device, unwrap(makeSetup(rps, { settings: { throws: 30 }, ...choices })), MANUAL));
  async function progressOf(device, name?) {
    const all = [];
    for await (const progress of trackProgress(device, { games: [rps], name })) all.push(progress);
    return all;
  }

  it("leaves out a match of nine moves, reviews the latest 20, and charts up to 200", async () => {
    const device = testDevice(scissors);
    const charted = async (matches: number, throws = 10) => {
      for (let count = 0; count < matches; count++) await win(device, { settings: { throws } });
      return (await progressOf(device)).at(-1).games[0].skill.length;
    };
    expect([await charted(1, 9), await charted(1), await charted(25)]).toEqual([0, 1, 21]);
    for (let batch = 0; batch < 9; batch++) await charted(20);
    expect(await charted(5)).toBe(200);
  });

  it("offers no last throw to try again, as nothing could follow it", async () => {
    const paper = () => ({ start() {}, turn: () => "paper" });
    const match = unwrap(await (await win(testDevice(paper), {})).finished());
    expect((await reviewMatch(match, 0)).mistakes.map(({ step }) => step)).toEqual([28, 27, 26]);
  });

  it("has one person's record, skill and fault, reviews each match once, and offers the next level", async () => {
    const device = testDevice(scissors);
    const offers = [];
    for (const choices of [{}, { seed: "practice" }, { names: ["Bob"] }, {}, {}])
      offers.push(await offerAt(device, await win(device, { names: ["Ann"], level: "medium", ...choices })));
    expect(offers.map((offer) => offer?.level)).toEqual([undefined, undefined, undefined, undefined, "hard"]);
    expect((await progressOf(device)).map(({ pending }) => pending)).toEqual([3, 2, 1, 0]);
    const [
      {
        name,
        games: [found],
      },
      ...more
    ] = await progressOf(device, "ANN");
    expect([name, more, found.skill.length]).toEqual(["Ann", [], 3]);
    expect(found.levels.map(({ wins }) => wins)).toEqual([0, 3, 0, 0]);
    expect(reportProgress(found).summary.join(" ")).toMatch(/commonest fault, 3 times .* Ready for hard/);
  });
});
