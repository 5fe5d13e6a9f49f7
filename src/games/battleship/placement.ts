/** Placing ships by hand: the notation, `carrier a1-e1, battleship a2-a5`, and why a ship does not fit. */
import { at } from "../../core/lists.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { explainLookalike } from "../../core/scanner.ts";
import { counted, listOf, quote } from "../../core/text.ts";
import { type Berth, Grid } from "./grid.ts";
import { type Direction, isDirection, isUnfinished, normalise, type Phrase, readPhrases } from "./phrases.ts";
import { offTheOcean } from "./square.ts";
import type { Ship, ShipClass, Waters } from "./types.ts";

const WAYS = { left: "across", right: "across", up: "down", down: "down" } as const;

/** The ships that have no place yet. */
export function unplaced({ fleet }: Waters, placed: readonly Ship[]): ShipClass[] {
  const names = new Set(placed.map(({ ship }) => ship));
  return fleet.filter(({ ship }) => !names.has(ship));
}

/** Puts a ship on a berth, unless it overlaps or touches one of the others that are `placed`. */
export function placeShip(waters: Waters, placed: readonly Ship[], ship: string, berth: Berth): Result<Ship> {
  const grid = Grid.of(waters.size);
  const occupant = (cells: readonly number[]): { other: string; square: string } | undefined => {
    for (const cell of cells) {
      const square = grid.square(cell);
      const other = placed.find((each) => each.ship !== ship && each.squares.includes(square));
      if (other) return { other: other.ship, square };
    }
    return undefined;
  };
  const overlap = occupant(berth);
  if (overlap) return refuse("illegal", `The ${ship} overlaps the ${overlap.other} at ${overlap.square}.`);
  const touch = waters.touch ? undefined : occupant(berth.flatMap((cell) => at(grid.around, cell)));
  if (touch)
    return refuse(
      "illegal",
      `The ${ship} touches the ${touch.other} at ${touch.square}, and ships may not touch.`,
    );
  return ok({ ship, squares: berth.map((cell) => grid.square(cell)) });
}

/** A ship's berth from its start and a direction. */
function berthTowards(
  grid: Grid,
  { ship, length }: ShipClass,
  start: number,
  direction: Direction,
): Result<Berth> {
  const back = direction === "left" || direction === "up" ? length - 1 : 0;
  const way = WAYS[direction];
  const first = grid.cellAt(
    grid.x(start) - (way === "across" ? back : 0),
    grid.y(start) - (way === "down" ? back : 0),
  );
  const berth = first === undefined ? undefined : grid.berthFrom(first, length, way);
  if (berth) return ok(berth);
  return refuse(
    "illegal",
    `The ${ship} needs ${length} squares, so going ${direction} from ${grid.square(start)} it runs off the ocean.`,
  );
}

/** A ship's berth from all of its squares in any order, its two ends, or a start and a direction. */
function berthOf(grid: Grid, shipClass: ShipClass, { squares, direction, isRange }: Phrase): Result<Berth> {
  const { ship, length } = shipClass;
  if (squares.length === 0) return refuse("illegal", `Give the ${ship}'s squares, such as a1-a${length}.`);
  const stray = squares.find((square) => grid.find(square) === undefined);
  if (stray !== undefined) return offTheOcean(grid, stray);
  const cells = squares.map((square) => grid.cell(square)).sort((a, b) => a - b);
  const [first, last] = [at(cells, 0), at(cells, cells.length - 1)];
  if (direction && cells.length === 1) return berthTowards(grid, shipClass, first, direction);
  const way = cells.every((cell) => grid.y(cell) === grid.y(first)) ? "across" : "down";
  if (way === "down" && !cells.every((cell) => grid.x(cell) === grid.x(first))) {
    return refuse("illegal", `That is not straight: the ${ship} must lie along one row or one column.`);
  }
  if (direction && WAYS[direction] !== way)
    return refuse("illegal", `The ${ship}'s squares lie ${way}, but the direction is ${direction}.`);
  const span = (way === "across" ? last - first : grid.y(last) - grid.y(first)) + 1;
  const givenByEnds = cells.length === 2 && (isRange || (length > 2 && span > 1));
  if (!givenByEnds && new Set(cells).size < cells.length)
    return refuse("illegal", "A square is given twice.");
  const given = givenByEnds ? span : cells.length;
  if (given !== length) {
    const advice = cells.length === 1 ? " Add its other end, or a direction." : "";
    return refuse(
      "illegal",
      `Wrong length: the ${ship} needs ${counted(length, "square")}, and that is ${given}.${advice}`,
    );
  }
  if (span !== length)
    return refuse("illegal", `There is a gap: the ${ship}'s squares must be next to each other.`);
  return ok(grid.berthFrom(first, length, way) as Berth);
}

/** The ship of a phrase, unless it has none or a word was not understood. */
function shipOf({ size, fleet }: Waters, phrase: Phrase): Result<ShipClass> {
  const { ship, squares, stray } = phrase;
  if (ship && stray === undefined) return ok(ship);
  const names = listOf(fleet.map((each) => each.ship));
  if (stray === undefined) return refuse("illegal", `Name the ship first: ${names}.`);
  if (phrase.direction && isDirection(stray))
    return refuse("illegal", `${quote(stray)} is a second direction. A ship lies straight across or down.`);
  const isInPlace = ship ? isUnfinished(Grid.of(size), phrase) : squares.length === 1;
  const example = ship ? `a1-a${ship.length} or a1 down` : "a1 down";
  return refuse(
    "illegal",
    explainLookalike(stray) ??
      (isInPlace
        ? `${quote(stray)} is not a square or a direction. Type a place such as ${example}.`
        : `There is no ship called ${quote(stray)}. The fleet is ${names}.`),
  );
}

/** Adds the ships that a line describes to those already `placed`. A place with no name is for `named`. */
export function addShips(
  waters: Waters,
  placed: readonly Ship[],
  text: string,
  named?: ShipClass,
): Result<Ship[]> {
  const ships = [...placed];
  for (const phrase of readPhrases(waters, text, named)) {
    const found = shipOf(waters, phrase);
    if (!found.ok) return found;
    const { ship } = found.value;
    if (ships.some((other) => other.ship === ship))
      return refuse("illegal", `The ${ship} is already placed.`);
    const berth = berthOf(Grid.of(waters.size), found.value, phrase);
    if (!berth.ok) return berth;
    const added = placeShip(waters, ships, ship, berth.value);
    if (!added.ok) return added;
    ships.push(added.value);
  }
  return ok(ships);
}

/** Reads any number of ships, in the order given: the reverse of `formatShips`. */
export function parseShips(waters: Waters, text: string): Result<Ship[]> {
  return normalise(text) === "" ? ok([]) : addShips(waters, [], text);
}

/** Reads a whole fleet, and puts it in the config's order. */
export function parseLayout(waters: Waters, text: string): Result<Ship[]> {
  const ships = parseShips(waters, text);
  if (!ships.ok) return ships;
  const missing = unplaced(waters, ships.value).map(({ ship }) => ship);
  if (missing.length > 0)
    return refuse("illegal", `Place the whole fleet at once. Still to place: ${listOf(missing)}.`);
  return ok(waters.fleet.map(({ ship }) => ships.value.find((each) => each.ship === ship) as Ship));
}

export function formatShips(ships: readonly Ship[]): string {
  return ships
    .map(({ ship, squares }) => `${ship} ${squares[0]}${squares.length > 1 ? `-${squares.at(-1)}` : ""}`)
    .join(", ");
}
