import { describe, expect, it } from "vitest";
import { newMatch, playAll, reasonOf } from "../../test/support/match.ts";
import { rps } from "../games/rps/index.ts";
import { Feed } from "./feed.ts";
import { botSeedFor, dealerFor } from "./play.ts";
import { seededRandom } from "./random.ts";
import { sealMove, sealOf } from "./seal.ts";

describe("a simultaneous step", () => {
  it("advances only when the last seat has moved", () => {
    const match = newMatch(rps);
    match.play(1, "rock");
    expect([match.step, match.toMove, match.events]).toEqual([0, [0], []]);
    expect(reasonOf(match.play(1, "paper"))).toMatch(/not seat 1's turn/);
    match.play(0, "paper");
    expect([match.step, match.toMove]).toEqual([1, [0, 1]]);
    expect(match.events).toEqual([{ type: "throw", moves: ["paper", "rock"], winner: 0 }]);
  });

  it("refuses a move for another step", () => {
    expect(newMatch(rps).accept({ step: 3, seat: 0, move: "rock" })).toMatchObject({ code: "stale" });
  });
});

describe("the end", () => {
  it("comes by leaving only in an endless match", () => {
    const [endless, limited] = [newMatch(rps), newMatch(rps, { throws: 5 })];
    for (const match of [endless, limited]) {
      playAll(match, ["rock", "paper"]);
      match.leave();
    }
    expect(endless.entries.at(-1)).toEqual({ type: "end", ranks: [1, 0], reason: "left" });
    expect(limited.outcome).toBeUndefined();
  });

  it("comes by resigning or forfeiting, whatever the score", () => {
    const [resigned, forfeited] = [newMatch(rps), newMatch(rps)];
    playAll(resigned, ["paper", "rock"]);
    resigned.resign(0);
    forfeited.forfeit(1, "time");
    expect([resigned.outcome, forfeited.outcome]).toEqual([
      { ranks: [1, 0], reason: "resign" },
      { ranks: [0, 1], reason: "time" },
    ]);
    expect(resigned.play(1, "rock")).toMatchObject({ code: "ended" });
  });
});

describe("a seal", () => {
  it("is the SHA-256 of salt, step and move", () => {
    // printf 'abc:0:rock' | sha256sum
    expect(sealOf({ salt: "abc", step: 0, move: "rock" })).toBe(
      "b918bb4f36e544d59e158b3b439f1325875cb5ed14292e0480af7f428b7f7fcd",
    );
  });

  it("admits only the sealed move with its salt", () => {
    const match = newMatch(rps);
    const { sha256, salt } = sealMove(0, 1, "paper");
    match.accept({ type: "seal", step: 0, seat: 1, sha256 });
    expect(reasonOf(match.accept({ step: 0, seat: 1, move: "rock", salt }))).toMatch(
      /does not match its seal/,
    );
    expect(reasonOf(match.accept({ step: 0, seat: 1, move: "paper" }))).toMatch(/no salt/);
    expect(match.accept({ step: 0, seat: 1, move: "paper", salt }).ok).toBe(true);
  });

  it("is refused once the other seat has moved", () => {
    const match = newMatch(rps);
    match.play(0, "rock");
    expect(reasonOf(match.accept({ type: "seal", ...sealMove(0, 1, "paper") }))).toMatch(/comes after/);
  });
});

describe("a feed", () => {
  it("sends each event once, and no seed unless it is given one", () => {
    const match = newMatch(rps, { throws: 3 });
    const feed = new Feed(match, 0);
    expect(Object.keys(feed.start())).toEqual([
      "type",
      "protocol",
      "game",
      "seat",
      "seats",
      "players",
      "config",
    ]);
    playAll(match, ["rock", "rock", "rock", "paper"]);
    expect(feed.next()).toMatchObject({
      type: "turn",
      step: 2,
      view: { throws: 2, wins: [0, 1] },
      events: { length: 2 },
    });
    match.play(0, "rock");
    expect(feed.next()).toMatchObject({ type: "update", step: 2, toMove: [1], events: [] });
    match.play(1, "rock");
    expect(feed.next()).toMatchObject({ type: "end", ranks: [1, 0], reason: "rules", events: { length: 1 } });
  });
});

it("draws the deal and each bot's dice from different streams", () => {
  const streams = [
    dealerFor("1"),
    seededRandom(botSeedFor("1", 0)),
    seededRandom(botSeedFor("1", 1)),
    dealerFor("2"),
  ];
  expect(new Set(streams.map((random) => random.float())).size).toBe(4);
  expect(dealerFor("1").float()).toBe(dealerFor("1").float());
});
