import type { Random } from "./random.ts";
import type { Result } from "./result.ts";

/** A place at a match, counted from 0. */
export type Seat = number;

/** The types that a game supplies to `Rules`. All except `state` and `move` must be JSON. */
export interface GameTypes {
  readonly config: unknown;
  /** Everything, secrets included. Only the referee holds it. */
  readonly state: unknown;
  readonly move: unknown;
  /** What one seat may know. */
  readonly view: unknown;
  /** Something that happened. Events are public: a secret belongs in its owner's view. */
  readonly event: { readonly type: string };
}

/** All that is needed to choose a move, or to judge one. */
export interface Situation<T extends GameTypes> {
  readonly config: T["config"];
  readonly seat: Seat;
  readonly view: T["view"];
}

/** What a match is waiting for: moves from these seats, a deal from chance, or nothing because it has ended. */
export type Next =
  { readonly seats: readonly Seat[] } | { readonly chance: true } | { readonly ranks: readonly number[] };

export interface Played<T extends GameTypes> {
  readonly seat: Seat;
  readonly move: T["move"];
}

export interface Transition<T extends GameTypes> {
  readonly state: T["state"];
  readonly events: readonly T["event"][];
}

/** A game's rules, as pure functions. None of them changes its arguments. */
export interface Rules<T extends GameTypes> {
  /** Goes up when a change would make old records replay differently. The old rules then join `formerRules`. */
  readonly version: number;
  /** Checks a config from outside and fills in its defaults. */
  configure(raw: unknown): Result<T["config"]>;
  start(config: T["config"], seats: number): T["state"];
  next(state: T["state"]): Next;
  /** Reads a move as a person would type it, and checks that it is legal. */
  parse(situation: Situation<T>, text: string): Result<T["move"]>;
  /** The one spelling of a move that records use. */
  format(situation: Situation<T>, move: T["move"]): string;
  /** Every legal move, unless they are too many to list. */
  legal(situation: Situation<T>): readonly string[] | undefined;
  /** Plays one step: a move from each seat that `next` named, in seat order. */
  apply(state: T["state"], moves: readonly Played<T>[]): Transition<T>;
  /** Builds what a seat may know, field by field; `null` is a spectator. */
  view(state: T["state"], viewer: Seat | null): T["view"];
  /** For games with secrets in their state: the view once the match has ended. */
  reveal?(state: T["state"], viewer: Seat | null): T["view"];
  /** For games with chance. A deal is text like any move, so that a record replays without a seed. */
  readonly chance?: {
    deal(state: T["state"], random: Random): string;
    apply(state: T["state"], deal: string): Result<Transition<T>>;
  };
  /** For games that go on when a seat gives up. Without it, the others win at once. */
  withdraw?(state: T["state"], seat: Seat): Result<Transition<T>>;
  /** For matches with no set end: the ranks if the players leave now. */
  standings?(state: T["state"]): readonly number[] | undefined;
}
