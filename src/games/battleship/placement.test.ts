import { describe, expect, it } from "vitest";
import { reasonOf } from "../../../test/support/match.ts";
import { range } from "../../core/lists.ts";
import { seededRandom } from "../../core/random.ts";
import { unwrap } from "../../core/result.ts";
import { shipMarks } from "./fleet.ts";
import { completeFleet } from "./layout.ts";
import { formatShips, parseLayout, parseShips } from "./placement.ts";
import { rules } from "./rules.ts";

const configure = (raw = {}) => unwrap(rules.configure(raw));

describe("placing by hand", () => {
  it.each([
    "cruiser a1-a3",
    "Cruiser A3 - A1",
    "cruiser a2 a3 a1",
    "cruiser: a1, a2, a3",
    "cruiser a1-a2-a3",
  ])("reads %s", (text) => {
    expect(unwrap(parseShips(configure(), text))).toEqual([{ ship: "cruiser", squares: ["a1", "a2", "a3"] }]);
  });

  it.each([
    ["cruiser a1-a4", /Wrong length.*needs 3 squares, and that is 4/],
    ["cruiser a1 a2", /Wrong length/],
    ["cruiser a1-c3", /not straight/],
    ["cruiser g1 h1 a2", /not straight/],
    ["cruiser a1 a2 a4", /gap/],
    ["cruiser a1 a1 a2", /twice/],
    ["cruiser a7-a9", /"a9" is off the ocean/],
    ["cruiser a1-a3, destroyer a2-b2", /destroyer overlaps the cruiser at a2/],
    ["cruiser a1-a3, cruiser b1-b3", /already placed/],
    ["cruiser a1 down right", /"right" is a second direction/],
    ["canoe a1-a2", /no ship called "canoe"/],
  ])("refuses %s", (text, reason) => {
    expect(reasonOf(parseShips(configure(), text))).toMatch(reason);
  });

  it("lets ships touch unless the rules forbid it, even at a corner", () => {
    const cornerToCorner = "cruiser a1-a3, destroyer b4-c4";
    expect(parseShips(configure(), cornerToCorner).ok).toBe(true);
    expect(reasonOf(parseShips(configure({ touch: false }), cornerToCorner))).toMatch(
      /touches the cruiser at a3/,
    );
  });

  it("wants the whole fleet in a move", () => {
    expect(reasonOf(parseLayout(configure({ fleet: "3,2" }), "cruiser a1-a3"))).toMatch(
      /Still to place: destroyer/,
    );
  });
});

describe("a fleet", () => {
  it("has a distinct name and mark for every ship", () => {
    const { fleet } = configure({ size: 26, fleet: range(60).map((ship) => 1 + (ship % 7)) });
    expect(new Set(fleet.map(({ ship }) => ship)).size).toBe(60);
    expect(new Set(shipMarks(fleet).values()).size).toBe(60);
  });

  it.each([
    [{ size: 5, fleet: "6" }, /from 1 to 5/],
    [{ size: 5, fleet: "5,5,5,5,5,1" }, /cannot fit/],
    [{ size: 5, touch: false }, /cannot fit.*without touching/],
    [{ size: 6, fleet: Array(9).fill(4) }, /cannot fit/],
    [{ size: 26, fleet: Array(169).fill(4) }, /fit/],
    [{ fleet: "0" }, /from 1 to 8/],
    [{ fleet: "" }, /at least one ship/],
  ])("that cannot be laid out is refused: %#", (raw, reason) => {
    expect(reasonOf(rules.configure(raw))).toMatch(reason);
  });
});

describe("a random layout", () => {
  it.each([
    { size: 5, fleet: "5,5,5,5,5" },
    { size: 5, fleet: "5,4,4,3,3,2,2,2" },
    { size: 5, fleet: "5,5,5", touch: false },
    { size: 7, fleet: "4,3,3,2,2,2,1,1,1,1", touch: false },
    { size: 26, fleet: Array(300).fill(2) },
    {
      fleet: [
        { ship: "Patrol Boat", length: 2 },
        { ship: "ship 2", length: 1 },
      ],
    },
  ])("is found, and legal, for awkward fleet %#", (raw) => {
    const config = configure(raw);
    const ships = unwrap(completeFleet(config, [], seededRandom("crowded")));
    expect(unwrap(parseLayout(config, formatShips(ships)))).toEqual(ships);
  });

  it("keeps the ships placed by hand, and adds each other ship once", () => {
    const config = configure();
    const placed = unwrap(parseShips(config, "submarine c3-c5"));
    const ships = unwrap(completeFleet(config, placed, seededRandom("rest")));
    expect(ships[0]).toEqual(placed[0]);
    expect(new Set(ships.flatMap(({ squares }) => squares)).size).toBe(17);
  });

  it("says so when the ships placed by hand leave no room", () => {
    const config = configure({ size: 5, fleet: "5,1,1,1,1,1" });
    const diagonal = unwrap(parseShips(config, "patrol a1, launch b2, tug c3, raft d4, patrol-5 e5"));
    expect(reasonOf(completeFleet(config, diagonal, seededRandom("none")))).toMatch(/no room/);
  });

  // Two ships of length 5 that may not touch lie in 6 pairs of rows or columns; an edge line is in 3 of the
  // pairs and the middle line in 2. Placing one ship and then fitting the other would make them equally likely.
  it("is uniform over whole layouts", () => {
    const config = configure({ size: 5, fleet: "5,5", touch: false });
    const random = seededRandom("uniform");
    const first = range(6000).map(() => unwrap(completeFleet(config, [], random))[0].squares);
    const share = (square: string) => first.filter((squares) => squares[0] === square).length / first.length;
    expect([share("a5"), share("a3")]).toEqual([expect.closeTo(3 / 24, 1.7), expect.closeTo(2 / 24, 1.7)]);
  });
});
