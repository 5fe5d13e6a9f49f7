/** A game as a learning agent meets it: observations that are rows of numbers, and actions that are numbers. */
import type { GameTypes, Situation } from "./rules.ts";

/** All that a seat knows at its turn. An observation is made from nothing else, so it can hold no secret. */
export interface Sight<T extends GameTypes> extends Situation<T> {
  /** Every event so far. */
  readonly events: readonly T["event"][];
  /** In a move of several actions: those that have been chosen. */
  readonly chosen: readonly number[];
}

/** How one config of a game is put into numbers. */
export interface Encoding<T extends GameTypes = GameTypes> {
  /** The move that each action stands for. */
  readonly actions: readonly string[];
  /** How many numbers an observation has. */
  readonly size: number;
  /** The highest of them, from 1 to 255, which an agent sees as 1. By default it is 1. */
  readonly high?: number;
  /** Writes whole numbers into `observation`, which holds zeros. */
  observe(sight: Sight<T>, observation: Uint8Array): void;
  /** Writes a 1 for each legal action. By default they are those of `rules.legal`. */
  mask?(sight: Sight<T>, mask: Uint8Array): void;
  /** By default 1. Several are joined with spaces. With 0, the level `easy` makes the move. */
  actionsInMove?(situation: Situation<T>): number;
  /** A reward is the change in this. By default the only reward is the result: 1, 0 or -1. */
  score?(situation: Situation<T>): number;
  /** For short episodes: what to add to the config, and the agent's seat if that matters. */
  readonly short?: { readonly config: Partial<T["config"]>; readonly seat?: number };
}
