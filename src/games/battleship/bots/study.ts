/**
 * Learning a person's habits. Each ship of a past fleet is taken as one choice among the sites that the
 * other ships left free, and the multipliers are fitted to make those choices likely.
 */
import type { PastMatch } from "../../../core/game.ts";
import { at, sum } from "../../../core/lists.ts";
import { Grid } from "../grid.ts";
import type { Battleship, BattleshipConfig } from "../types.ts";
import { type Habits, siteKey, TRAIT_KINDS, traitsOf, weightOf } from "./habits.ts";
import { copyOf, zeros } from "./numbers.ts";
import { addOver, addOverZone, type Site, sitesOf, sumOver } from "./sites.ts";

/** These bound the work, and the size of what is remembered. */
const MAX_FLEETS = 30;
const MAX_SHIPS_PER_FLEET = 10;
/** What a match counts for beside the next newer one, so that a change of habit shows within a few. */
const FADE = 0.92;
/** A trait is a habit when chi-squared passes this for each kind it has; chance does that about 1 time in 100. */
const HABIT_EVIDENCE = 3;
/** Made-up choices with no preference, added to each kind: few for a habit, many for what may be chance. */
const DOUBT = { habit: 0.3, chance: 30 };
const FITTING_ROUNDS = 8;

interface PastFleet {
  readonly config: BattleshipConfig;
  readonly sites: readonly Site[];
}

interface Choice {
  readonly weight: number;
  readonly chosen: readonly number[];
  /** The free sites, gathered by their traits. */
  readonly options: readonly { readonly traits: readonly number[]; count: number }[];
}

export function study(past: readonly PastMatch<Battleship>[], { size }: BattleshipConfig): Habits | null {
  const fleets = past
    .map(fleetOf)
    .filter(({ sites }) => sites.length > 0)
    .slice(0, MAX_FLEETS);
  if (fleets.length === 0) return null;
  const choices = fleets.flatMap((fleet, age) => {
    const others = fleets.filter((other) => other !== fleet);
    return choicesOf(fleet, countUses(others, fleet.config.size), FADE ** age);
  });
  return { ratios: fitRatios(choices), used: countUses(fleets, size) };
}

function fleetOf({ config, seat, view }: PastMatch<Battleship>): PastFleet {
  const grid = Grid.of(config.size);
  const sites = (view.oceans[seat]?.fleet ?? view.fleet).flatMap(({ squares }) => {
    const cells = squares.map((square) => grid.cell(square));
    const through = at(sitesOf(config, cells.length).through, at(cells, 0));
    return through.filter((site) => site.cells.every((cell) => cells.includes(cell)));
  });
  return { config, sites };
}

function countUses(fleets: readonly PastFleet[], size: number): Record<string, number> {
  const uses: Record<string, number> = {};
  for (const { sites } of fleets.filter(({ config }) => config.size === size)) {
    for (const key of sites.slice(0, MAX_SHIPS_PER_FLEET).map(siteKey)) uses[key] = (uses[key] ?? 0) + 1;
  }
  return uses;
}

function choicesOf({ config, sites }: PastFleet, uses: Habits["used"], weight: number): Choice[] {
  const grid = Grid.of(config.size);
  return sites.slice(0, MAX_SHIPS_PER_FLEET).map((chosen) => {
    const hulls = zeros(grid.squares.length);
    const zones = copyOf(hulls);
    for (const other of sites.filter((site) => site !== chosen)) {
      addOver(hulls, other, 1);
      addOverZone(zones, grid.size, other, 1);
    }
    const describe = (site: Site): number[] => traitsOf(grid, site, hulls, uses[siteKey(site)] ?? 0);
    const options = new Map<number, Choice["options"][number]>();
    for (const site of sitesOf(config, chosen.cells.length).all.filter((each) => !sumOver(zones, each))) {
      const traits = describe(site);
      const key = traits.reduce((digits, kind) => 10 * digits + kind);
      const option = options.get(key) ?? { traits, count: 0 };
      option.count++;
      options.set(key, option);
    }
    return { weight, chosen: describe(chosen), options: [...options.values()] };
  });
}

/** Takes the traits in turn, and scales each kind by how often it was chosen over how often it was due. */
function fitRatios(choices: readonly Choice[]): number[][] {
  const ratios = TRAIT_KINDS.map((kinds) => new Array<number>(kinds).fill(1));
  const doubts: number[] = [];
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    for (const [trait, old] of ratios.entries()) {
      const tallies = tally(choices, ratios, trait);
      const surprise = sum(tallies.map(({ seen, due }) => (seen - due) ** 2 / (due + 1)));
      doubts[trait] ??=
        surprise > HABIT_EVIDENCE * old.length * typicalWeight(choices) ? DOUBT.habit : DOUBT.chance;
      const doubt = at(doubts, trait);
      ratios[trait] = tallies.map(({ seen, due }, kind) => (seen + doubt) / (due / at(old, kind) + doubt));
    }
  }
  return ratios.map((kinds) => kinds.map((ratio) => Number(ratio.toPrecision(3))));
}

/** Faded counts vary less than whole ones, by this factor. */
function typicalWeight(choices: readonly Choice[]): number {
  return sum(choices.map(({ weight }) => weight * weight)) / sum(choices.map(({ weight }) => weight));
}

function tally(
  choices: readonly Choice[],
  ratios: Habits["ratios"],
  trait: number,
): { seen: number; due: number }[] {
  const tallies = at(ratios, trait).map(() => ({ seen: 0, due: 0 }));
  for (const { weight, chosen, options } of choices) {
    at(tallies, at(chosen, trait)).seen += weight;
    const odds = options.map(({ traits, count }) => count * weightOf(ratios, traits));
    const total = sum(odds);
    for (const [index, { traits }] of options.entries()) {
      at(tallies, at(traits, trait)).due += (weight * at(odds, index)) / total;
    }
  }
  return tallies;
}
