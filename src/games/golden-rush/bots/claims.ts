/** A claim is the share of a resource that the adventurer who is nearer to it can count on. */

/**
 * Values are fixed-point integers with this many units to a point, since searching with fractions is much
 * slower.
 */
export const POINT = 1024;
/** Isolation and its weight are fixed-point too, each with this many bits after the point. */
export const ISOLATION_BITS = 4;
/** More steps than any two cells are apart. */
export const FAR = 50;
/** Claims stop changing once the board has this many resources. */
const MAX_PRIZE_COUNT = 25;

/** The parameters of a claim. On a crowded board both players are busy elsewhere, so being nearer counts for less. */
export interface ClaimShape {
  /** The claim from one step away, and its change for each prize on the board. */
  readonly adjacent: number;
  readonly adjacentPerPrize: number;
  /** The claim from far away, and how much of the difference is left after each further step. */
  readonly distant: number;
  readonly fade: number;
  readonly fadePerPrize: number;
  /**
   * `tempo` is the head start, in steps, that moving next is worth. `halfClaimGap` is the head start that
   * gives half a claim.
   */
  readonly tempo: number;
  readonly halfClaimGap: number;
  /** Fetching one resource takes time from the others: its cost in points for each prize left, and the cap. */
  readonly fetchCostPerPrize: number;
  readonly maxFetchCost: number;
  /** How much that cost grows with a resource's isolation from the others. */
  readonly isolationWeight: number;
}

/** The output of `npm run bench -- golden-rush-training --scale 4 --seed shape`. */
export const FITTED_SHAPE: ClaimShape = {
  adjacent: 1.05,
  adjacentPerPrize: -0.0055,
  distant: 0.45,
  fade: 1,
  fadePerPrize: -0.0215,
  tempo: 0.27,
  halfClaimGap: 0.6,
  fetchCostPerPrize: 0.47,
  maxFetchCost: 12,
  isolationWeight: 1.1875,
};

interface ClaimTable {
  /** At `mover's steps * FAR + other's steps`: the mover's claim, negative where it is the other's. */
  readonly shares: Int32Array;
  readonly fetchCost: number;
  /** What each unit of isolation adds to that. */
  readonly isolationCost: number;
}

export class Claims {
  readonly #shape: ClaimShape;
  readonly #tables: (ClaimTable | undefined)[] = [];

  constructor(shape: ClaimShape) {
    this.#shape = shape;
  }

  tableFor(prizeCount: number): ClaimTable {
    const count = Math.min(MAX_PRIZE_COUNT, prizeCount);
    this.#tables[count] ??= tabulate(this.#shape, count);
    return this.#tables[count];
  }
}

function tabulate(shape: ClaimShape, prizeCount: number): ClaimTable {
  const { distant, tempo, halfClaimGap } = shape;
  const adjacent = shape.adjacent + shape.adjacentPerPrize * prizeCount;
  const fade = shape.fade + shape.fadePerPrize * prizeCount;
  const certainty = (headStart: number): number => headStart / (Math.abs(headStart) + halfClaimGap);
  const shares = new Int32Array(FAR * FAR);
  for (let near = 1; near < FAR; near++) {
    const claim = POINT * (distant + (adjacent - distant) * fade ** (near - 1));
    for (let far = near; far < FAR; far++) {
      shares[far * FAR + near] = claim * certainty(near - far + tempo);
      shares[near * FAR + far] = claim * certainty(far - near + tempo);
    }
  }
  const fetchCost = Math.round(Math.min(shape.maxFetchCost, shape.fetchCostPerPrize * prizeCount));
  return {
    shares,
    fetchCost,
    isolationCost: fetchCost * Math.round(shape.isolationWeight * 2 ** ISOLATION_BITS),
  };
}

export const FITTED_CLAIMS = new Claims(FITTED_SHAPE);
