/** A compact encoding of the game for the searches, with cells and resources as small integers. */
import { at, sum } from "../../../core/lists.ts";
import type { Situation } from "../../../core/rules.ts";
import { distance, POINTS } from "../board.ts";
import { idleLimit, MAX_ROUNDS, ROUNDS_TO_END } from "../rules.ts";
import type { Cell, GoldenRush, Resource } from "../types.ts";

/**
 * A cell's index. Rows are over twice as wide as any board, so the difference of two indexes identifies their
 * offset.
 */
export type Spot = number;
/** A resource packed into one integer: its spot in the high bits, and its points in the low ones. */
export type Prize = number;
/** An index into `DIRECTIONS`. */
export type Step = number;

const ROW_BITS = 6;
const ROW = 1 << ROW_BITS;
/** The largest board, with a wall above and below it. */
export const SPOTS = (25 + 2) * ROW;
export const STEPS: readonly Step[] = [0, 1, 2, 3];
const STRIDES: readonly number[] = [-ROW, ROW, -1, 1];
const POINT_BITS = 7;
const WALL = -1;
/** When resources are ranked, the rival counts as this much further away: our own side matters more. */
const RIVAL_HANDICAP = 2;
/** A round's margin varies with the root of its resources, and so with the board's side. */
const MARGIN_SPREAD_PER_SIDE = 16;
/** A search sees at most this many resources, which is all of them on the default board. */
export const MAX_PRIZES = 40;

/** What stays the same throughout a search. */
export interface Mine {
  /** By spot: the points that lay there at the start, or `WALL`. */
  readonly ground: Int8Array;
  /** At `SPOTS + a - b`: the steps between two spots. */
  readonly apart: Uint8Array;
  readonly idleLimit: number;
  /** Whether a win for either side ends the match, and whether even a tie does. */
  readonly decider: boolean;
  readonly lastRound: boolean;
  /** Roughly how many points a round's margin varies by from deal to deal. */
  readonly marginSpread: number;
  readonly start: Position;
}

/** Seen from the side that is to move, so the sides swap at every step. */
export interface Position {
  readonly mover: Spot;
  readonly other: Spot;
  readonly prizes: readonly Prize[];
  /** A hash of the prizes collected since the start. */
  readonly collectedHash: number;
  /** The points still on the board, those that the search leaves out included. */
  readonly left: number;
  /** The mover's lead in this round, and in the rounds before it. */
  readonly lead: number;
  readonly carried: number;
  /** The moves that may yet pass without a collection. */
  readonly idleLeft: number;
}

export const spotOf = (prize: Prize): Spot => prize >> POINT_BITS;
export const pointsOf = (prize: Prize): number => prize & ((1 << POINT_BITS) - 1);
export const columnOf = (spot: Spot): number => (spot & (ROW - 1)) - 1;
export const rowOf = (spot: Spot): number => (spot >> ROW_BITS) - 1;
export const opposite = (step: Step): Step => step ^ 1;
const spotAt = ({ x, y }: Cell): Spot => (y + 1) * ROW + x + 1;

let distances: Uint8Array | undefined;

function distanceTable(): Uint8Array {
  distances ??= new Uint8Array(2 * SPOTS).map((_, index) => {
    const rows = Math.round((index - SPOTS) / ROW);
    return Math.abs(rows) + Math.abs(index - SPOTS - rows * ROW);
  });
  return distances;
}

export function stepsBetween({ apart }: Mine, a: Spot, b: Spot): number {
  return apart[SPOTS + a - b] ?? 0;
}

/** The `most` resources that are richest and nearest. */
function mostRelevant({ seat, view }: Situation<GoldenRush>, most: number): readonly Resource[] {
  if (view.resources.length <= most) return view.resources;
  const [own, rival] = [at(view.players, seat), at(view.players, 1 - seat)];
  return view.resources
    .map((resource) => {
      const steps = Math.min(distance(own, resource), distance(rival, resource) + RIVAL_HANDICAP);
      return { resource, relevance: POINTS[resource.kind] / (steps * steps) };
    })
    .sort((a, b) => b.relevance - a.relevance)
    .slice(0, most)
    .map(({ resource }) => resource);
}

