/** The notation of shots: `b4`, a salvo `b4 c5 d6`, and with three or four seats `2:b4`. */
import { at } from "../../core/lists.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import type { Seat, Situation } from "../../core/rules.ts";
import { PUNCTUATION, Scanner } from "../../core/scanner.ts";
import { counted, fold, listOf } from "../../core/text.ts";
import { Grid } from "./grid.ts";
import { offTheOcean } from "./square.ts";
import type { Aim, Battleship, Ocean } from "./types.ts";

const ALREADY_PLAYED = "Too bad. You already played that square! Start your turn over.";

/** Punctuation and filler words. A `!` at the start is a mistyped command. */
const NOISE = new RegExp(
  String.raw`(?!^!)(?:${PUNCTUATION}|(?:fire|shoot|attack|at|on|and|then|please)(?!\p{L}))*`,
  "uy",
);
/** `2:` before a square. In `2:b` the number is the square's own. */
const SEAT = /(\d+) ?: ?(?=[a-z]\W{0,3}\d|\d)/y;

/** The seats that a shooter may fire at. */
export function targetsOf(oceans: readonly Ocean[], shooter: Seat | null): Seat[] {
  const targets: Seat[] = [];
  for (let seat = 0; seat < oceans.length; seat++) {
    if (seat !== shooter && at(oceans, seat).afloat.length > 0) targets.push(seat);
  }
  return targets;
}

export function isTried({ shots }: Ocean, square: string): boolean {
  for (let index = 0; index < shots.length; index++) if (shots[index]?.square === square) return true;
  return false;
}

/** Every square that a seat may fire at. */
export function openAims({ config, seat, view }: Situation<Battleship>): Aim[] {
  const aims: Aim[] = [];
  for (const target of targetsOf(view.oceans, seat)) {
    const tried = new Set(at(view.oceans, target).shots.map(({ square }) => square));
    for (const square of Grid.of(config.size).squares) if (!tried.has(square)) aims.push({ target, square });
  }
  return aims;
}

/** A square or another word, with the seat that was named just before it. */
interface TypedAim {
  readonly seat?: Seat;
  readonly square: string;
}

/** Reads up to the first word that is not a square, and includes that word. */
function readAims(grid: Grid, text: string): TypedAim[] {
  // A bot's squares are in their usual spelling, and need no scanning.
  if (grid.find(text) !== undefined) return [{ square: text }];
  const words = text.split(" ");
  if (words.every((word) => grid.find(word) !== undefined)) return words.map((square) => ({ square }));
  const scanner = new Scanner(fold(text));
  const aims: TypedAim[] = [];
  for (scanner.skip(NOISE); !scanner.isAtEnd; scanner.skip(NOISE)) {
    const seat = scanner.take(SEAT)?.[1];
    const square = scanner.takeSquare();
    if (!square) return [...aims, { square: scanner.takeWord() }];
    aims.push({ seat: seat === undefined ? undefined : Number(seat), square });
  }
  return aims;
}

/** Reads a turn's shots. A square with no seat before it goes to the last seat named, or the only one left. */
export function parseAims({ config, seat, view }: Situation<Battleship>, text: string): Result<Aim[]> {
  const grid = Grid.of(config.size);
  const targets = targetsOf(view.oceans, seat);
  const typedAims = readAims(grid, text);
  if (typedAims.length === 0) return refuse("illegal", "Type a square to fire at, such as b4.");
  const aims: Aim[] = [];
  let target = targets.length === 1 ? targets[0] : undefined;
  for (const typed of typedAims) {
    const cell = grid.find(typed.square);
    if (cell === undefined) return offTheOcean(grid, typed.square);
    const square = grid.square(cell);
    target = typed.seat ?? target;
    if (target === undefined || !targets.includes(target)) {
      const examples = listOf(
        targets.map((each) => `${each}:${square}`),
        "or",
      );
      return refuse("illegal", `Say whose ocean, of the opponents still afloat: ${examples}.`);
    }
    if (isTried(at(view.oceans, target), square)) return refuse("illegal", ALREADY_PLAYED);
    if (aims.some((aim) => aim.target === target && aim.square === square)) {
      return refuse("illegal", `${square} is in this salvo twice.`);
    }
    aims.push({ target, square });
  }
  if (aims.length === view.shots) return ok(aims);
  return refuse(
    "illegal",
    `You have ${counted(view.shots, "shot")} to fire, and named ${counted(aims.length, "square")}.`,
  );
}

export function formatAims(aims: readonly Aim[], seats: number): string {
  let text = "";
  for (const { target, square } of aims) text += (text && " ") + (seats > 2 ? `${target}:${square}` : square);
  return text;
}
