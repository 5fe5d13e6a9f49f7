import { add, read, zeros } from "./numbers.ts";
import type { Placement } from "./placements.ts";

/**
 * A distribution of ships over placements, which gives the expected number that overlap any one placement. A
 * ship lying across meets a zone either at its own first cell or where it enters the zone's left side, and a
 * ship lying down likewise at the top, so three maps count every overlap exactly once.
 */
export class OverlapMap {
  readonly #size: number;
  /** The three maps, end to end: whole zones, their left sides, their top sides. */
  readonly #maps: Float64Array;

  constructor(size: number) {
    this.#size = size;
    this.#maps = zeros(3 * size * size);
  }

  add({ left, right, top, bottom }: Placement, chance: number): void {
    const size = this.#size;
    const area = size * size;
    for (let y = top; y <= bottom; y++) {
      add(this.#maps, area + y * size + left, chance);
      for (let x = left; x <= right; x++) add(this.#maps, y * size + x, chance);
    }
    for (let x = left; x <= right; x++) add(this.#maps, 2 * area + top * size + x, chance);
  }

  /** Adds `count` times another map. */
  join(other: OverlapMap, count: number): void {
    const maps = other.#maps;
    for (let index = 0; index < maps.length; index++) add(this.#maps, index, count * read(maps, index));
  }

  overlaps({ cells, across }: Placement): number {
    const sides = (across ? 1 : 2) * this.#size * this.#size;
    let total = read(this.#maps, cells[0] as number);
    for (let part = 1; part < cells.length; part++)
      total += read(this.#maps, sides + (cells[part] as number));
    return total;
  }
}
