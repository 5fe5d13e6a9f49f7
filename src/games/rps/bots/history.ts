/** The recent throws, read as several streams of symbols in which a habit may show. */
import { type Throw, wrap } from "../circle.ts";

/** Throws remembered one by one. This bounds the cost of a throw, however long the match. */
export const WINDOW = 1024;
/** The symbol for "before the match began", so that openings are contexts like any other. */
export const NOTHING = -1;

/** The symbols of one stream, newest first. */
export class Stream {
  readonly symbols = new Int32Array(WINDOW).fill(NOTHING);

  push(symbol: number): void {
    this.symbols.copyWithin(1, 0)[0] = symbol;
  }

  /** The symbol from `age` throws before the latest. An `age` of `NOTHING` gives `NOTHING`. */
  back(age = 0): number {
    return age >= 0 ? (this.symbols[age] as number) : NOTHING;
  }

  /** A hash of the last `order` symbols. The multiplier is FNV's prime; 30 bits make a cheap key. */
  context(order: number): number {
    let hash = 1;
    for (let age = 0; age < order; age++) hash = Math.imul(hash ^ this.back(age), 16_777_619);
    return hash & (2 ** 30 - 1);
  }
}

export class History {
  readonly theirs = new Stream();
  readonly mine = new Stream();
  readonly both = new Stream();
  /** The sum of both choices. */
  readonly sum = new Stream();
  /** How far their choice was ahead of mine, which with three options is the result. */
  readonly gap = new Stream();
  /** How far each player moved from their own last choice. */
  readonly theirStep = new Stream();
  readonly myStep = new Stream();
  readonly theirStepAndGap = new Stream();
  readonly myStepAndGap = new Stream();
  /** Odd throws and even ones. */
  readonly parity = new Stream();
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  push({ mine, theirs }: Throw): void {
    const size = this.#size;
    const stepTo = (choice: number, stream: Stream): number =>
      stream.back() === NOTHING ? size : wrap(choice - stream.back(), size);
    const gap = wrap(theirs - mine, size);
    this.theirStep.push(stepTo(theirs, this.theirs));
    this.myStep.push(stepTo(mine, this.mine));
    this.theirStepAndGap.push(this.theirStep.back() * size + gap);
    this.myStepAndGap.push(this.myStep.back() * size + gap);
    this.gap.push(gap);
    this.theirs.push(theirs);
    this.mine.push(mine);
    this.both.push(theirs * size + mine);
    this.sum.push((theirs + mine) % size);
    this.parity.push(this.parity.back() === 0 ? 1 : 0);
  }

  /** Starts a new match. */
  clear(): void {
    for (const stream of Object.values(this)) stream.symbols.fill(NOTHING);
  }
}
