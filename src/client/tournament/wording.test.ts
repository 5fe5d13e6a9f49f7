import { expect, it } from "vitest";
import type { LobbyState } from "./state.ts";
import { describeProgress } from "./wording.ts";

it.each([
  [{ format: "swiss", round: 0 }, undefined, "Waiting for players to resume"],
  [{ format: "knockout", round: 2 }, undefined, "Semi-finals"],
  [{ format: "knockout", round: 2 }, { round: 1 }, "Quarter-finals"],
])("says how %j stands for a player whose match is %j", (info, nextMatch, expected) => {
  const state = { info: { status: "playing", rounds: 3, ...info }, nextMatch } as LobbyState;
  expect(describeProgress(state, 0)).toBe(expected);
});
