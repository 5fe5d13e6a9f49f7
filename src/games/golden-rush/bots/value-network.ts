/**
 * The value network: the points by which the mover will outscore the other in the rest of the round. It sees
 * resources only by where they lie from the two players, so the same weights serve every size of board.
 */
import { at, range } from "../../../core/lists.ts";
import { POINTS } from "../board.ts";
import { Layer, read } from "./layer.ts";
import { columnOf, MAX_PRIZES, type Position, pointsOf, rowOf, spotOf } from "./mine.ts";

/** A point is worth this much less for each move that passes before it is collected. */
export const DISCOUNT = 0.997;
/** The network's output is in diamonds. */
export const OUTPUT_POINTS = POINTS.diamond;
/** Each layer's weights are stored as integer multiples of a step. */
export const WEIGHT_STEPS = [0.04, 0.005, 0.002];

const SECOND_UNITS = 8;

/** Greater distances count as these: along each axis to a resource and to the rival, and in a race. */
export const SIGHT = 5;
const RIVAL_SIGHT = 9;
const LONGEST_RACE = 8;
const WIDEST_GAP = 6;

const SIDE = 2 * SIGHT + 1;
const GAPS = 2 * WIDEST_GAP + 1;
const RACES = LONGEST_RACE * GAPS;
/** A round's phase is how many of these its number of resources reaches. */
const PHASE_STARTS = [3, 6, 10, 15, 22];
const PHASES = PHASE_STARTS.length + 1;
const PHASE_BY_COUNT = range(MAX_PRIZES + 1).map(
  (count) => PHASE_STARTS.filter((start) => count >= start).length,
);
const KIND_POINTS = Object.values(POINTS);
const KIND_BY_POINTS = range(POINTS.diamond + 1).map((points) => KIND_POINTS.indexOf(points));

/** Where each group of the first layer's inputs starts: offsets from the mover come first. */
const FROM_OTHER = SIDE * SIDE;
const RIVAL = 2 * SIDE * SIDE;
const PHASE = RIVAL + ((RIVAL_SIGHT + 1) * (RIVAL_SIGHT + 2)) / 2;

function clamp(value: number, most: number): number {
  return (Math.abs(value + most) - Math.abs(value - most)) >> 1;
}

export class ValueNetwork {
  readonly first: Layer;
  /** Its inputs are the first layer's units, and then a constant. */
  readonly second: Layer;
  /** Its inputs are both layers' units, and then a claim on each resource by the phase, its kind and the race. */
  readonly output: Layer;
  readonly layers: readonly Layer[];

  constructor(units: number) {
    this.first = new Layer(PHASE + PHASES, units);
    this.second = new Layer(units + 1, SECOND_UNITS);
    this.output = new Layer(units + SECOND_UNITS + PHASES * KIND_POINTS.length * RACES, 1);
    this.layers = [this.first, this.second, this.output];
  }

  value(position: Position): number {
    const { first, second, output } = this;
    first.clear();
    second.clear();
    output.clear();
    this.#describe(position);
    first.sum();
    second.giveActive(first, 0);
    second.give(first.units, 1);
    second.sum();
    output.giveActive(first, 0);
    output.giveActive(second, first.units);
    output.sum();
    return OUTPUT_POINTS * read(output.sums, 0);
  }

  /** The board is flipped and turned so that the other lies ahead of the mover, and less far to the right. */
  #describe({ mover, other, prizes }: Position): void {
    const { first, output } = this;
    const columns = columnOf(other) - columnOf(mover);
    const rows = rowOf(other) - rowOf(mover);
    const flipX = columns < 0 ? -1 : 1;
    const flipY = rows < 0 ? -1 : 1;
    const turned = Math.abs(rows) > Math.abs(columns);
    const otherAhead = Math.abs(turned ? rows : columns);
    const otherAside = Math.abs(turned ? columns : rows);
    const seenAhead = Math.min(otherAhead, RIVAL_SIGHT);
    const phase = PHASE_BY_COUNT[prizes.length] ?? 0;
    const claims = first.units + SECOND_UNITS + phase * KIND_POINTS.length * RACES;
    first.give(RIVAL + ((seenAhead * (seenAhead + 1)) >> 1) + Math.min(otherAside, RIVAL_SIGHT), 1);
    first.give(PHASE + phase, 1);
    for (let index = 0; index < prizes.length; index++) {
      const prize = prizes[index] ?? 0;
      const x = (columnOf(spotOf(prize)) - columnOf(mover)) * flipX;
      const y = (rowOf(spotOf(prize)) - rowOf(mover)) * flipY;
      const ahead = turned ? y : x;
      const aside = turned ? x : y;
      const steps = Math.abs(ahead) + Math.abs(aside);
      const gap = Math.abs(ahead - otherAhead) + Math.abs(aside - otherAside) - steps;
      // A resource is placed from whoever wins the race to it.
      const lost = gap >>> 31;
      const place =
        (clamp(ahead - lost * otherAhead, SIGHT) + SIGHT) * SIDE +
        clamp(aside - lost * otherAside, SIGHT) +
        SIGHT;
      const worth = pointsOf(prize) * (1 / OUTPUT_POINTS);
      first.give(lost * FROM_OTHER + place, worth);
      const race =
        clamp(steps + lost * gap - 1, LONGEST_RACE - 1) * GAPS + clamp(gap, WIDEST_GAP) + WIDEST_GAP;
      const kind = KIND_BY_POINTS[pointsOf(prize)] ?? 0;
      output.give(claims + kind * RACES + race, Math.sqrt(worth));
    }
  }
}

/** Reads a network as the trainer writes it: the first layer's width, and then every layer's weights. */
export function parseNetwork(text: string): ValueNetwork {
  const [units = 0, ...numbers] = text.trim().split(/\s+/).map(Number);
  const network = new ValueNetwork(units);
  for (const [index, { weights }] of network.layers.entries())
    weights.set(numbers.splice(0, weights.length).map((steps) => steps * at(WEIGHT_STEPS, index)));
  return network;
}
