/** Placing a fleet by typing. */
import type { Table } from "../../client/table.ts";
import { ok, type Result, refuse, unwrap } from "../../core/result.ts";
import { counted, fold, quote } from "../../core/text.ts";
import { completeFleet } from "../../games/battleship/layout.ts";
import { readPhrases } from "../../games/battleship/phrases.ts";
import { addShips, formatShips, parseShips, unplaced } from "../../games/battleship/placement.ts";
import type { Battleship, Ship, ShipClass } from "../../games/battleship/types.ts";
import { describeShips } from "../../games/battleship/wording.ts";
import type { Prompter } from "../prompter.ts";
import { drawOcean } from "./ocean.ts";

/** The ships placed so far, and the ship whose name has been typed without its squares. */
class FleetEditor {
  readonly #table: Table<Battleship>;
  placed: readonly Ship[];
  named: ShipClass | undefined;
  /** Whether chance has placed ships, which the player has yet to see. */
  isRandom = false;

  constructor(table: Table<Battleship>) {
    this.#table = table;
    this.placed = unwrap(parseShips(table.frame.config, table.frame.draft ?? ""));
  }

  get question(): string {
    if (this.named)
      return `Type the ${this.named.ship}'s ${counted(this.named.length, "square")}, its two ends, or a start and a direction.`;
    const [next] = unplaced(this.#table.frame.config, this.placed);
    return `Type a ship and its squares (${next?.ship} a1-a${next?.length}), random or undo.`;
  }

  /** Returns the placed ships after applying a typed line. */
  answer(line: string): Result<readonly Ship[]> {
    const { frame, dice } = this.#table;
    if (fold(line).startsWith("!"))
      return refuse("command", `There is no command ${quote(line.trim())}. Try !help.`);
    this.isRandom = fold(line) === "random";
    if (this.isRandom) return completeFleet(frame.config, this.placed, dice);
    if (fold(line) === "undo") {
      return this.placed.length > 0
        ? ok(this.placed.slice(0, -1))
        : refuse("illegal", "There is no ship to lift yet.");
    }
    const [first, second] = readPhrases(frame.config, line, this.named);
    const ship = first?.ship;
    if (this.placed.some((other) => other.ship === ship?.ship)) {
      return refuse("illegal", `The ${ship?.ship} is already placed. Type undo to lift the last ship.`);
    }
    const waiting = this.named;
    this.named = ship;
    const isNameAlone = ship && first.squares.length === 0 && !first.direction && !first.stray && !second;
    return isNameAlone ? ok(this.placed) : addShips(frame.config, this.placed, line, waiting);
  }
}

export async function placeFleet(io: Prompter, table: Table<Battleship>): Promise<void> {
  const { config, people, seat } = table.frame;
  const editor = new FleetEditor(table);
  const show = (): void => io.say(drawOcean(table.frame, seat ?? 0, editor.placed));
  try {
    while (editor.placed.length < config.fleet.length) {
      if (!editor.named) {
        show();
        io.say(`Ships to place: ${describeShips(unplaced(config, editor.placed))}.`);
      }
      const ships = await io.ask({
        get text() {
          return editor.question;
        },
        answer: (line) => editor.answer(line),
      });
      if (ships === editor.placed) continue;
      editor.placed = ships;
      editor.named = undefined;
      table.keepDraft(formatShips(ships));
    }
    show();
    if (people.length > 1 && editor.isRandom) await io.waitForEnter("Press Enter to hide your fleet.");
  } finally {
    if (people.length > 1) io.clearScreen();
  }
  const moved = await table.move(formatShips(editor.placed));
  if (moved.ok || table.frame.outcome) return;
  io.say(moved.message);
  table.keepDraft(formatShips(editor.placed.slice(0, -1)));
}
