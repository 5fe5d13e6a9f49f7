import { describe, expect, it } from "vitest";
import { deal, newMatch, playAll, reasonOf } from "../../../test/support/match.ts";
import { range } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { battleship } from "./index.ts";

/** Everybody has a cruiser on a1-c1 and a destroyer on a3-b3, and seat 0 fires first. */
function battle(config = {}, seats = 2) {
  const match = newMatch(battleship, { size: 5, fleet: "3,2", ...config }, seats);
  playAll(match, Array(seats).fill("cruiser a1-c1, destroyer a3-b3"));
  unwrap(deal(match, "first 0"));
  return match;
}

const WHOLE_FLEET = ["a1", "b1", "c1", "a3", "b3"];
const shotsAt = (match, seat: number) => match.view(null).oceans[seat].shots;

describe("a shot", () => {
  it("misses, hits and sinks", () => {
    const match = battle();
    playAll(match, ["e5", "e5", "a3", "e4", "b3"]);
    expect(match.view(null).oceans[1]).toEqual({
      afloat: ["cruiser"],
      shots: [
        { square: "e5", result: "miss" },
        { square: "a3", result: "hit", ship: "destroyer" },
        { square: "b3", result: "sunk", ship: "destroyer" },
      ],
    });
  });

  it("cannot be repeated, so a hit is never counted twice", () => {
    const match = battle();
    playAll(match, ["a3", "e5"]);
    expect(reasonOf(match.play(0, "A3"))).toBe(
      "Too bad. You already played that square! Start your turn over.",
    );
    expect(match.view(null).oceans[1].afloat).toContain("destroyer");
  });

  it.each([
    ["f1", /off the ocean, which runs from a1 to e5/],
    ["a0", /off the ocean/],
    ["11", /not a square/],
    ["a1 a2", /1 shot to fire, and named 2/],
    ["0:a1", /whose ocean/],
  ])("at %s is refused", (text, reason) => {
    expect(reasonOf(battle().play(0, text))).toMatch(reason);
  });

  it("reaches the far corner of the largest ocean", () => {
    expect(battle({ size: 26 }).play(0, "z26").ok).toBe(true);
  });
});

describe("the variant", () => {
  it("announce sunk names a ship only as it sinks", () => {
    const match = battle({ announce: "sunk", fire: "streak" });
    playAll(match, ["a3", "b3"]);
    expect(shotsAt(match, 1)).toEqual([
      { square: "a3", result: "hit" },
      { square: "b3", result: "sunk", ship: "destroyer" },
    ]);
  });

  it("streak keeps the turn until a miss", () => {
    const match = battle({ fire: "streak" });
    playAll(match, ["a1", "b1", "c1"]);
    expect(match.toMove).toEqual([0]);
    playAll(match, ["e5"]);
    expect(match.toMove).toEqual([1]);
  });

  it("salvo gives a shot for each ship afloat", () => {
    const match = battle({ fire: "salvo" });
    expect(reasonOf(match.play(0, "a3"))).toMatch(/2 shots/);
    expect(reasonOf(match.play(0, "a3 a3"))).toMatch(/twice/);
    playAll(match, ["a3, b3"]);
    expect(match.view(1).shots).toBe(1);
  });

  it("salvo gives no more shots than there are squares left", () => {
    const match = battle({ fire: "salvo" });
    const squares = range(25).map((cell) => `${"edcba"[cell % 5]}${5 - Math.floor(cell / 5)}`);
    const spare = squares.filter((square) => square !== "b3" && square !== "a1");
    for (const turn of range(11))
      playAll(match, Array(2).fill(spare.slice(2 * turn, 2 * turn + 2).join(" ")));
    playAll(match, [`${spare[22]} b3`, `${spare[22]}`]);
    expect(match.view(0).shots).toBe(1);
  });
});

describe("three seats", () => {
  it("need a target, rank the sunk in order and pass over them", () => {
    const match = battle({ fire: "streak" }, 3);
    expect(reasonOf(match.play(0, "a1"))).toMatch(/1:a1 or 2:a1/);
    playAll(match, [...WHOLE_FLEET.map((square) => `1:${square}`), "e5"]);
    expect(match.events).toContainEqual({ type: "out", seat: 1, rank: 2 });
    expect(match.toMove).toEqual([2]);
    playAll(match, WHOLE_FLEET);
    expect(match.outcome).toEqual({ ranks: [1, 2, 0], reason: "rules" });
  });

  it("play on when one resigns while the others have placed", () => {
    const match = newMatch(battleship, { fleet: "2" }, 3);
    playAll(match, ["destroyer a1-a2", "destroyer b1-b2"]);
    unwrap(match.resign(2));
    expect(reasonOf(deal(match, "first 2"))).toMatch(/afloat/);
    unwrap(deal(match, "first 1"));
    expect(reasonOf(match.resign(2))).toMatch(/already out/);
    expect(match.toMove).toEqual([1]);
  });
});

it("shows each fleet to its owner alone, and to all at the end", () => {
  const match = newMatch(battleship, { fleet: "2" });
  playAll(match, ["destroyer a1-a2", "destroyer h7-h8"]);
  unwrap(deal(match, "first 0"));
  expect(JSON.stringify([match.view(0), match.view(null), match.events])).not.toMatch(/h7|h8/);
  unwrap(match.resign(0));
  expect(match.view(null).oceans.map(({ fleet }) => fleet?.[0].squares)).toEqual([
    ["a1", "a2"],
    ["h7", "h8"],
  ]);
});

it.each([
  ["cruiser_2", true],
  ["A", true],
  ["U-47", true],
  ["St. Louis", true],
  ["s1", true],
  ["random", false],
  ["one, two", true],
  ["!exit", false],
])("a ship may be called %s: %s", (ship, isAllowed) => {
  expect(battleship.rules.configure({ fleet: [{ ship, length: 3 }] }).ok).toBe(isAllowed);
});
