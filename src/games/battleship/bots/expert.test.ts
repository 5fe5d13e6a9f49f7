import { describe, expect, it } from "vitest";
import { everyLayout, fitting, playMatch, shotsOf } from "../../../../test/support/battleship.ts";
import { range } from "../../../core/lists.ts";
import { seededRandom } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { Grid } from "../grid.ts";
import { battleship } from "../index.ts";
import { parseLayout } from "../placement.ts";

const configOf = (settings) => unwrap(battleship.rules.configure(settings));

function moveOf(level, settings, oceans, { shots = 1, seed = "test", phase = "fire" } = {}) {
  const config = configOf(settings);
  const afloat = config.fleet.map(({ ship }) => ship);
  const view = {
    phase,
    shots,
    fleet: [],
    oceans: [{}, ...oceans].map((ocean) => ({ afloat, shots: [], ...ocean })),
  };
  const context = { config, seat: 0, seats: view.oceans.length, random: seededRandom(seed) };
  return battleship.bots[level].create(context).move({ view, events: [] });
}

describe.each(["medium", "hard", "expert"])("%s, starting from any view", (level) => {
  it.each([
    ["hit", "d4 hit cruiser", ["b4", "c4", "e4", "f4", "d2", "d3", "d5", "d6"]],
    ["hit", "d4 hit cruiser, e4 hit cruiser, f4 miss", ["c4"]],
    ["sunk", "d4 hit, d5 hit", ["d3", "d6"]],
    ["sunk", "a1 hit, a2 hit, a3 sunk destroyer", ["b1", "c1"]],
  ])("follows up a wounded ship (%s: %s)", (announce, shots, answers) => {
    expect(answers).toContain(moveOf(level, { announce }, [{ shots: shotsOf(shots) }]));
  });

  it("never fires where the rule against touching leaves no ship", async () => {
    const match = await playMatch({ touch: false }, [level, "easy"], "shore");
    const { shots, fleet } = match.view(0).oceans[1];
    const grid = Grid.of(8);
    const shoreOf = ({ ship }) =>
      fleet.find((each) => each.ship === ship).squares.flatMap((square) => grid.around[grid.cell(square)]);
    for (const [index, { square }] of shots.entries()) {
      const wrecks = shots.slice(0, index).filter(({ result }) => result === "sunk");
      expect(wrecks.flatMap(shoreOf)).not.toContain(grid.cell(square));
    }
  });

  it("leaves alone a seat that has resigned", () => {
    const oceans = [{ afloat: [], shots: shotsOf("d4 hit cruiser") }, {}];
    expect(moveOf(level, {}, oceans)).toMatch(/^2:/);
  });

  it("still names an untried square when the referee's results are impossible", () => {
    const shots = shotsOf("a1 hit carrier, h8 hit carrier, c3 sunk cruiser, d5 hit kraken, f2 sunk");
    const move = moveOf(level, {}, [{ shots }]);
    expect(Grid.of(8).squares.filter((square) => !shots.some((shot) => shot.square === square))).toContain(
      move,
    );
  });
});

describe("every level", () => {
  it.each([
    {},
    { size: 5, fleet: "5,5,5,5,5", announce: "sunk" },
    { size: 5, fleet: "1" },
    { size: 7, fleet: range(16).fill(1), touch: false, fire: "streak" },
    { size: 10, fleet: "4,3,3,2,2,2,1,1,1,1", touch: false, announce: "sunk", fire: "salvo" },
    { size: 6, fleet: range(18).fill(2), announce: "sunk", fire: "salvo" },
    { size: 26, fleet: range(200).map((ship) => 1 + (ship % 3)), announce: "sunk", fire: "salvo" },
  ])("plays variant %# legally with four seats", async (settings) => {
    const match = await playMatch(settings, ["expert", "hard", "medium", "easy"], "variants");
    expect(match.entries.filter(({ type }) => type === "forfeit")).toEqual([]);
    expect(match.outcome.reason).toBe("rules");
  });
});

describe("the expert", () => {
  it.each([
    { fleet: "4,3,2" },
    { fleet: "5,4,4,3", announce: "sunk" },
    { fleet: "3,3,2", touch: false },
    { fleet: "4,2,1", touch: false, announce: "sunk" },
  ])("never fires where no layout has a ship: %o", async (settings) => {
    const config = configOf({ size: 5, ...settings });
    const all = everyLayout(config);
    for (const seed of range(6)) {
      const match = await playMatch(config, ["expert", "easy"], `possible ${seed}`);
      const { shots } = match.view(0).oceans[1];
      let layouts = all;
      for (const [index, { square }] of shots.entries()) {
        const cell = Grid.of(5).cell(square);
        expect(layouts.some((layout) => layout.flat().includes(cell))).toBe(true);
        layouts = fitting(config, layouts, shots.slice(0, index + 1));
      }
    }
  });

  it("repeats a match from its seed", async () => {
    const [first, second] = await Promise.all([0, 1].map(() => playMatch({}, ["expert", "expert"], "again")));
    expect(first.entries).toEqual(second.entries);
  });

  it("opens on different squares from match to match", () => {
    const openings = range(20).map((seed) => moveOf("expert", {}, [{}], { seed: `open ${seed}` }));
    expect(new Set(openings).size).toBeGreaterThan(2);
  });

  it("fires at the opponent who is furthest from sinking", () => {
    const oceans = [{ shots: shotsOf("a1 hit carrier, b1 hit carrier") }, {}, { shots: shotsOf("d4 miss") }];
    expect(moveOf("expert", {}, oceans)).toMatch(/^2:/);
  });

  it("spends a salvo on sure hits first", () => {
    const shots = shotsOf("a1 hit carrier, b1 hit carrier");
    const salvo = moveOf("expert", { fire: "salvo" }, [{ shots }], { shots: 5 });
    expect(salvo.split(" ")).toEqual(expect.arrayContaining(["c1", "d1", "e1"]));
  });

  it("spreads an opening salvo", () => {
    const grid = Grid.of(8);
    const cells = moveOf("expert", { fire: "salvo" }, [{}], { shots: 5 })
      .split(" ")
      .map((square) => grid.cell(square));
    expect(cells.filter((cell) => grid.beside[cell].some((other) => cells.includes(other)))).toEqual([]);
  });

  it("hides about as much of its fleet on the rim as the rim's share of the ocean", () => {
    const grid = Grid.of(8);
    const squares = range(200)
      .map((seed) => moveOf("expert", {}, [{}], { phase: "place", seed: `hide ${seed}` }))
      .flatMap((move) => unwrap(parseLayout(configOf({}), move)).flatMap((ship) => ship.squares));
    const onRim = squares.filter((square) => grid.beside[grid.cell(square)].length < 4);
    // The rim is 44% of the squares, and holds 33% of a uniform fleet.
    expect(onRim.length / squares.length).toBeGreaterThan(0.39);
    expect(onRim.length / squares.length).toBeLessThan(0.56);
  });
});
