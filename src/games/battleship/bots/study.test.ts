import { describe, expect, it } from "vitest";
import { shotsOf } from "../../../../test/support/battleship.ts";
import { range } from "../../../core/lists.ts";
import { seededRandom } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { Grid } from "../grid.ts";
import { battleship } from "../index.ts";
import { completeFleet } from "../layout.ts";
import { constraintsOf } from "./constraints.ts";
import { parseHabits, priorOf, STRANGER } from "./habits.ts";
import { placementsOf } from "./placements.ts";
import { estimatePosterior } from "./posterior.ts";
import { study } from "./study.ts";

const configOf = (settings) => unwrap(battleship.rules.configure(settings));
const config = configOf({});
const grid = Grid.of(8);
const isRim = (size) => (cell) => Grid.of(size).beside[cell].length < 4;

function pastOf(fleets, rules = config) {
  return fleets.map((fleet) => ({
    config: rules,
    seat: 1,
    view: { fleet, oceans: [{ fleet: [] }, { fleet }] },
    events: [],
  }));
}

function tenFleets(waters, pool = undefined) {
  const random = seededRandom("study");
  return range(10).map(() => unwrap(completeFleet(waters, [], random, pool)));
}

function alongRim(waters) {
  return tenFleets(waters, (length) =>
    Grid.of(waters.size)
      .berths(length)
      .filter((berth) => berth.every(isRim(waters.size))),
  );
}

function openingOf(memory) {
  const ocean = { afloat: config.fleet.map(({ ship }) => ship), shots: [] };
  const bot = battleship.bots.expert.create({
    config,
    seat: 0,
    seats: 2,
    random: seededRandom("open"),
    memory,
  });
  return bot.move({ view: { phase: "fire", shots: 1, fleet: [], oceans: [ocean, ocean] }, events: [] });
}

/** How many times likelier a square looks after the study than in a random fleet. */
function liftOf(past, square, shots = []) {
  const constraints = constraintsOf(config, shots);
  const habits = parseHabits(JSON.parse(JSON.stringify(study(past, config))));
  const cell = grid.cell(square);
  return (
    estimatePosterior(constraints, priorOf(habits, constraints, shots)).chance[cell] /
    estimatePosterior(constraints).chance[cell]
  );
}

describe("studying a person", () => {
  it("opens on the rim against one who hugs it, and only against that seat", () => {
    const habits = study(pastOf(alongRim(config)), config);
    expect(isRim(8)(grid.cell(openingOf([null, habits])))).toBe(true);
    expect(openingOf([habits, null])).toBe(openingOf(undefined));
  });

  it("carries a habit over from another size of ocean", () => {
    const large = configOf({ size: 12 });
    expect(liftOf(pastOf(alongRim(large), large), "d4")).toBeLessThan(0.3);
  });

  const wreck = shotsOf("d4 hit destroyer, e4 sunk destroyer");
  const apart = configOf({ touch: false });

  it("learns that ships never touch", () => {
    expect(liftOf(pastOf(tenFleets(apart)), "d5", wreck)).toBeLessThan(0.2);
  });

  it("does not take a rule against touching for a habit", () => {
    expect(study(pastOf(tenFleets(apart), apart), config).ratios[1]).toEqual(STRANGER.ratios[1]);
  });

  it("goes straight for a layout that is used again and again", () => {
    const [fleet] = tenFleets(config);
    const habits = study(pastOf([fleet, fleet, fleet]), config);
    expect(fleet.flatMap(({ squares }) => squares)).toContain(openingOf([null, habits]));
  });

  it("finds little in random fleets, and lets go of what it expects of a stranger", () => {
    const { ratios } = study(pastOf(tenFleets(config)), config);
    expect(ratios.flat().filter((ratio) => ratio < 0.75 || ratio > 1.33)).toEqual([]);
  });

  it("has nothing to say of one who never placed a fleet", () => {
    expect(study([], config)).toBeNull();
    expect(study(pastOf([[]]), config)).toBeNull();
  });

  it.each([7, "rim", { ratios: 1 }, { ratios: [null, ["x", -1, 0]], used: { "0-1": "x" } }])(
    "plays as a stranger when the memory is %o",
    (memory) => {
      expect(openingOf([null, memory])).toBe(openingOf(undefined));
    },
  );
});

describe("a stranger", () => {
  /** How likely a ship along the side of a wreck is thought to be, beside one that touches nothing. */
  function besideWreck(more) {
    const shots = shotsOf(`d4 hit destroyer, e4 sunk destroyer${more}`);
    const beside = placementsOf(config, 3).through[grid.cell("d3")].find(({ across }) => across);
    return priorOf(STRANGER, constraintsOf(config, shots), shots)(beside);
  }

  it.each([
    ["", 0.3],
    [", g7 hit carrier, g8 hit carrier", 0.3],
    [", f5 hit carrier", 0.3],
    [", f4 hit carrier", 1],
    [", e5 hit", 1],
  ])("is expected to keep ships apart until the hits show otherwise: %s", (more, weight) => {
    expect(besideWreck(more)).toBe(weight);
  });

  /** The expert's shot and its reason, when the destroyer may or may not touch a wreck. */
  function repliesTo(player) {
    const shots = shotsOf("b3 hit cruiser, b4 hit cruiser, b5 sunk cruiser, d4 hit destroyer");
    const ocean = { afloat: ["carrier", "battleship", "destroyer", "submarine"], shots };
    const view = { phase: "fire", shots: 1, fleet: [], oceans: [ocean, ocean] };
    const players = [{ name: "Ann" }, player];
    const bot = battleship.bots.expert.create({
      config,
      seat: 0,
      seats: 2,
      random: seededRandom("s"),
      players,
    });
    const hint = battleship.hint({ config, seat: 0, view }, [], seededRandom("s"), players);
    expect(hint.move).toBe(bot.move({ view, events: [] }));
    return hint;
  }

  it("is a person, and never a level or a bot, for the expert and its hints", () => {
    const unknown = repliesTo(undefined);
    expect(repliesTo({ name: "Computer", level: "hard" })).toEqual(unknown);
    expect(repliesTo({ name: "Program", bot: true })).toEqual(unknown);
    expect(repliesTo({ name: "Bob" })).not.toEqual(unknown);
  });
});
