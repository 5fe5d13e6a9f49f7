import { sum } from "../../core/lists.ts";
import { Ratio } from "./ratio.ts";

/** How one bot did in a pair of matches, or in a last single one. */
export interface Sample {
  /** Its share of the points, from 0 to 1. */
  readonly score: number;
  /** How far it was ahead in each match, from -1 to 1: by the game's measure if that is zero-sum, or else by the result. */
  readonly leads: readonly number[];
}

/** Decides when two bots have played enough. It must be given their pairs in order. */
export interface StoppingRule {
  add(sample: Sample): void;
  readonly isDecided: boolean;
}

export function meanLead({ leads }: Sample): number {
  return sum(leads) / leads.length;
}

/** A running mean. */
export class Mean extends Ratio {
  push(value: number): void {
    this.add(value, 1);
  }

  /** How many standard errors it lies above a line. That is infinite if it lies off the line and nothing has varied. */
  errorsAbove(line: number, leastSpread = 0): number {
    const gap = (this.value ?? line) - line;
    return gap === 0 ? 0 : gap / Math.max(this.error ?? 0, leastSpread / Math.sqrt(this.outOf));
  }
}
