import { describe, expect, it } from "vitest";
import { everyLayout, fitting, playMatch, shotsOf } from "../../../../test/support/battleship.ts";
import { builtInAgent } from "../../../core/agent.ts";
import { makeHeader } from "../../../core/header.ts";
import { range, sum } from "../../../core/lists.ts";
import { lookBackWithSteps } from "../../../core/look-back.ts";
import { playOut } from "../../../core/play.ts";
import { unwrap } from "../../../core/result.ts";
import { Grid } from "../grid.ts";
import { battleship } from "../index.ts";
import { rules } from "../rules.ts";
import { heatOf } from "./heat.ts";
import { review } from "./review.ts";

function finish(past) {
  const reviewing = review(past);
  const progress = [];
  for (let step = reviewing.next(); ; step = reviewing.next()) {
    if (step.done) return { ...step.value, progress, boards: step.value.figures.at(-1)?.boards };
    progress.push(step.value);
  }
}

/** An unfinished match, in which only seat 0 has fired. */
function reviewOf(shots, settings = {}) {
  return finish({
    config: unwrap(rules.configure(settings)),
    players: [{ name: "Ann" }, { name: "Bob" }],
    seat: 0,
    view: { phase: "fire", shots: 0, fleet: [], oceans: [{ shots: [] }, { shots }] },
    events: shots.map((shot) => ({ type: "shot", seat: 0, target: 1, ...shot })),
    eventSteps: shots.map((_, index) => (settings.fire === "salvo" ? 1 : index + 1)),
    outcome: undefined,
  });
}

describe("heat maps", () => {
  it.each([
    { fleet: "4,3,2" },
    { fleet: "3,3,2", announce: "sunk" },
    { fleet: "2,2,2", announce: "sunk" },
    { fleet: "3,2,2", touch: false },
    { fleet: "4,2,1", touch: false, announce: "sunk" },
  ])("equal a count of every layout: %o", async (settings) => {
    const config = unwrap(rules.configure({ size: 5, ...settings }));
    const all = everyLayout(config);
    for (const seed of range(5)) {
      const match = await playMatch(config, [seed % 2 ? "easy" : "medium", "easy"], `heat ${seed}`);
      const { shots } = match.view(0).oceans[1];
      let layouts = all;
      for (const [index, { heat, caption }] of finish(lookBackWithSteps(match, 0)).boards.entries()) {
        const counts = range(25).fill(0);
        for (const layout of layouts) for (const berth of layout) for (const cell of berth) counts[cell]++;
        for (const { square } of shots.slice(0, index)) counts[Grid.of(5).cell(square)] = 0;
        expect(heat).toEqual(counts.map((count) => expect.closeTo(count / layouts.length, 5)));
        expect(caption).not.toContain("about");
        layouts = fitting(config, layouts, shots.slice(0, index + 1));
      }
    }
  });

  it("say when they are estimates, which add up to the squares not yet hit", () => {
    const { boards, figures } = reviewOf(shotsOf("d4 hit cruiser, d5 miss"));
    expect(figures.at(-1).text).toContain("estimates");
    expect(boards[1].caption).toMatch(/^Step 2: d5 missed, with a chance of about \d+%/);
    expect(sum(boards[1].heat)).toBeCloseTo(16, 3);
  });

  it("are sure of every square in an ocean that is full", () => {
    const { chances } = heatOf(unwrap(rules.configure({ size: 10, fleet: range(50).fill(2) })), []);
    expect(Math.min(...chances)).toBeCloseTo(1, 2);
  });
});

