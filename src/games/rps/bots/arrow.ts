/**
 * A choice is an arrow from the centre of the circle of options, and a forecast is an average of
 * such arrows: it points where the choice is expected, and is longer the surer it is. So nothing
 * that the expert keeps grows with the list of options. An arrow is a complex number; it changes
 * in place because thousands are updated on every throw.
 */
import { range } from "../../../core/lists.ts";

/** Sums of arrows that are equal on paper differ by less than this. */
const ROUNDING = 1e-9;

export class Arrow {
  x = 0;
  y = 0;

  get length(): number {
    return Math.sqrt(this.dot(this));
  }

  set(x: number, y: number): this {
    this.x = x;
    this.y = y;
    return this;
  }

  copy(other: Arrow, factor = 1): this {
    return this.set(other.x * factor, other.y * factor);
  }

  /** Points a quarter turn ahead of `other`: agreement with this arrow is the payoff against that one. */
  beating(other: Arrow, factor = 1): this {
    return this.set(-other.y * factor, other.x * factor);
  }

  scale(factor: number): this {
    return this.copy(this, factor);
  }

  add(other: Arrow, factor = 1): this {
    return this.set(this.x + other.x * factor, this.y + other.y * factor);
  }

  /** Adds `arrow`, turned by the angle of `turn` and stretched by its length. */
  addTurned(arrow: Arrow, turn: Arrow, factor = 1): this {
    return this.set(
      this.x + (arrow.x * turn.x - arrow.y * turn.y) * factor,
      this.y + (arrow.x * turn.y + arrow.y * turn.x) * factor,
    );
  }

  /** Adds the turn that takes `from` to `to`. */
  addTurn(from: Arrow, to: Arrow, factor = 1): this {
    return this.set(this.x + from.dot(to) * factor, this.y + (from.x * to.y - from.y * to.x) * factor);
  }

  /** How far two arrows agree: 1 for the same choice, and less than 0 for distant ones. */
  dot(other: Arrow): number {
    return this.x * other.x + this.y * other.y;
  }

  clear(): this {
    return this.set(0, 0);
  }
}

/** The arrows of one list's options. */
export class Compass {
  readonly size: number;
  readonly arrows: readonly Arrow[];
  readonly #nowhere = new Arrow();

  constructor(size: number) {
    this.size = size;
    this.arrows = range(size).map((position) => {
      const angle = (2 * Math.PI * position) / size;
      return new Arrow().set(Math.cos(angle), Math.sin(angle));
    });
  }

  /** An option's arrow, or one of no length for a choice that was never made. */
  arrowOf(position: number): Arrow {
    return position >= 0 ? (this.arrows[position] as Arrow) : this.#nowhere;
  }

  /** Where an arrow points, as a positive position with a fraction; `undefined` if it has no length. */
  bearing(arrow: Arrow): number | undefined {
    if (arrow.dot(arrow) < ROUNDING ** 2) return undefined;
    return (Math.atan2(arrow.y, arrow.x) / (2 * Math.PI) + 1) * this.size;
  }

  /** The option nearest to a bearing after `turns` of the circle. */
  nearest(bearing: number, turns = 0): number {
    return ((bearing + turns * this.size + 0.5) | 0) % this.size;
  }

  /** Points `target` at that nearest option, or between the two that tie. */
  snap(target: Arrow, bearing: number | undefined, turns = 0): void {
    if (bearing === undefined) target.clear();
    else {
      const below = this.arrowOf(this.nearest(bearing - ROUNDING, turns));
      const above = this.arrowOf(this.nearest(bearing + ROUNDING, turns));
      target.copy(below, 0.5).add(above, 0.5);
    }
  }
}

/** The best reply to a forecast is a quarter turn ahead, in the middle of the half that beats it. */
export const BEST_REPLY = 1 / 4;
/** The least likely option lies opposite a forecast. */
export const LEAST_LIKELY = 1 / 2;
