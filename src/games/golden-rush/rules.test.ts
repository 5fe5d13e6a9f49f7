import { describe, expect, it } from "vitest";
import { deal, newMatch, playAll, reasonOf } from "../../../test/support/match.ts";
import { range } from "../../core/lists.ts";
import { seededRandom } from "../../core/random.ts";
import { unwrap } from "../../core/result.ts";
import { dealBoard } from "./deal.ts";
import { goldenRush } from "./index.ts";

const TOP_ROW = "1,0 2,0 3,0 4,0 4,1";
const COLLECT = ["d", "d", "d", "d", "s"];
const PACE = ["d", "a", "d", "a"];

/** One seat moves first and collects five of a kind along the top, while the other paces in a corner. */
function sweep(match, seat: number, kind: string) {
  unwrap(deal(match, `first ${seat}; start ${seat === 0 ? "0,0 0,4" : "0,4 0,0"}; ${kind} ${TOP_ROW}`));
  playAll(
    match,
    COLLECT.flatMap((step, index) => [step, ...PACE.slice(index, index + 1)]),
  );
}

describe("a match", () => {
  it("is won on total by the player who lost two rounds", () => {
    const match = newMatch(goldenRush, { size: 5 });
    sweep(match, 0, "diamond");
    sweep(match, 1, "bronze");
    sweep(match, 1, "gold");
    expect(match.view(null).players).toMatchObject([
      { total: 500, rounds: 1 },
      { total: 300, rounds: 2 },
    ]);
    expect(match.outcome).toEqual({ ranks: [0, 1], reason: "rules" });
    expect(goldenRush.wording.outcome(match.outcome, match.view(null), { ...match.header, seat: 0 })).toEqual(
      [
        "Ann wins the match, 500 to 300.",
        "Bob won more rounds, but the higher total over all rounds wins the match.",
      ],
    );
  });

  it("ends after seven tied rounds, as a draw", () => {
    const match = newMatch(goldenRush, { size: 5 });
    for (const _ of range(7)) {
      unwrap(deal(match, "first 0; start 0,0 0,4; gold 1,0 2,0 3,0 1,4 2,4 3,4"));
      playAll(match, Array(6).fill("right"));
    }
    expect(match.view(null).players).toMatchObject([
      { total: 1050, rounds: 0 },
      { total: 1050, rounds: 0 },
    ]);
    expect(match.outcome?.ranks).toEqual([0, 0]);
  });
});

describe("a round", () => {
  it("ends 8n moves after the last collection when the last resource is guarded", () => {
    const match = newMatch(goldenRush, { size: 5 });
    unwrap(deal(match, "first 1; start 0,0 4,3; bronze 1,0 2,0 3,0 4,0; diamond 4,4"));
    playAll(match, ["left", "right", "right", "right", "left", "right", "right", "right"]);
    playAll(
      match,
      range(39).map((move) => (move % 4 < 2 ? "left" : "right")),
    );
    expect([match.view(null).idle, match.toMove]).toEqual([39, [0]]);
    playAll(match, ["right"]);
    expect(match.events.at(-1)).toMatchObject({
      type: "roundEnd",
      winner: 0,
      points: [40, 0],
      resources: [{ kind: "diamond" }],
    });
  });

  it.each([
    ["up", /off the board/],
    ["D", /other adventurer/],
    ["pass", /not a step/],
  ])("refuses the step %s", (step, reason) => {
    const match = newMatch(goldenRush, { size: 5 });
    unwrap(deal(match, "first 0; start 0,0 1,0; gold 0,4 1,4 2,4 3,4 4,4"));
    expect(reasonOf(match.play(0, step))).toMatch(reason);
  });

  it.each([
    [`first 2; start 0,0 0,4; gold ${TOP_ROW}`, /must begin/],
    [`first 0; start 1,0 0,4; gold ${TOP_ROW}`, /twice/],
    [`first 0; start 0,0 0,5; gold ${TOP_ROW}`, /off the board/],
    [`first 0; start 0,0 0,4; ruby ${TOP_ROW}`, /must be diamond/],
    ["first 0; start 0,0 0,4; gold 1,1", /never dealt 1/],
  ])("refuses the deal %s", (text, reason) => {
    expect(reasonOf(deal(newMatch(goldenRush, { size: 5 }), text))).toMatch(reason);
  });
});

describe("the deal", () => {
  const dealMany = (size: number, mirror: boolean) => {
    const random = seededRandom("deal");
    return range(1000).map(() => dealBoard({ size, mirror }, random));
  };

  it("has every count from a fifth to two fifths, and each kind at its chance", () => {
    const deals = dealMany(10, false);
    expect(new Set(deals.map(({ resources }) => resources.length))).toEqual(
      new Set(range(21).map((extra) => 20 + extra)),
    );
    const all = deals.flatMap(({ resources }) => resources);
    const shares = ["diamond", "gold", "silver", "bronze"].map(
      (kind) => all.filter((each) => each.kind === kind).length / all.length,
    );
    expect(shares).toEqual([0.1, 0.2, 0.3, 0.4].map((share) => expect.closeTo(share, 1.7)));
  });

  it.each([5, 6])("is point-symmetric when mirrored, at size %i", (size) => {
    for (const { starts, resources } of dealMany(size, true).slice(0, 100)) {
      const opposite = (cell) => ({ ...cell, x: size - 1 - cell.x, y: size - 1 - cell.y });
      expect(opposite(starts[0])).toEqual(starts[1]);
      expect(resources).toEqual(expect.arrayContaining(resources.map(opposite)));
    }
  });
});
