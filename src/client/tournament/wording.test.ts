import { expect, it } from "vitest";
import type { LobbyState } from "./state.ts";
import {
  describeAbsence,
  describeBreak,
  describeDropouts,
  describeMissing,
  describeNextPairs,
  describeNextRound,
  describeNotes,
  describeOwn,
  describeOwnRank,
  describeProgress,
} from "./wording.ts";

it.each([
  [{ format: "swiss", round: 1, playingCount: 0, break: {} }, undefined, "Break"],
  [{ format: "knockout" }, { round: 3, isForThird: true }, "Third place"],
  [{ format: "knockout", round: 3, playing: [{ id: "b", isForThird: true }] }, undefined, "Third place"],
  [
    { format: "knockout", round: 3, playing: [{ id: "a" }, { id: "b", isForThird: true }] },
    undefined,
    "Final",
  ],
  [{ format: "knockout", round: 2 }, undefined, "Semi-finals"],
  [{ format: "knockout", round: 2 }, { round: 1 }, "Quarter-finals"],
])("says how %j stands for a player whose match is %j", (info, nextMatch, expected) => {
  const state = { info: { status: "playing", rounds: 3, playing: [], ...info }, nextMatch } as LobbyState;
  expect(describeProgress(state, 0)).toBe(expected);
});

it.each(["active", "paused", "away"])(
  "promises no more matches to a player who is %s once it is ending",
  (status) => {
    const state = {
      info: { status: "playing", format: "swiss", isEnding: true },
      entrant: { status },
    } as LobbyState;
    expect(describeOwn(state)).toBe("You have no more matches.");
  },
);

it.each([
  [{ status: "playing", matchCount: 2 }, ""],
  [{ status: "playing", matchCount: 3 }, "1st"],
  [{ status: "playing", matchCount: 3, bracket: [] }, ""],
  [{ status: "ended", matchCount: 3, bracket: [] }, "1st"],
])("gives the leader of %j the rank %j", (info, expected) => {
  const state = { info: { playingCount: 2, ...info }, entrant: { standing: { rank: 1 } } } as LobbyState;
  expect(describeOwnRank(state)).toBe(expected);
});

it.each([
  [{ byes: 1, status: "away" }, "1 bye, away"],
  [{ byes: 2, status: "active", bot: true }, "2 byes, bot"],
  [{ byes: 0, status: "active", level: "easy" }, ""],
])("notes %j as %j", (standing, expected) => {
  expect(describeNotes(standing)).toBe(expected);
});

it("names the match for third place to the room and to its players", () => {
  const pairs = [{ players: ["Cy", "Di"] }, { players: ["Ann", "Ben"], isForThird: true }];
  const thirdPlace = { slots: ["Ann", "Ben"], winner: null };
  const info = { format: "knockout", rounds: 2, thirdPlace, break: { round: 2, pairs } };
  expect(describeNextRound(info)).toBe("Next: Final");
  expect(describeNextRound({ ...info, break: { round: 2, pairs: pairs.slice(1) } })).toBe(
    "Next: Third place",
  );
  expect(describeNextPairs(info).pairs).toEqual(["Cy v Di", "Ann v Ben for third place"]);
  const own = (name, nextOpponent) => describeOwn({ info, entrant: { name, nextOpponent } });
  expect(own("Ann", "Ben")).toBe("Next, you play Ben for third place.");
  expect(own("Cy", "Di")).toBe("Next, you play Di.");
});

it.each([
  [{ Ann: 24_000, Ben: 24_002 }, undefined, "Ann and Ben have not shown up, and lose in 23 seconds."],
  [
    { Ann: 24_000, Ben: 84_000 },
    undefined,
    "Ann has not shown up, and loses in 23 seconds. Ben has 83 seconds to come.",
  ],
  [{ Ann: 24_000, Ben: 84_000 }, ["Ben", "Cy"], "Ben has not shown up, and loses in 83 seconds."],
  [{ Ann: 24_000 }, ["Ben", "Cy"], ""],
  [
    Object.fromEntries([..."ABCDEFGH"].map((name) => [name, 3_000])),
    undefined,
    "A, B, C, D, E and F have not shown up, and lose in 2 seconds. 2 more are missing.",
  ],
])("gives each of %j their own time, among %j", (times, among, expected) => {
  const missing = Object.entries(times).map(([name, timeMs]) => ({ name, timeMs }));
  expect(describeMissing({ info: { missing }, toldAt: 0 }, 1_000, among)).toBe(expected);
});

it("tells a sleeper why they lost, until they have begun their next match", () => {
  const entrant = { status: "active", missedAgainst: "Ben", nextOpponent: "Cy" };
  expect(describeOwn({ info: {}, entrant })).toBe(
    "You lost your match against Ben, because you did not show up in time. Next, you play Cy.",
  );
  const atTable = (frame) => describeAbsence({ info: {}, entrant }, { players: [], seat: 0, ...frame }, 0);
  expect(atTable({ step: 1, outcome: { reason: "time" } })).toMatch(/^You lost your match against Ben/);
  expect(atTable({ step: 0 })).toMatch(/^You lost your match against Ben/);
  expect([{ step: 1 }, { step: 0, seat: null }].map(atTable)).toEqual(["", ""]);
});

it.each([
  [{ waitsFor: ["Cy"] }, "Waiting for Cy to resume."],
  [{ waitsFor: ["Cy"], needsThem: true }, "Waiting for Cy to resume. The others cannot go on alone."],
  [{ waitsFor: [] }, "No match is left. The organiser is holding the final results."],
])("says why nothing is paired in the break %j", (next, expected) => {
  expect(describeBreak({ info: { break: { pairCount: 0, ...next } } }, 0)).toBe(expected);
});

it.each([
  [[], ""],
  [["Ann", "Ed"], "Ann is away from their match."],
  [["Ann", "Ben", "Cy", "Bot"], "Ann and Ben are away from their matches."],
])("with %j offline, names the people in play who are not already missing", (offline, expected) => {
  const standings = ["Ann", "Ben", "Cy", "Bot", "Ed"].map((name) => ({
    name,
    online: !offline.includes(name),
    bot: name === "Bot",
  }));
  const playing = [{ players: ["Ann", "Cy"] }, { players: ["Ben", "Bot"] }];
  expect(describeDropouts({ standings, playing, missing: [{ name: "Cy" }] })).toBe(expected);
});
