/** Which ships there are: reading `5,4,3,3,2`, and giving each ship a name and a mark. */

import { ok, type Result, refuse } from "../../core/result.ts";
import { parseWhole } from "../../core/settings.ts";
import { fold, parseName, quote } from "../../core/text.ts";
import { splitPhrases } from "./placement.ts";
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

/** Whether a folded name cannot be taken for a square or a command, so that a placement reads only one way. */
function canBeTyped(name: string): boolean {
  const [phrase, ...more] = splitPhrases(`${name} a1`);
  return phrase?.name === name && more.length === 0 && !/^(!|random$|undo$)/.test(name);
}

/** Reads a typed list of lengths, an array of lengths, or an array of `{ ship, length }`. */
export function parseFleet(raw: string | readonly unknown[], size: number): Result<ShipClass[]> {
  const items = typeof raw === "string" ? raw.split(/[\s,;]+/).filter(Boolean) : raw;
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
    const key = fold(name.value);
    if (!canBeTyped(key))
      return refuse(
        "fleet",
        `${quote(name.value)} will not do as a ship's name: it could be taken for a square, a list or a command.`,
      );
    if (fleet.has(key)) return refuse("fleet", `Two ships are called ${quote(name.value)}.`);
    fleet.set(key, { ship: name.value, length: length.value });
  }
  return ok([...fleet.values()]);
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
