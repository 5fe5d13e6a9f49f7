import { PUNCTUATION, Scanner } from "../../core/scanner.ts";
import { fold } from "../../core/text.ts";
import { Grid } from "./grid.ts";
import type { ShipClass, Waters } from "./types.ts";

export type Direction = "right" | "down" | "left" | "up";

export interface Phrase {
  ship?: ShipClass;
  readonly squares: string[];
  direction?: Direction;
  /** Whether a dash or a word such as "to" joins the squares. */
  isRange?: boolean;
  /** A word that was not understood. Nothing after it has been read. */
  stray?: string;
}

const DIRECTION_WORDS: Readonly<Record<Direction, string>> = {
  right: "r right rightwards? e east h hor horiz horizontal horizontally across →",
  down: "d down downwards? s south v ver vert vertical vertically ↓",
  left: "l left leftwards? w west ←",
  up: "u up upwards? n north ↑",
};
const RANGE_WORDS = "to through thru till? until";
const FILLER_WORDS =
  "place put the my aircraft ship boat is goes at on in from between and then starting going facing heading pointing please";

const anyOf = (words: string): string => String.raw`(?:${words.replaceAll(" ", "|")})(?!\p{L})`;
const DIRECTIONS = Object.entries(DIRECTION_WORDS).map(
  ([direction, words]) => [direction as Direction, new RegExp(anyOf(words), "uy")] as const,
);
/** An arrow with a square after it is a range, and any other is a direction. */
const NOISE = new RegExp(
  String.raw`(?:(?![←↑→↓])${PUNCTUATION}|→(?= ?[a-z]\d)|${anyOf(`${RANGE_WORDS} ${FILLER_WORDS}`)})+`,
  "uy",
);
const RANGE = new RegExp(String.raw`[\p{Pd}−~→>]|\.\.|${anyOf(RANGE_WORDS)}`, "u");
const NUMBER = /0*(\d+)(?!\p{L})/uy;
const SPACE = / /y;
const ABBREVIATION = /\p{L}{3,}/uy;
const NAME_START = /(?<![\p{L}\p{N}])/uy;
const NAME_END = /(?![\p{L}\p{M}\p{N}])/uy;

/** Text in the form in which it is scanned, and in which ships' names are compared. */
export function normalise(text: string): string {
  return fold(text)
    .replace(/ ?([-–—]) ?/g, "$1")
    .replace(/[ ,;:]+/g, " ")
    .trim();
}

type Names = readonly { readonly key: string; readonly ship: ShipClass }[];
const namesByFleet = new WeakMap<readonly ShipClass[], Names>();

/** The longest first, so that `cruiser-4` is not taken for `cruiser`. */
function namesOf(fleet: readonly ShipClass[]): Names {
  const names =
    namesByFleet.get(fleet) ??
    fleet.map((ship) => ({ key: normalise(ship.ship), ship })).sort((a, b) => b.key.length - a.key.length);
  namesByFleet.set(fleet, names);
  return names;
}

/** The start of just one ship's name, such as `sub`. */
function takeAbbreviation(scanner: Scanner, names: Names): ShipClass | undefined {
  const start = scanner.peek(ABBREVIATION)?.[0];
  const [found, another] = names.filter(({ key }) => start && key.startsWith(start));
  if (!found || another) return undefined;
  scanner.skip(ABBREVIATION);
  return found.ship;
}

/** Adds a square, a direction or a number to the phrase, and says whether there was one. */
function takePlace(scanner: Scanner, phrase: Phrase): boolean {
  const { ship, squares, direction, isRange } = phrase;
  const square = scanner.takeSquare();
  if (square) {
    squares.push(square);
    return true;
  }
  phrase.direction ??= DIRECTIONS.find(([, words]) => scanner.skip(words))?.[0];
  if (phrase.direction !== direction) return true;
  // A number is a row in the same column, as in `a1-5`, or else the ship's length, as in `carrier (5)`.
  const number = scanner.peek(NUMBER)?.[1];
  const column = isRange || !direction ? squares.at(-1)?.charAt(0) : undefined;
  if (number && column) squares.push(column + number);
  else if (!ship || Number(number) !== ship.length) return false;
  return scanner.skip(NUMBER);
}

/** Whether a ship has been named and still lacks part of its place. */
export function isUnfinished(grid: Grid, { ship, squares, direction }: Phrase): boolean {
  if (!ship || squares.length >= ship.length || (direction && squares.length > 0)) return false;
  const [from, to] = squares.map((square) => grid.find(square));
  if (from === undefined || to === undefined || squares.length > 2) return true;
  return Math.abs(grid.x(from) - grid.x(to)) + Math.abs(grid.y(from) - grid.y(to)) + 1 !== ship.length;
}

export function isDirection(word: string): boolean {
  return DIRECTIONS.some(([, words]) => new Scanner(word).skip(words));
}

/** Whether some text starts with a square of this ocean, or with a direction. */
function startsWithPlace(grid: Grid, text: string): boolean {
  const scanner = new Scanner(text);
  const square = scanner.takeSquare();
  return square ? grid.find(square) !== undefined : isDirection(text);
}

/**
 * Reads a line's phrases one at a time, so the caller can stop at the first bad one. There is always at least
 * one. A place with no name before it belongs to `named`, or else to the name after it.
 */
export function* readPhrases(waters: Waters, text: string, named?: ShipClass): Generator<Phrase, void> {
  const grid = Grid.of(waters.size);
  const names = namesOf(waters.fleet);
  const scanner = new Scanner(normalise(text));
  let phrase: Phrase = { ship: named, squares: [] };
  let isFirstWord = true;
  let isClosed = false;
  // A ship may be called `a1` or `down`. Such a word is read as a place while the previous ship still needs one.
  const takeShip = (): ShipClass | undefined => {
    const { text, position } = scanner;
    const name = names.find(
      ({ key }) => text.startsWith(key, position) && scanner.peek(NAME_END, key.length),
    );
    if (!name || !scanner.peek(NAME_START)) return undefined;
    if (isUnfinished(grid, phrase) && startsWithPlace(grid, text.slice(position))) return undefined;
    scanner.position += name.key.length;
    return name.ship;
  };

  for (; phrase.squares.length <= 2 * grid.size; isFirstWord = false) {
    scanner.skip(SPACE);
    // A name may itself begin with punctuation or a filler word.
    let ship = takeShip();
    const noise = ship ? undefined : scanner.take(NOISE)?.[0];
    if (noise) ship = takeShip();
    if (!ship && scanner.isAtEnd) break;
    if (!ship) {
      const next: Phrase = isClosed ? { squares: [] } : phrase;
      if (noise && next.squares.length === 1 && RANGE.test(noise)) next.isRange = true;
      if (takePlace(scanner, next)) {
        if (isClosed) yield phrase;
        [phrase, isClosed] = [next, false];
        continue;
      }
      ship = takeAbbreviation(scanner, names);
    }
    if (!ship) return yield { ...phrase, stray: scanner.takeWord() };
    if (phrase.ship && !isFirstWord) {
      yield phrase;
      phrase = { squares: [] };
    }
    phrase.ship = ship;
    isClosed = phrase.squares.length > 0;
  }
  yield phrase;
}
