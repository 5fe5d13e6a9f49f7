/** What to draw on each square of an ocean, for every front end. */
import { at } from "../../core/lists.ts";
import type { Seat } from "../../core/rules.ts";
import { Grid } from "./grid.ts";
import type { BattleshipConfig, BattleshipView, Ship, Shot } from "./types.ts";

export interface Square {
  readonly name: string;
  readonly shot?: Shot["result"];
  /** The ship that the viewer knows to be here: their own, one that a hit named, or any at the end. */
  readonly ship?: string;
  /** Whether that ship has gone down. */
  readonly isWreck: boolean;
}

/** The seats that have an ocean to draw. */
export function ownersOf({ solo }: BattleshipConfig, { oceans }: BattleshipView): Seat[] {
  return [...oceans.keys()].slice(solo ? 1 : 0);
}

/** The ships of `owner` that a viewer may see whole. */
export function visibleFleet(view: BattleshipView, owner: Seat, viewer: Seat | null): readonly Ship[] {
  return at(view.oceans, owner).fleet ?? (owner === viewer ? view.fleet : []);
}

/** The names of the ships that were sunk. `afloat` cannot tell, because it is also empty for a player who resigned. */
export function wrecksOf(shots: readonly Shot[]): ReadonlySet<string | undefined> {
  return new Set(shots.filter(({ result }) => result === "sunk").map(({ ship }) => ship));
}

/** An ocean's squares along the rows, from the shots that it has received and the ships that can be seen. */
export function squaresOf(
  { size }: BattleshipConfig,
  shots: readonly Shot[],
  ships: readonly Ship[],
): Square[] {
  const shotAt = new Map(shots.map((shot) => [shot.square, shot]));
  const shipAt = new Map(
    ships.flatMap(({ ship, squares }) => squares.map((square) => [square, ship] as const)),
  );
  const sunk = wrecksOf(shots);
  return Grid.of(size).squares.map((name) => {
    const ship = shipAt.get(name) ?? shotAt.get(name)?.ship;
    return { name, shot: shotAt.get(name)?.result, ship, isWreck: ship !== undefined && sunk.has(ship) };
  });
}

/** `b4, hit, carrier`: a square's description for screen readers. */
export function describeSquare({ name, shot, ship, isWreck }: Square): string {
  return [name, isWreck ? "sunk" : (shot ?? (ship ? undefined : "untried")), ship].filter(Boolean).join(", ");
}
