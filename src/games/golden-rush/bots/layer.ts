/** A layer of a neural network whose inputs are mostly zero, so that it is given only the others. */

/** The most inputs that are not zero at once. */
const MAX_INPUTS = 128;

export class Layer {
  /** A row for each input, with a weight for each unit. */
  readonly weights: Float64Array;
  readonly sums: Float64Array;
  /** The inputs given since `clear`: where each one's row starts in `weights`, and its value. */
  readonly rows = new Uint16Array(MAX_INPUTS);
  readonly values = new Float64Array(MAX_INPUTS);
  count = 0;
  readonly units: number;

  constructor(inputs: number, units: number) {
    this.weights = new Float64Array(inputs * units);
    this.sums = new Float64Array(units);
    this.units = units;
  }

  clear(): void {
    this.count = 0;
  }

  give(input: number, value: number): void {
    this.rows[this.count] = input * this.units;
    this.values[this.count++] = value;
  }

  /** Gives another layer's rectified sums as the inputs from `first` on. */
  giveActive({ sums, units }: Layer, first: number): void {
    const { rows, values } = this;
    let { count } = this;
    for (let unit = 0; unit < units; unit++) {
      const sum = read(sums, unit);
      rows[count] = (first + unit) * this.units;
      values[count] = sum;
      // Counting in this way avoids a branch that no processor could predict.
      count += Number(sum > 0);
    }
    this.count = count;
  }

  /** Sets `sums` to each unit's weighted sum of the inputs. */
  sum(): void {
    let unit = 0;
    for (; unit + 8 <= this.units; unit += 8) this.#sumEight(unit);
    for (; unit < this.units; unit++) this.#sumOne(unit);
  }

  #sumOne(unit: number): void {
    const { weights, rows, values, count } = this;
    let sum = 0;
    for (let index = 0; index < count; index++)
      sum += read(values, index) * read(weights, (rows[index] as number) + unit);
    this.sums[unit] = sum;
  }

  /** The expert spends most of its time here, and eight sums at once stay in the processor's registers. */
  #sumEight(unit: number): void {
    const { weights, sums, rows, values, count } = this;
    // biome-ignore format: one line
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let index = 0; index < count; index++) {
      const value = read(values, index);
      const row = ((rows[index] as number) + unit) & 0xffff;
      a += value * read(weights, row);
      b += value * read(weights, row + 1);
      c += value * read(weights, row + 2);
      d += value * read(weights, row + 3);
      e += value * read(weights, row + 4);
      f += value * read(weights, row + 5);
      g += value * read(weights, row + 6);
      h += value * read(weights, row + 7);
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
    sums[unit + 4] = e;
    sums[unit + 5] = f;
    sums[unit + 6] = g;
    sums[unit + 7] = h;
  }
}

/** Like `at`, for one kind of array only, which lets the engine make it as fast as an index. */
export function read(numbers: Float64Array, index: number): number {
  return numbers[index] as number;
}
