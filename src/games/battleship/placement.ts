/** Placing ships by hand: the notation, `carrier a1-e1, battleship a2-a5`, and why a ship does not fit. */
import { at } from "../../core/lists.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { counted, fold, listOf, quote } from "../../core/text.ts";
import { type Berth, Grid } from "./grid.ts";
import { offTheOcean, SQUARE } from "./square.ts";
import type { Ship, ShipClass, Waters } from "./types.ts";

const DASH = /[-–—]/;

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

/** A ship's name and the words that give its squares. Either may be missing. */
export interface Phrase {
  readonly name: string;
  readonly words: readonly string[];
}

/** Splits typed text into phrases. Commas and semicolons count as spaces. */
export function splitPhrases(text: string): Phrase[] {
  const phrases: { name: string; words: string[] }[] = [];
  for (const word of fold(text)
    .replace(/ ?([-–—]) ?/g, "$1")
    .split(/[ ,;:]+/)
    .filter(Boolean)) {
    const last = phrases.at(-1);
    if (SQUARE.test(word.split(DASH, 1).join())) {
      if (last) last.words.push(word);
      else phrases.push({ name: "", words: [word] });
    } else if (last?.words.length === 0) last.name += ` ${word}`;
    else phrases.push({ name: word, words: [] });
  }
  return phrases;
}

export function findShip({ fleet }: Waters, name: string): Result<ShipClass> {
  const found = fleet.find(({ ship }) => ship === name) ?? fleet.find(({ ship }) => fold(ship) === name);
  if (found) return ok(found);
  const names = listOf(fleet.map(({ ship }) => ship));
  return refuse(
    "illegal",
    name
      ? `There is no ship called ${quote(name)}. The fleet is ${names}.`
      : `Name the ship first: ${names}.`,
  );
}

/** Reads a ship's squares: all of them in any order, or its two ends joined by a dash. */
function parseBerth(grid: Grid, { ship, length }: ShipClass, words: readonly string[]): Result<Berth> {
  if (words.length === 0) return refuse("illegal", `Give the ${ship}'s squares, such as a1-a${length}.`);
  const squares = words.join("-").split(DASH);
  const stray = squares.find((square) => grid.find(square) === undefined);
  if (stray !== undefined) return offTheOcean(grid, stray);
  const cells = squares.map((square) => grid.cell(square)).sort((a, b) => a - b);
  const [first, last] = [at(cells, 0), at(cells, cells.length - 1)];
  const across = cells.every((cell) => grid.y(cell) === grid.y(first));
  if (!across && !cells.every((cell) => grid.x(cell) === grid.x(first))) {
    return refuse("illegal", `That is not straight: the ${ship} must lie along one row or one column.`);
  }
  const span = (across ? last - first : grid.y(last) - grid.y(first)) + 1;
  const givenByEnds = words.length === 1 && squares.length === 2;
  if (!givenByEnds && new Set(cells).size < cells.length)
    return refuse("illegal", "A square is given twice.");
  const given = givenByEnds ? span : cells.length;
  if (given !== length) {
    return refuse(
      "illegal",
      `Wrong length: the ${ship} needs ${counted(length, "square")}, and that is ${given}.`,
    );
  }
  if (span !== length)
    return refuse("illegal", `There is a gap: the ${ship}'s squares must be next to each other.`);
  return ok(grid.berthFrom(first, length, across ? "across" : "down") as Berth);
}

/** Adds the ships that the phrases describe to those already `placed`. */
export function addShips(
  waters: Waters,
  placed: readonly Ship[],
  phrases: readonly Phrase[],
): Result<Ship[]> {
  const ships = [...placed];
  for (const { name, words } of phrases) {
    const found = findShip(waters, name);
    if (!found.ok) return found;
    const { ship } = found.value;
    if (ships.some((other) => other.ship === ship))
      return refuse("illegal", `The ${ship} is already placed.`);
    const berth = parseBerth(Grid.of(waters.size), found.value, words);
    if (!berth.ok) return berth;
    const added = placeShip(waters, ships, ship, berth.value);
    if (!added.ok) return added;
    ships.push(added.value);
  }
  return ok(ships);
}

/** Reads any number of ships, in the order given: the reverse of `formatShips`. */
export function parseShips(waters: Waters, text: string): Result<Ship[]> {
  return addShips(waters, [], splitPhrases(text));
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
