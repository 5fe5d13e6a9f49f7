import type { Seat } from "../../core/rules.ts";

export type Direction = "up" | "down" | "left" | "right";
export type Kind = "diamond" | "gold" | "silver" | "bronze";

export interface GoldenRushConfig {
  readonly size: number;
  readonly mirror: boolean;
  /** Only in a daily challenge: the match ends with its first round. */
  readonly oneRound?: boolean;
}

/** 0,0 is top left, and up lowers `y`. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Resource extends Cell {
  readonly kind: Kind;
}

export interface Adventurer extends Cell {
  /** In this round. */
  readonly points: number;
  /** Over the match, this round included. */
  readonly total: number;
  /** Rounds won. */
  readonly rounds: number;
}

export interface Board {
  readonly round: number;
  readonly players: readonly Adventurer[];
  readonly resources: readonly Resource[];
}

export interface GoldenRushView extends Board {
  /** Moves since the last collection. */
  readonly idle: number;
}

export type GoldenRushEvent =
  | (Board & { readonly type: "round"; readonly first: Seat })
  | { readonly type: "move"; readonly seat: Seat; readonly move: Direction; readonly collected: Kind | null }
  | (Board & { readonly type: "roundEnd"; readonly winner: Seat | null; readonly points: readonly number[] });

export interface GoldenRushState {
  readonly config: GoldenRushConfig;
  /** Nothing is hidden in this game, so the view is all of the position. */
  readonly view: GoldenRushView;
  /** `null` between rounds. */
  readonly turn: Seat | null;
}

export interface GoldenRush {
  readonly config: GoldenRushConfig;
  readonly state: GoldenRushState;
  readonly move: Direction;
  readonly view: GoldenRushView;
  readonly event: GoldenRushEvent;
}

export type RoundEnd = GoldenRushEvent & { readonly type: "roundEnd" };