describe("the review", () => {
  it.each([
    ["b1 miss, a2 miss, a1 miss", /would fit.*at step 3, a1 had no chance/],
    ["d4 hit carrier, e4 hit carrier, g7 miss", /stay with a ship.*at step 3, g7/],
    ["d4 hit carrier, e4 hit carrier, d5 miss", /stay with a ship.*at step 3, d5/],
    ["b4 hit carrier, a4 miss", /along its line.*at step 2, a4/],
    ["d4 miss, e5 miss, h8 miss", /open water.*at step 3, h8/],
    ["d4 miss, e5 miss", /along diagonals/],
  ])("after %s advises %s", (shots, advice) => {
    expect(reviewOf(shotsOf(shots)).summary.at(-1)).toMatch(advice);
  });

  it("shows a planted blunder as its one notable board", () => {
    const { boards, facts } = reviewOf(shotsOf("d4 hit destroyer, d3 miss, d5 miss, c4 miss, a1 miss"));
    const [notable, ...others] = boards.filter((board) => board.notable);
    expect(others).toEqual([]);
    expect(notable.marks.filter(({ role }) => role)).toMatchObject([
      { cell: 0, role: "played" },
      { cell: Grid.of(8).cell("e4"), role: "better" },
    ]);
    expect(facts.byShot[4]).toMatchObject({ best: "e4", bestChance: expect.closeTo(1, 4) });
  });

  it("finds no fault with the expert", async () => {
    for (const seed of range(5)) {
      const { facts } = finish(
        lookBackWithSteps(await playMatch({}, ["expert", "easy"], `sound ${seed}`), 0),
      );
      expect(facts.byShot.filter(({ fault }) => fault)).toEqual([]);
    }
  });

  it("finds no fault with the expert when it expects a person to keep ships apart", async () => {
    const players = [{ name: "Computer", level: "expert" }, { name: "Bob" }];
    const header = unwrap(makeHeader(battleship, { config: {}, players }));
    for (const seed of range(5)) {
      const agents = ["expert", "easy"].map((level) => builtInAgent(battleship, level));
      const { facts } = finish(
        lookBackWithSteps(await playOut(battleship, header, agents, `apart ${seed}`), 0),
      );
      expect(facts.byShot.filter(({ fault }) => fault)).toEqual([]);
    }
  });

  it("sets luck apart from skill", () => {
    // One square in 25 holds the ship, so the first shot had 1/25 and the second 1/24.
    const { facts, summary } = reviewOf(shotsOf("a1 miss, b1 sunk patrol"), { size: 5, fleet: "1" });
    expect(facts.luck).toBeCloseTo(1 - 1 / 25 - 1 / 24);
    expect(summary[0]).toContain("you were lucky");
    expect(summary[1]).toContain("100%");
  });

  it("gives chances, and no count of hits that the fleet could not take, to one who fires in order", async () => {
    const [, { fleet }] = (await playMatch({}, ["easy", "easy"], "in order")).view(null).oceans;
    const shots = Grid.of(8).squares.map((square) => {
      const ship = fleet.find(({ squares }) => squares.includes(square));
      return ship
        ? `${square} ${ship.squares.at(-1) === square ? "sunk" : "hit"} ${ship.ship}`
        : `${square} miss`;
    });
    const fired = shots.slice(0, 1 + shots.findLastIndex((shot) => shot.includes("sunk")));
    const { facts, figures, summary } = reviewOf(shotsOf(fired.join(", ")));
    const bestChances = sum(facts.byShot.map(({ bestChance }) => bestChance));
    expect(bestChances).toBeGreaterThan(17);
    expect(figures[0].bars.map(({ value }) => value)).toEqual([
      expect.stringContaining(`17 of ${fired.length}`),
      `${Math.round((100 * (17 - facts.luck)) / fired.length)}%`,
      `${Math.round((100 * bestChances) / fired.length)}%`,
    ]);
    expect(JSON.stringify([summary, figures, facts])).not.toMatch(/expected|\d\.\d hits/i);
  });

  it("judges a salvo by what was known before it", () => {
    const { boards, facts } = reviewOf(shotsOf("b1 miss, a2 miss, a1 miss"), { fire: "salvo" });
    expect(boards).toHaveLength(1);
    expect(facts.couldNotHit).toBe(0);
  });

  it("still gives advice when no shot was fired", () => {
    expect(reviewOf([])).toMatchObject({
      figures: [],
      summary: [/no shots/, /Next time/].map((text) => expect.stringMatching(text)),
    });
  });

  it.each([
    { size: 6, fleet: "3,2,2", fire: "streak", announce: "sunk" },
    { size: 5, fleet: "5,5,5,5,5", fire: "salvo" },
    { size: 20, fleet: range(60).map((ship) => 1 + (ship % 4)), fire: "salvo", announce: "sunk" },
  ])("covers every shot of variant %# with three seats", async (settings) => {
    const match = await playMatch(settings, ["medium", "hard", "easy"], "review");
    const { facts, progress, summary, figures, boards } = finish(lookBackWithSteps(match, 0));
    const fired = match.entries
      .filter(({ step, seat }) => step > 0 && seat === 0)
      .flatMap(({ step, move }) => move.split(" ").map((aim) => `${step} ${aim}`));
    const judged = facts.byShot.map(({ step, target, square }) => `${step} ${target}:${square}`);
    expect(judged.sort()).toEqual(fired.sort());
    expect(facts.byShot.filter(({ hit, chance }) => hit && chance === 0)).toEqual([]);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.length).toBeGreaterThanOrEqual(boards.length);
    expect(JSON.stringify([summary, figures])).not.toMatch(/NaN|null|undefined|Infinity/);
  });
});
