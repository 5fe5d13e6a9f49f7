/** A walk is many turns' steps, asked for at once. A front end plays it a step a turn, so the rules never see it. */
import { at } from "../../core/lists.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import type { Situation } from "../../core/rules.ts";
import { explainLookalike, PUNCTUATION, readSquare, Scanner } from "../../core/scanner.ts";
import { fold, grouped, quote, squareName } from "../../core/text.ts";
import { isOnBoard, sameCell } from "./board.ts";
import { routeTo } from "./route.ts";
import { DIRECTION_WORDS } from "./rules.ts";
import type { Cell, Direction, GoldenRush, GoldenRushView } from "./types.ts";

/** It is a list of steps or a cell to reach, and it ends with its round. */
export type Walk = { readonly round: number } & (
  | { readonly steps: readonly Direction[] }
  /** A walk to a resource also ends if the rival gets there first. */
  | { readonly goal: Cell; readonly isResource: boolean }
);

/** More than any round is likely to last. */
const MAX_STEPS = 10_000;
const WORD = "(up|down|left|right)";
/** `up`, `3 up`, `up 3` or `up x3`. */
const REPEATED = new RegExp(
  String.raw`(?:([1-9]\d?) ?x? ?${WORD}|${WORD}(?: ?x? ?([1-9]\d?))?)(?![\p{L}\d])`,
  "uy",
);
const KEYS = /[wasd↑↓←→]+(?![\p{L}\d])/uy;
const NOISE = new RegExp(
  String.raw`(?!^!)(?:(?![↑↓←→])${PUNCTUATION}|(?:go|walk|move|step|to|and|then)(?!\p{L}))*`,
  "uy",
);

function hasResource({ resources }: GoldenRushView, cell: Cell): boolean {
  return resources.some((resource) => sameCell(resource, cell));
}

export function walkTo({ config, seat, view }: Situation<GoldenRush>, { x, y }: Cell): Result<Walk> {
  const goal = { x, y };
  if (!isOnBoard(config.size, goal)) {
    const last = squareName({ x: config.size - 1, y: config.size - 1 });
    return refuse("illegal", `That square is off the board, which runs from a1 to ${last}.`);
  }
  if (sameCell(goal, at(view.players, seat))) return refuse("illegal", "You are there already.");
  if (sameCell(goal, at(view.players, 1 - seat))) return refuse("illegal", "The other adventurer is there.");
  return ok({ round: view.round, goal, isResource: hasResource(view, goal) });
}

/** Reads a square to walk to, such as `c4`, or steps, such as `ddw` or `2 right and 1 up`. `d3` is a square. */
export function parseWalk(situation: Situation<GoldenRush>, text: string): Result<Walk> {
  const scanner = new Scanner(fold(text));
  scanner.skip(NOISE);
  const square = readSquare(scanner.text.slice(scanner.position));
  if (square)
    return walkTo(situation, { x: square.charCodeAt(0) - "a".charCodeAt(0), y: Number(square.slice(1)) - 1 });
  const words: string[] = [];
  do {
    const [, before, counted, word, after] = scanner.take(REPEATED) ?? [];
    const more =
      (counted ?? word) ? Array(Number(before ?? after ?? 1)).fill(counted ?? word) : scanner.take(KEYS)?.[0];
    if (!more) return notAStep(scanner.takeWord() || scanner.text);
    for (const each of more) words.push(each);
    if (words.length > MAX_STEPS)
      return refuse("limit", `A walk has a limit of ${grouped(MAX_STEPS)} steps.`);
    scanner.skip(NOISE);
  } while (!scanner.isAtEnd);
  return ok({ round: situation.view.round, steps: words.flatMap((word) => DIRECTION_WORDS.get(word) ?? []) });
}

function notAStep(word: string): Result<never> {
  return refuse(
    "illegal",
    explainLookalike(word) ??
      `${quote(word)} is not a step. Type up, down, left or right (or w, s, a, d), or one square to walk to.`,
  );
}

/** The steps that are left of a walk. The route to a cell is found afresh each turn, as the rival moves. */
export function stepsLeft(situation: Situation<GoldenRush>, walk: Walk): readonly Direction[] {
  if (walk.round !== situation.view.round) return [];
  if ("steps" in walk) return walk.steps;
  return walk.isResource && !hasResource(situation.view, walk.goal) ? [] : routeTo(situation, walk.goal);
}

/** A walk after its next step has been played. */
export function advance(walk: Walk): Walk {
  return "steps" in walk ? { ...walk, steps: walk.steps.slice(1) } : walk;
}
