/** Alpha-beta search: what each step is worth against the best replies. */
import { at } from "../../../core/lists.ts";
import { type Mine, type Spot, STRIDES, stepsBetween, WALL } from "./mine.ts";

const DISCOUNT = 0.985;
const CLAIM = 0.7;
const CLAIM_DECAY = 0.92;
const DOUBT = 0.25;
const DOUBT_PER_STEP = 0.05;

/** The resources that are left fit in the bits of one small integer. */
export const DUEL_RESOURCES = 30;
const MAX_DEPTH = 30;
const FAR = 64;
const TABLE_SIZE = 1 << 15;

let claims: Float64Array | undefined;

/** By the steps that the mover and the other need: the share of a resource that counts for the mover. */
function claimTable(): Float64Array {
  claims ??= new Float64Array(FAR * FAR).map((_, index) => {
    const [near, far] = [Math.floor(index / FAR), (index % FAR) + 0.5];
    const first = 1 / (1 + Math.exp((near - far) / (DOUBT + DOUBT_PER_STEP * Math.min(near, far))));
    return CLAIM * (first * CLAIM_DECAY ** (near - 1) - (1 - first) * CLAIM_DECAY ** (far - 1));
  });
  return claims;
}

let shared:
  | { keys: Int32Array; depths: Int8Array; steps: Int8Array; lows: Float32Array; highs: Float32Array }
  | undefined;

class Duel {
  work = 0;
  readonly #mine: Mine;
  readonly #claims = claimTable();
  readonly #table;

  constructor(mine: Mine) {
    this.#mine = mine;
    shared ??= {
      keys: new Int32Array(TABLE_SIZE),
      depths: new Int8Array(TABLE_SIZE),
      steps: new Int8Array(TABLE_SIZE),
      lows: new Float32Array(TABLE_SIZE),
      highs: new Float32Array(TABLE_SIZE),
    };
    this.#table = shared;
    shared.keys.fill(0);
  }

  /** The worth to the mover of stepping onto `to`. */
  step(
    to: Spot,
    other: Spot,
    left: number,
    patience: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const { contents, points, idleLimit } = this.#mine;
    const found = contents[to] ?? WALL;
    if (found === WALL || to === other) return -Infinity;
    const bit = found < 0 ? 0 : left & (1 << found);
    const gain = bit ? (points[found] ?? 0) : 0;
    const wait = bit ? idleLimit : patience - 1;
    if (left === bit || wait <= 0) return gain;
    const g = DISCOUNT;
    if (depth === 1) return gain - g * this.#territory(other, to, left ^ bit);
    return (
      gain - g * this.#search(other, to, left ^ bit, wait, depth - 1, (gain - beta) / g, (gain - alpha) / g)
    );
  }

  #search(
    mover: Spot,
    other: Spot,
    left: number,
    patience: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    this.work += 8;
    const { keys, depths, steps, lows, highs } = this.#table;
    let key = Math.imul(left, 0x9e3779b1);
    key = Math.imul(
      key ^ (key >>> 15) ^ (mover << 10) ^ other ^ ((patience <= depth ? patience : 0) << 20),
      0x85ebca6b,
    );
    const slot = key >>> 17;
    const known = keys[slot] === key;
    if (known && depths[slot] === depth) {
      const low = lows[slot] ?? 0;
      const high = highs[slot] ?? 0;
      if (low >= beta || low === high) return low;
      if (high <= alpha) return high;
    }
    const first = known ? (steps[slot] ?? 0) : (this.#habit[mover] ?? 0);
    let best = -Infinity;
    let bestStep = first;
    for (let turn = 0; turn < 4 && best < beta; turn++) {
      const step = first ^ (turn === 0 ? 0 : 4 - turn);
      const value = this.step(
        mover + (STRIDES[step] ?? 0),
        other,
        left,
        patience,
        depth,
        Math.max(alpha, best),
        beta,
      );
      if (value > best) {
        best = value;
        bestStep = step;
      }
    }
    keys[slot] = key;
    depths[slot] = depth;
    steps[slot] = bestStep;
    if (best > alpha) this.#habit[mover] = bestStep;
    lows[slot] = best > alpha ? best : -Infinity;
    highs[slot] = best < beta ? best : Infinity;
    return best;
  }
  readonly #habit = new Int8Array(1024);

  #territory(mover: Spot, other: Spot, left: number): number {
    const { spots, points } = this.#mine;
    let total = 0;
    let work = 4;
    for (let rest = left; rest !== 0; rest &= rest - 1) {
      const index = 31 - Math.clz32(rest & -rest);
      const spot = spots[index] ?? 0;
      total +=
        (points[index] ?? 0) *
        (this.#claims[stepsBetween(mover, spot) * FAR + stepsBetween(other, spot)] ?? 0);
      work++;
    }
    this.work += work;
    return total;
  }
}

/** The worth of each of `DIRECTIONS`, from the deepest search that `budget` pays for. */
export function duel(mine: Mine, budget: number): number[] {
  const search = new Duel(mine);
  const all = 2 ** mine.spots.length - 1;
  let values: number[] = [];
  for (let depth = 2; depth <= MAX_DEPTH && search.work < budget; depth += 2) {
    values = STRIDES.map((_, step) =>
      search.step(mine.own + at(STRIDES, step), mine.rival, all, mine.patience, depth, -Infinity, Infinity),
    );
  }
  return values;
}
