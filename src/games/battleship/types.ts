import type { Seat } from "../../core/rules.ts";

export interface ShipClass {
  readonly ship: string;
  readonly length: number;
}

/** What a layout must obey. */
export interface Waters {
  readonly size: number;
  readonly fleet: readonly ShipClass[];
  /** Whether ships may lie next to each other. */
  readonly touch: boolean;
}

export interface BattleshipConfig extends Waters {
  /** When a ship is named: at each hit, or only as it sinks. */
  readonly announce: "hit" | "sunk";
  readonly fire: "single" | "streak" | "salvo";
  /** Only in a daily challenge: seat 1 hides a fleet and never fires, and seat 0 has none. */
  readonly solo?: boolean;
}

/** A ship in its place, with its squares in order from the top left. */
export interface Ship {
  readonly ship: string;
  readonly squares: readonly string[];
}

export interface Shot {
  readonly square: string;
  readonly result: "miss" | "hit" | "sunk";
  readonly ship?: string;
}

export interface Ocean {
  /** Empty once this seat is out. */
  readonly afloat: readonly string[];
  /** The shots that this seat has received. */
  readonly shots: readonly Shot[];
  /** Only once the match has ended. */
  readonly fleet?: readonly Ship[];
}

export interface BattleshipView {
  readonly phase: "place" | "fire";
  /** How many shots this seat is to fire now. */
  readonly shots: number;
  /** This seat's own. */
  readonly fleet: readonly Ship[];
  readonly oceans: readonly Ocean[];
}

export interface Aim {
  readonly target: Seat;
  readonly square: string;
}

export type ShotEvent = { readonly type: "shot"; readonly seat: Seat } & Aim & Shot;

export type BattleshipEvent =
  | ShotEvent
  /** Chance has picked who fires first. */
  | { readonly type: "first"; readonly seat: Seat }
  /** With three or four seats: one has been sunk or has given up, and the others play on. */
  | { readonly type: "out"; readonly seat: Seat; readonly rank: number };

export interface BattleshipState {
  readonly config: BattleshipConfig;
  readonly phase: "place" | "fire";
  readonly fleets: readonly (readonly Ship[])[];
  readonly oceans: readonly Ocean[];
  /** `null` until chance has picked who fires first. */
  readonly turn: Seat | null;
  /** The seats that are out, the first to go first. */
  readonly out: readonly Seat[];
}

export type BattleshipMove = { readonly fleet: readonly Ship[] } | { readonly aims: readonly Aim[] };

export interface Battleship {
  readonly config: BattleshipConfig;
  readonly state: BattleshipState;
  readonly move: BattleshipMove;
  readonly view: BattleshipView;
  readonly event: BattleshipEvent;
}
