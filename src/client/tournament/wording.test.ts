import { expect, it } from "vitest";
import type { LobbyState } from "./state.ts";
import { describeNotes, describeOwn, describeOwnRank, describeProgress } from "./wording.ts";

it.each([
  [{ format: "swiss", round: 1, playingCount: 0, break: {} }, undefined, "Break"],
  [
    { format: "knockout", thirdPlace: { slots: ["Ann", "Ben"] } },
    { round: 3, opponent: "Ben" },
    "Third place",
  ],
  [{ format: "knockout", round: 2 }, undefined, "Semi-finals"],
  [{ format: "knockout", round: 2 }, { round: 1 }, "Quarter-finals"],
])("says how %j stands for a player whose match is %j", (info, nextMatch, expected) => {
  const state = { info: { status: "playing", rounds: 3, ...info }, nextMatch } as LobbyState;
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
