/**
 * Fits the prior to a person's past fleets. Each ship is taken as one choice among the placements that the
 * other ships left free, and the multipliers are fitted by iterative scaling to make those choices likely.
 */
import type { PastMatch } from "../../../core/game.ts";
import { at, sum } from "../../../core/lists.ts";
import { Grid } from "../grid.ts";
import type { Battleship, BattleshipConfig } from "../types.ts";
import { type Habits, RANDOM_RATIOS, STRANGER, traitsOf, weightOf } from "./habits.ts";
import { copyOf, zeros } from "./numbers.ts";
import { addOver, addOverZone, type Placement, placementsOf, sumOver } from "./placements.ts";

/** These bound the work, and the size of what is remembered. */
const MAX_FLEETS = 30;
const MAX_SHIPS_PER_FLEET = 10;
/** A match's weight relative to the next newer one, so that a change of habit shows within a few matches. */
const DECAY = 0.92;
/**
 * A trait counts as a habit if its chi-squared exceeds this times its number of kinds. That happens by chance
 * about 1% of the time.
 */
const CHI_SQUARED_PER_KIND = 3;
/** Smoothing towards the baseline: little for a significant trait, and much for one that may be chance. */
const PSEUDO_COUNTS = { habit: 0.3, chance: 30 };
const FITTING_ROUNDS = 8;

interface PastFleet {
  readonly config: BattleshipConfig;
  readonly placements: readonly Placement[];
}

interface Choice {
  readonly weight: number;
  readonly chosen: readonly number[];
  /** The free placements, gathered by their traits. */
  readonly options: readonly { readonly traits: readonly number[]; count: number }[];
}

/** How often one kind of a trait was chosen, and how often the multipliers would have it chosen. */
interface Tally {
  observed: number;
  expected: number;
}

export function study(past: readonly PastMatch<Battleship>[], { size }: BattleshipConfig): Habits | null {
  const fleets = past
    .map(fleetOf)
    .filter(({ placements }) => placements.length > 0)
    .slice(0, MAX_FLEETS);
  if (fleets.length === 0) return null;
  const choices = fleets.flatMap((fleet, age) => {
    const others = fleets.filter((other) => other !== fleet);
    return choicesOf(fleet, countUses(others, fleet.config.size), DECAY ** age);
  });
  return { ratios: fitRatios(choices), used: countUses(fleets, size) };
}

function fleetOf({ config, seat, view }: PastMatch<Battleship>): PastFleet {
  const grid = Grid.of(config.size);
  const placements = (view.oceans[seat]?.fleet ?? view.fleet).flatMap(({ squares }) => {
    const cells = squares.map((square) => grid.cell(square));
    const through = at(placementsOf(config, cells.length).through, at(cells, 0));
    return through.filter((placement) => placement.cells.every((cell) => cells.includes(cell)));
  });
  return { config, placements };
}

function countUses(fleets: readonly PastFleet[], size: number): Record<string, number> {
  const uses: Record<string, number> = {};
  for (const { placements } of fleets.filter(({ config }) => config.size === size)) {
    for (const { key } of placements.slice(0, MAX_SHIPS_PER_FLEET)) uses[key] = (uses[key] ?? 0) + 1;
  }
  return uses;
}

function choicesOf({ config, placements }: PastFleet, uses: Habits["used"], weight: number): Choice[] {
  const grid = Grid.of(config.size);
  return placements.slice(0, MAX_SHIPS_PER_FLEET).map((chosen) => {
    const occupied = zeros(grid.squares.length);
    const zones = copyOf(occupied);
    for (const other of placements.filter((placement) => placement !== chosen)) {
      addOver(occupied, other, 1);
      addOverZone(zones, grid.size, other, 1);
    }
    const describe = (placement: Placement): number[] =>
      traitsOf(grid, placement, occupied, uses[placement.key] ?? 0);
    const options = new Map<number, Choice["options"][number]>();
    for (const placement of placementsOf(config, chosen.cells.length).all.filter(
      (each) => !sumOver(zones, each),
    )) {
      const traits = describe(placement);
      const key = traits.reduce((digits, kind) => 10 * digits + kind);
      const option = options.get(key) ?? { traits, count: 0 };
      option.count++;
      options.set(key, option);
    }
    return { weight, chosen: describe(chosen), options: [...options.values()] };
  });
}

function chiSquared(tallies: readonly Tally[]): number {
  return sum(tallies.map(({ observed, expected }) => (observed - expected) ** 2 / (expected + 1)));
}

/** A stranger's multipliers, unless random placing explains these choices better. */
function baselineOf(choices: readonly Choice[]): Habits["ratios"] {
  const misfit = (ratios: Habits["ratios"]): number =>
    sum(ratios.map((_, trait) => chiSquared(tally(choices, ratios, trait))));
  return misfit(RANDOM_RATIOS) < misfit(STRANGER.ratios) ? RANDOM_RATIOS : STRANGER.ratios;
}

/** Takes the traits in turn, and scales each kind by its observed count over its expected count. */
function fitRatios(choices: readonly Choice[]): number[][] {
  const baseline = baselineOf(choices);
  const ratios = [...baseline];
  const pseudoCounts: number[] = [];
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    for (const [trait, old] of ratios.entries()) {
      const tallies = tally(choices, ratios, trait);
      pseudoCounts[trait] ??=
        chiSquared(tallies) > CHI_SQUARED_PER_KIND * old.length * typicalWeight(choices)
          ? PSEUDO_COUNTS.habit
          : PSEUDO_COUNTS.chance;
      const usual = at(baseline, trait);
      const pseudoCount = at(pseudoCounts, trait);
      ratios[trait] = tallies.map(
        ({ observed, expected }, kind) =>
          (observed + pseudoCount * at(usual, kind)) / (expected / at(old, kind) + pseudoCount),
      );
    }
  }
  return ratios.map((kinds) => kinds.map((ratio) => Number(ratio.toPrecision(3))));
}

/** Decayed counts have less variance than whole ones, by this factor. */
function typicalWeight(choices: readonly Choice[]): number {
  return sum(choices.map(({ weight }) => weight * weight)) / sum(choices.map(({ weight }) => weight));
}

function tally(choices: readonly Choice[], ratios: Habits["ratios"], trait: number): Tally[] {
  const tallies = at(ratios, trait).map(() => ({ observed: 0, expected: 0 }));
  for (const { weight, chosen, options } of choices) {
    at(tallies, at(chosen, trait)).observed += weight;
    const weights = options.map(({ traits, count }) => count * weightOf(ratios, traits));
    const total = sum(weights);
    for (const [index, { traits }] of options.entries()) {
      at(tallies, at(traits, trait)).expected += (weight * at(weights, index)) / total;
    }
  }
  return tallies;
}
