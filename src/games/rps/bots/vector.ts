/**
 * A choice is a unit vector from the centre of the circle of options, and a forecast is an average of such
 * vectors: it points at the expected choice, and its length is the confidence. So nothing that the expert
 * stores grows with the list of options. A vector is treated as a complex number, and is changed in place
 * because thousands are updated on every throw.
 */
import { range } from "../../../core/lists.ts";

/** The tolerance for floating-point error when sums of vectors are compared. */
const ROUNDING = 1e-9;

export class Vector {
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

  copy(other: Vector, factor = 1): this {
    return this.set(other.x * factor, other.y * factor);
  }

  /**
   * Sets this to `other` rotated by a quarter turn. A choice's dot product with it measures the payoff
   * against `other`.
   */
  beating(other: Vector, factor = 1): this {
    return this.set(-other.y * factor, other.x * factor);
  }

  scale(factor: number): this {
    return this.copy(this, factor);
  }

  add(other: Vector, factor = 1): this {
    return this.set(this.x + other.x * factor, this.y + other.y * factor);
  }

  /** Adds the complex product: `vector` rotated by the angle of `rotation` and scaled by its length. */
  addRotated(vector: Vector, rotation: Vector, factor = 1): this {
    return this.set(
      this.x + (vector.x * rotation.x - vector.y * rotation.y) * factor,
      this.y + (vector.x * rotation.y + vector.y * rotation.x) * factor,
    );
  }

  /** Adds the rotation that takes `from` to `to`. */
  addRotation(from: Vector, to: Vector, factor = 1): this {
    return this.set(this.x + from.dot(to) * factor, this.y + (from.x * to.y - from.y * to.x) * factor);
  }

  /** The dot product: 1 for the same choice, and negative for distant ones. */
  dot(other: Vector): number {
    return this.x * other.x + this.y * other.y;
  }

  clear(): this {
    return this.set(0, 0);
  }
}

/** Converts between the positions of one list's options and their unit vectors. */
export class OptionCircle {
  readonly size: number;
  readonly vectors: readonly Vector[];
  readonly #zero = new Vector();

  constructor(size: number) {
    this.size = size;
    this.vectors = range(size).map((position) => {
      const angle = (2 * Math.PI * position) / size;
      return new Vector().set(Math.cos(angle), Math.sin(angle));
    });
  }

  /** An option's vector, or the zero vector for a choice that was never made. */
  vectorOf(position: number): Vector {
    return position >= 0 ? (this.vectors[position] as Vector) : this.#zero;
  }

  /** A vector's direction, as a positive fractional position; `undefined` for the zero vector. */
  direction(vector: Vector): number | undefined {
    if (vector.dot(vector) < ROUNDING ** 2) return undefined;
    return (Math.atan2(vector.y, vector.x) / (2 * Math.PI) + 1) * this.size;
  }

  /** The option nearest to a direction, after rotating it by `turns` of the circle. */
  nearest(direction: number, turns = 0): number {
    return ((direction + turns * this.size + 0.5) | 0) % this.size;
  }

  /** Points `target` at that nearest option, or between the two that tie. */
  snap(target: Vector, direction: number | undefined, turns = 0): void {
    if (direction === undefined) target.clear();
    else {
      const below = this.vectorOf(this.nearest(direction - ROUNDING, turns));
      const above = this.vectorOf(this.nearest(direction + ROUNDING, turns));
      target.copy(below, 0.5).add(above, 0.5);
    }
  }
}

/** The best reply to a forecast is a quarter turn ahead, in the middle of the half that beats it. */
export const BEST_REPLY = 1 / 4;
/** The least likely option lies opposite a forecast. */
export const LEAST_LIKELY = 1 / 2;
