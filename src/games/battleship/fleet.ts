/** Which ships there are: reading `5,4,3,3,2`, and giving each ship a name and a mark. */

import { ok, type Refusal, type Result, refuse } from "../../core/result.ts";
import { parseWhole } from "../../core/settings.ts";
import { fold, parseName, quote } from "../../core/text.ts";
import { normalise } from "./phrases.ts";
import type { ShipClass } from "./types.ts";

/** By length. When a length's names run out, the first is numbered: `cruiser-4`. */
const NAMES: readonly (readonly string[])[] = [
  [],
  ["patrol", "launch", "tug", "raft"],
  ["destroyer", "minesweeper", "gunboat"],
  ["cruiser", "submarine", "corvette"],
  ["battleship", "frigate"],
  ["carrier", "ironclad"],
];
const LONG_NAMES = ["dreadnought", "leviathan"];

/** Names that a ship cannot have, because they would be read as a command or as punctuation when placing it. */
const RESERVED = /^(!|random$|undo$|$)|[-–—]$/;
const LENGTH_SEPARATORS = /[\s,;、،؛()[\]{}]|\band\b|\.$/;

/** Finds a name that is another ship's name followed by a square, such as `boat a1` when there is a `boat`. */
function findAmbiguous(fleet: ReadonlyMap<string, ShipClass>): ShipClass | undefined {
  return [...fleet].find(([key]) =>
    [...key.matchAll(/ [a-z]\d+\b/g)].some(({ index }) => fleet.has(key.slice(0, index))),
  )?.[1];
}

function refuseName(name: string): Refusal {
  return refuse(
    "fleet",
    `${quote(name)} will not do as a ship's name: it could be taken for a command or for part of a placement.`,
  );
}

/** Reads a typed list of lengths, an array of lengths, or an array of `{ ship, length }`. */
export function parseFleet(raw: string | readonly unknown[], size: number): Result<ShipClass[]> {
  const items = typeof raw === "string" ? fold(raw).split(LENGTH_SEPARATORS).filter(Boolean) : raw;
  if (items.length === 0) return refuse("fleet", "A fleet needs at least one ship, as in 5,4,3,3,2.");
  if (items.length > size * size)
    return refuse("fleet", `${items.length} ships cannot fit in an ocean of size ${size}.`);
  const fleet = new Map<string, ShipClass>();
  for (const item of items) {
    const given: { ship?: unknown; length?: unknown } =
      typeof item === "object" && item !== null ? item : { length: item };
    const length = parseWhole(`To fit an ocean of size ${size}, a ship's length`, given.length, 1, size);
    if (!length.ok) return length;
    const name = typeof given.ship === "string" ? parseName(given.ship) : ok(unusedName(length.value, fleet));
    if (!name.ok) return name;
    const key = normalise(name.value);
    if (RESERVED.test(key)) return refuseName(name.value);
    if (fleet.has(key)) return refuse("fleet", `Two ships are called ${quote(name.value)}.`);
    fleet.set(key, { ship: name.value, length: length.value });
  }
  const ambiguous = findAmbiguous(fleet);
  return ambiguous ? refuseName(ambiguous.ship) : ok([...fleet.values()]);
}

function unusedName(length: number, taken: ReadonlyMap<string, unknown>): string {
  const names = NAMES[length] ?? LONG_NAMES;
  for (let count = 0; ; count++) {
    const name = names[count] ?? `${names[0]}-${count + 1}`;
    if (!taken.has(name)) return name;
  }
}

/** A distinct short mark for each ship, to show on its squares: `Ca` for the carrier. */
export function shipMarks(fleet: readonly ShipClass[]): ReadonlyMap<string, string> {
  const marks = new Map<string, string>();
  const used = new Set<string>();
  for (const [index, { ship }] of fleet.entries()) {
    const letters = ship.charAt(0).toUpperCase() + ship.charAt(1).toLowerCase();
    const mark = /^[A-Z][a-z]$/.test(letters) && !used.has(letters) ? letters : String(index + 1);
    used.add(mark);
    marks.set(ship, mark);
  }
  return marks;
}
