/** A round's board: dealing it, and its notation, `first 0; start 0,3 4,1; gold 2,1 3,3; bronze 0,0`. */
import { at, range } from "../../core/lists.ts";
import { pick, type Random, sample } from "../../core/random.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { isOnBoard, KINDS } from "./board.ts";
import type { Cell, GoldenRushConfig, Kind, Resource } from "./types.ts";

export interface Deal {
  readonly first: Seat;
  readonly starts: readonly Cell[];
  readonly resources: readonly Resource[];
}

/** Kinds to sample from: one diamond, two golds, three silvers and four bronzes. */
const WEIGHTED_KINDS: readonly Kind[] = KINDS.flatMap((kind, index) => range(index + 1).map(() => kind));

/** From a fifth to two fifths of the cells. */
function resourceCounts(size: number): number[] {
  const fewest = Math.floor((size * size) / 5);
  const most = Math.floor((2 * size * size) / 5);
  return range(most - fewest + 1).map((extra) => fewest + extra);
}

function cellAt(size: number, index: number): Cell {
  return { x: index % size, y: Math.floor(index / size) };
}

export function dealBoard({ size, mirror }: GoldenRushConfig, random: Random): Deal {
  return { ...(mirror ? mirrored : scattered)(size, random), first: random.int(2) };
}

function scattered(size: number, random: Random): Omit<Deal, "first"> {
  const count = pick(random, resourceCounts(size));
  const cells = sample(random, range(size * size), count + 2).map((index) => cellAt(size, index));
  return {
    starts: cells.slice(0, 2),
    resources: cells.slice(2).map(({ x, y }) => ({ x, y, kind: pick(random, WEIGHTED_KINDS) })),
  };
}

/** Everything comes in opposite pairs. An odd resource needs the centre, which only odd sizes have. */
function mirrored(size: number, random: Random): Omit<Deal, "first"> {
  const count = pick(
    random,
    resourceCounts(size).filter((each) => size % 2 === 1 || each % 2 === 0),
  );
  const half = Math.floor((size * size) / 2);
  const pairs = sample(random, range(half), Math.floor(count / 2) + 1).map((index) => [
    cellAt(size, index),
    cellAt(size, size * size - 1 - index),
  ]);
  const groups = count % 2 === 1 ? [...pairs.slice(1), [cellAt(size, half)]] : pairs.slice(1);
  return {
    starts: sample(random, at(pairs, 0)),
    resources: groups.flatMap((cells) => {
      const kind = pick(random, WEIGHTED_KINDS);
      return cells.map(({ x, y }) => ({ x, y, kind }));
    }),
  };
}

export function formatDeal({ first, starts, resources }: Deal): string {
  const group = (name: string, cells: readonly Cell[]): string =>
    cells.length === 0 ? "" : `; ${name} ${cells.map(({ x, y }) => `${x},${y}`).join(" ")}`;
  const kinds = KINDS.map((kind) =>
    group(
      kind,
      resources.filter((resource) => resource.kind === kind),
    ),
  );
  return `first ${first}${group("start", starts)}${kinds.join("")}`;
}

export function parseDeal({ size }: GoldenRushConfig, text: string): Result<Deal> {
  const [opening = "", starting = "", ...groups] = text.split("; ");
  const [label, ...startWords] = starting.split(" ");
  if (!/^first [01]$/.test(opening) || label !== "start" || startWords.length !== 2) {
    return refuse("deal", 'A deal must begin like "first 0; start 0,3 4,1".');
  }
  const starts = startWords.map(parseCell);
  const resources: Resource[] = [];
  for (const group of groups) {
    const [name, ...words] = group.split(" ");
    const kind = KINDS.find((each) => each === name);
    if (!kind) return refuse("deal", `A deal's resources must be ${KINDS.join(", ")}.`);
    for (const { x, y } of words.map(parseCell)) resources.push({ x, y, kind });
  }
  const cells = [...starts, ...resources];
  if (!cells.every((cell) => isOnBoard(size, cell)))
    return refuse("deal", "The deal has a cell that is off the board.");
  if (new Set(cells.map(({ x, y }) => y * size + x)).size < cells.length)
    return refuse("deal", "The deal uses a cell twice.");
  if (!resourceCounts(size).includes(resources.length)) {
    return refuse("deal", `A board of size ${size} is never dealt ${resources.length} resources.`);
  }
  resources.sort((a, b) => a.y - b.y || a.x - b.x);
  return ok({ first: Number(opening.at(-1)), starts, resources });
}

/** Malformed text gives a cell that is off every board. */
function parseCell(word: string): Cell {
  const parts = /^(\d+),(\d+)$/.exec(word);
  return parts ? { x: Number(parts[1]), y: Number(parts[2]) } : { x: -1, y: -1 };
}
