/** A prior over a person's placements: how much likelier than chance they are to choose one with each trait. */
import { at } from "../../../core/lists.ts";
import { isPerson, type Player } from "../../../core/protocol.ts";
import type { Grid } from "../grid.ts";
import type { Shot } from "../types.ts";
import type { Constraints } from "./constraints.ts";
import { read } from "./numbers.ts";
import type { Placement } from "./placements.ts";
import type { Prior } from "./posterior.ts";

/** Plain data, kept between matches. */
export interface Habits {
  /** For each trait, a multiplier for each of its kinds. */
  readonly ratios: readonly (readonly number[])[];
  /** How many past fleets used each placement, by its `key`, in oceans of the size now played. */
  readonly used: Readonly<Record<string, number>>;
}

/** How many kinds each trait has, in the order of `traitsOf`. */
const TRAIT_KINDS = [4, 3, 2, 4, 3];

const CONTACT = 1;

export const RANDOM_RATIOS: Habits["ratios"] = TRAIT_KINDS.map((kinds) => new Array<number>(kinds).fill(1));

/**
 * The prior for a person with no history: they seldom let ships touch. Stronger multipliers would gain little
 * against such people, and lose more against those who place at random.
 */
export const STRANGER: Habits = { ratios: RANDOM_RATIOS.with(CONTACT, [1, 0.65, 0.3]), used: {} };

/** What to expect of a seat with no past to go on. A program is expected to place at random. */
export function habitsExpectedOf(player: Player | undefined): Habits | undefined {
  return player && isPerson(player) ? STRANGER : undefined;
}

/** Bounds on a multiplier: no habit rules a placement out, whatever a `start` message claims. */
const LEAST_RATIO = 0.001;
const MOST_RATIO = 1000;

/**
 * A placement's kind under each trait. `ships` is above 0 on the cells of other ships; `uses` counts its past
 * use.
 */
export function traitsOf(grid: Grid, placement: Placement, ships: Float64Array, uses: number): number[] {
  const first = placement.cells[0] as number;
  const last = placement.cells[placement.cells.length - 1] as number;
  const left = grid.x(first);
  const top = grid.y(first);
  const right = grid.x(last);
  const bottom = grid.y(last);
  const far = grid.size - 1;
  const fromSide = Math.min(left, far - right);
  const fromTop = Math.min(top, far - bottom);
  const sideGap = placement.across ? fromTop : fromSide;
  const endGap = placement.across ? fromSide : fromTop;
  // Along the rim, with an end on it, one square in from it, or further in.
  const depth = sideGap === 0 ? 0 : endGap === 0 ? 1 : Math.min(sideGap, endGap, 2) + 1;
  // Touching no ship, one at a corner, or one along a side.
  let contact = 0;
  for (let y = Math.max(top - 1, 0); y <= Math.min(bottom + 1, far); y++) {
    for (let x = Math.max(left - 1, 0); x <= Math.min(right + 1, far); x++) {
      const inLine = Number(x >= left && x <= right) + Number(y >= top && y <= bottom);
      if (inLine < 2 && read(ships, y * grid.size + x) > 0) contact = Math.max(contact, inLine + 1);
    }
  }
  const quarter = Number(left + right > far) + 2 * Number(top + bottom > far);
  return [depth, contact, Number(placement.across), quarter, Math.min(uses, 2)];
}

export function weightOf(ratios: Habits["ratios"], traits: readonly number[]): number {
  let weight = 1;
  for (let trait = 0; trait < traits.length; trait++) weight *= ratios[trait]?.[traits[trait] as number] ?? 1;
  return weight;
}

/** Reads habits from a `start` message, where they may be missing or anything at all. */
export function parseHabits(raw: unknown): Habits | undefined {
  const { ratios, used } = (raw ?? {}) as { ratios?: unknown; used?: unknown };
  if (!Array.isArray(ratios)) return undefined;
  const ratioOf = (given: unknown): number =>
    typeof given === "number" && given > 0 ? Math.min(Math.max(given, LEAST_RATIO), MOST_RATIO) : 1;
  return {
    ratios: TRAIT_KINDS.map((kinds, trait) =>
      Array.from({ length: kinds }, (_, kind) => ratioOf(ratios[trait]?.[kind])),
    ),
    used: Object.fromEntries(Object.entries(used ?? {}).filter(([, uses]) => Number.isInteger(uses))),
  };
}

/**
 * The closest contact between two ships that the hits prove, as a value of the contact trait. It relies on
 * ships being straight.
 */
function contactShown({ grid, hits }: Constraints, shots: readonly Shot[]): number {
  const names = new Map(shots.map(({ square, ship }) => [grid.cell(square), ship]));
  let contact = 0;
  for (const [cell, name] of names) {
    if (!hits[cell]) continue;
    const beside = at(grid.beside, cell).filter((other) => hits[other]);
    const across = beside.filter((other) => grid.y(other) === grid.y(cell));
    const isBent = across.length > 0 && across.length < beside.length;
    if (isBent || (name && beside.some((other) => (names.get(other) ?? name) !== name))) return 2;
    if (at(grid.around, cell).filter((other) => hits[other]).length > beside.length) contact = 1;
  }
  return contact;
}

/** The habits as weights, corrected by the match: once ships are seen to touch, that counts as usual. */
export function priorOf(habits: Habits, constraints: Constraints, shots: readonly Shot[]): Prior {
  const { grid, hits } = constraints;
  const { used } = habits;
  const shown = contactShown(constraints, shots);
  const contact = at(habits.ratios, CONTACT);
  const ratios = habits.ratios.with(
    CONTACT,
    contact.map((ratio, kind) => (kind <= shown ? Math.max(ratio, at(contact, 0)) : ratio)),
  );
  return (placement) => weightOf(ratios, traitsOf(grid, placement, hits, used[placement.key] ?? 0));
}
