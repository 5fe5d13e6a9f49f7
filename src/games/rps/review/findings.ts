import type { Count } from "./evidence.ts";
import type { Habit } from "./habits.ts";

/** What a review found out about one player. */
export interface Findings {
  readonly throws: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** How often evenly matched players end at least this far apart. */
  readonly chanceByLuck: number;
  readonly beyondLuck: boolean;
  /** Only those that are proven, the best proven first. */
  readonly habits: readonly Habit[];
  /** If no habit is proven: the one with the most evidence, provided that it has some. */
  readonly leaning: Habit | undefined;
  /** The throws that the expert would have beaten, and whether they are provably too many. */
  readonly beaten: Count;
  readonly predictable: boolean;
}
