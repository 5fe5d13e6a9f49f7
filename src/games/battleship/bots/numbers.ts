/** Arrays of numbers for the bots' inner loops. */

/** Allocating a buffer costs more than filling it, so many arrays share one buffer of this length. */
const SLAB_LENGTH = 16_384;

let slab = new ArrayBuffer(0);
let slabUsed = 0;

export function zeros(length: number): Float64Array {
  const bytes = length * Float64Array.BYTES_PER_ELEMENT;
  if (slabUsed + bytes > slab.byteLength) {
    slab = new ArrayBuffer(Math.max(bytes, SLAB_LENGTH * Float64Array.BYTES_PER_ELEMENT));
    slabUsed = 0;
  }
  slabUsed += bytes;
  return new Float64Array(slab, slabUsed - bytes, length);
}

export function copyOf(numbers: Float64Array): Float64Array {
  const copy = zeros(numbers.length);
  copy.set(numbers);
  return copy;
}

/** Like `at`, for one kind of array only, which lets the engine make it as fast as an index. */
export function read(numbers: Float64Array, index: number): number {
  return numbers[index] as number;
}

export function add(numbers: Float64Array, index: number, amount: number): void {
  numbers[index] = read(numbers, index) + amount;
}

export function peak(numbers: Float64Array): number {
  let highest = 0;
  for (let index = 0; index < numbers.length; index++) highest = Math.max(highest, read(numbers, index));
  return highest;
}
