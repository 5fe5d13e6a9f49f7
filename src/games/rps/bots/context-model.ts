/** A context model: tallies of what each player chose in each context, with several kinds of decay. */

import type { Stream } from "./history.ts";
import { type OptionCircle, Vector } from "./vector.ts";

/** A model with this many contexts is cleared, which bounds memory. The longest list of options fits once. */
const MAX_CONTEXTS = 1024;

/** The decay of a `RECENT` tally on each visit to its context: a memory of about ten visits. */
const DECAY_PER_VISIT = 0.9;
/** The decay of a `FADING` tally on each throw: a memory of about fifty throws. */
const DECAY_PER_THROW = 0.98;

/** The sum of each player's choices, and how many choices that is. */
class Tally {
  readonly theirs = new Vector();
  readonly mine = new Vector();
  count = 0;
}

/** The z-score that gives a predictor of length 1, and the z-score at which its length is capped. */
const UNIT_Z_SCORE = 2;
const MAX_Z_SCORE = 4;

/**
 * The factor that scales a sum of my choices to a capped z-score. My choices are nearly uniform, so their
 * average would shrink to zero while an opponent still acts on the imbalance. A sum of random vectors grows
 * as the square root of their number, so that is the divisor.
 */
export function zScoreScale(sum: Vector, count: number): number {
  return 1 / UNIT_Z_SCORE / Math.max(Math.sqrt(count + 1), sum.length / MAX_Z_SCORE);
}

/** The kinds of decay, as indexes into a row's tallies: none, per visit, per throw, and last visit only. */
export const ALL = 0;
export const RECENT = 1;
export const FADING = 2;
export const LAST = 3;
export type Decay = typeof ALL | typeof RECENT | typeof FADING | typeof LAST;

class Row {
  readonly tallies = [new Tally(), new Tally(), new Tally(), new Tally()] as const;
  seenAt = 0;
}

/** Streams whose latest symbols each player's choice is measured from. */
export interface Origins {
  readonly theirs: Stream;
  readonly mine: Stream;
}

export class ContextModel {
  /** With origins, the tallies hold steps from these two vectors rather than choices. */
  readonly theirOrigin = new Vector();
  readonly myOrigin = new Vector();
  readonly #circle: OptionCircle;
  readonly #stream: Stream;
  readonly #order: number;
  readonly #origins: Origins | undefined;
  readonly #rows = new Map<number, Row>();
  #row = new Row();
  #throws = 0;

  /** The context is the last `order` symbols of `stream`. */
  constructor(circle: OptionCircle, stream: Stream, order: number, origins?: Origins) {
    this.#circle = circle;
    this.#stream = stream;
    this.#origins = origins;
    this.#order = order;
  }

  /** Selects the row for the stream's current context. */
  selectContext(): void {
    const context = this.#stream.context(this.#order);
    let row = this.#rows.get(context);
    if (!row) {
      if (this.#rows.size >= MAX_CONTEXTS) this.#rows.clear();
      row = new Row();
      this.#rows.set(context, row);
    }
    this.#row = row;
    this.theirOrigin.copy(this.#circle.vectorOf(this.#origins?.theirs.back() ?? 0));
    this.myOrigin.copy(this.#circle.vectorOf(this.#origins?.mine.back() ?? 0));
  }

  /** A tally of the present context. */
  tally(decay: Decay): Tally {
    return this.#row.tallies[decay];
  }

  /** Sets `theirs` to their average choice in the current context, and `mine` to the z-score of my choices. */
  summarise(decay: Decay, theirs: Vector, mine: Vector): void {
    const tally = this.tally(decay);
    theirs.clear().addRotated(tally.theirs, this.theirOrigin, 1 / (tally.count + 1));
    mine.clear().addRotated(tally.mine, this.myOrigin, zScoreScale(tally.mine, tally.count));
  }

  count(theirs: Vector, mine: Vector): void {
    const waited = ++this.#throws - this.#row.seenAt;
    this.#row.seenAt = this.#throws;
    this.#add(ALL, 1, theirs, mine);
    this.#add(RECENT, DECAY_PER_VISIT, theirs, mine);
    this.#add(FADING, DECAY_PER_THROW ** waited, theirs, mine);
    this.#add(LAST, 0, theirs, mine);
  }

  #add(decay: Decay, kept: number, theirs: Vector, mine: Vector): void {
    const tally = this.tally(decay);
    tally.theirs.scale(kept).addRotation(this.theirOrigin, theirs);
    tally.mine.scale(kept).addRotation(this.myOrigin, mine);
    tally.count = tally.count * kept + 1;
  }
}
