/**
 * One total divided by another, with its standard error (by the delta method). It keeps only sums
 * of whole numbers, so the order in which samples arrive cannot change even its last digit.
 */
export class Ratio {
  #count = 0;
  #amount = 0;
  #outOf = 0;
  #amountSquares = 0;
  #outOfSquares = 0;
  #products = 0;

  add(amount: number, outOf: number): void {
    if (outOf === 0) return;
    this.#count++;
    this.#amount += amount;
    this.#outOf += outOf;
    this.#amountSquares += amount * amount;
    this.#outOfSquares += outOf * outOf;
    this.#products += amount * outOf;
  }

  get amount(): number {
    return this.#amount;
  }

  get outOf(): number {
    return this.#outOf;
  }

  /** `undefined` until there is a sample. */
  get value(): number | undefined {
    return this.#count === 0 ? undefined : this.#amount / this.#outOf;
  }

  /** `undefined` until there are two samples. */
  get error(): number | undefined {
    if (this.#count < 2) return undefined;
    const sumOfSquares = this.sumOfSquaresAbout(this.#amount / this.#outOf);
    return Math.sqrt((sumOfSquares * this.#count) / (this.#count - 1)) / this.#outOf;
  }

  /** The sum of the squared residuals of the samples about a given ratio. */
  sumOfSquaresAbout(ratio: number): number {
    return Math.max(0, this.#amountSquares - 2 * ratio * this.#products + ratio * ratio * this.#outOfSquares);
  }
}