/** Encodes a situation for a search, keeping only the `most` resources that matter most. */
export function encodeMine(situation: Situation<GoldenRush>, most: number = MAX_PRIZES): Mine {
  const { config, seat, view } = situation;
  const [own, rival] = [at(view.players, seat), at(view.players, 1 - seat)];
  const ground = new Int8Array(SPOTS).fill(WALL);
  for (let y = 0; y < config.size; y++) ground.fill(0, spotAt({ x: 0, y }), spotAt({ x: config.size, y }));
  const prizes: Prize[] = [];
  for (const resource of mostRelevant(situation, most)) {
    ground[spotAt(resource)] = POINTS[resource.kind];
    prizes.push((spotAt(resource) << POINT_BITS) | POINTS[resource.kind]);
  }
  const lastRound = view.round >= MAX_ROUNDS;
  const lead = own.points - rival.points;
  return {
    ground,
    apart: distanceTable(),
    idleLimit: idleLimit(config),
    decider: lastRound || view.players.every(({ rounds }) => rounds === ROUNDS_TO_END - 1),
    lastRound,
    marginSpread: MARGIN_SPREAD_PER_SIDE * config.size,
    start: {
      mover: spotAt(own),
      other: spotAt(rival),
      prizes,
      collectedHash: 0,
      left: sum(view.resources.map(({ kind }) => POINTS[kind])),
      lead,
      carried: own.total - rival.total - lead,
      idleLeft: Math.max(1, idleLimit(config) - view.idle),
    },
  };
}

/** Where a step leads; 0, which is in the wall, if it may not be taken. */
export function destination({ ground }: Mine, { mover, other }: Position, step: Step): Spot {
  const spot = mover + (STRIDES[step] ?? 0);
  return spot === other || ground[spot] === WALL ? 0 : spot;
}

/** The index in the position's prizes of the prize on a spot, or -1. */
function findPrize({ ground }: Mine, { prizes }: Position, spot: Spot): number {
  const points = ground[spot] ?? 0;
  return points > 0 ? prizes.indexOf((spot << POINT_BITS) | points) : -1;
}

export function pointsAt(mine: Mine, position: Position, spot: Spot): number {
  return findPrize(mine, position, spot) < 0 ? 0 : (mine.ground[spot] ?? 0);
}

/** The position once the mover has stepped onto a spot. */
export function advance(mine: Mine, position: Position, spot: Spot): Position {
  let { prizes, collectedHash, idleLeft } = position;
  let gain = 0;
  const found = findPrize(mine, position, spot);
  if (found < 0) idleLeft--;
  else {
    const rest = prizes.slice();
    rest[found] = rest[rest.length - 1] ?? 0;
    rest.pop();
    prizes = rest;
    gain = mine.ground[spot] ?? 0;
    collectedHash ^= hash(spot, 0);
    idleLeft = mine.idleLimit;
  }
  return {
    mover: position.other,
    other: spot,
    prizes,
    collectedHash,
    left: position.left - gain,
    // A subtraction, because negating 0 gives -0, which is no integer and would slow every position.
    lead: 0 - position.lead - gain,
    carried: 0 - position.carried,
    idleLeft,
  };
}

export function isOver({ left, idleLeft }: Position): boolean {
  return left === 0 || idleLeft === 0;
}

/** Hashes are below this, so that every engine keeps them as plain integers. */
export const HASHES = 2 ** 30;

export function hash(a: number, b: number): number {
  const half = Math.imul(a, 0x9e3779b1) ^ b;
  const whole = Math.imul(half ^ (half >>> 15), 0x85ebca6b);
  return (whole ^ (whole >>> 16)) & (HASHES - 1);
}

/** The transposition key: equal for two positions with the same adventurers and prizes. */
export function keyOf({ mover, other, collectedHash }: Position): number {
  return hash(mover * SPOTS + other, collectedHash);
}
