/** A loaded game's sentences and picture, as safe text. A default stands in for whatever is missing or fails. */
import type { Audience, Game, GameDefinition, Wording } from "../../core/game.ts";
import type { Cell, Picture } from "../../core/picture.ts";
import { type Outcome, winnerOf } from "../../core/protocol.ts";
import type { GameTypes, Seat } from "../../core/rules.ts";
import { isObject } from "../../core/spelling.ts";
import { printable, shorten } from "../../core/text.ts";
import { describeValue, wordsOf } from "./data.ts";
import { type DefaultEvent, isDefaultEvent } from "./default-events.ts";
import { demand, type FaultListener, tolerate } from "./faults.ts";

const MAX_MARK_LENGTH = 12;
const MAX_CELLS = 4096;
const MAX_CHANGES_LENGTH = 80;

type MoveWording = NonNullable<Wording<GameTypes>["move"]>;

const textOf = (value: unknown): string => printable(`${value}`);

function linesOf(value: unknown): string[] {
  demand(typeof value === "string" || Array.isArray(value), "text, or a list of lines");
  return [value].flat().flatMap((lines) => `${lines}`.split(/\r?\n/).map(printable));
}

function nameOf(seat: Seat, { players, seat: reader }: Audience<GameTypes>): string {
  return seat === reader ? "You" : (players[seat]?.name ?? `Seat ${seat}`);
}

function describeEvent(event: GameTypes["event"], audience: Audience<GameTypes>): string[] {
  const { type, seat, ...details } = event as GameTypes["event"] & Record<string, unknown>;
  const isBySeat = typeof seat === "number";
  const fields = isBySeat || seat === undefined ? details : { seat, ...details };
  const values = Object.values(fields);
  const what = values.length > 1 ? `(${describeValue(fields)})` : describeValue(values[0] ?? []);
  const line = `${isBySeat ? `${nameOf(seat, audience)}: ` : ""}${wordsOf(type)}${values.length > 0 ? ` ${what}` : ""}.`;
  return [printable(line.charAt(0).toUpperCase() + line.slice(1))];
}

function describeDefault(event: DefaultEvent, audience: Audience<GameTypes>, move: MoveWording): string {
  if (event.type === "played") return `${nameOf(event.seat, audience)} played ${move(event.move, audience)}.`;
  return `Chance: ${printable(shorten(describeValue(event.changes), MAX_CHANGES_LENGTH)) || "no change"}.`;
}

function describeOutcome(outcome: Outcome, audience: Audience<GameTypes>): string[] {
  const winner = winnerOf(outcome);
  if (audience.players.length === 1) return ["The game is over."];
  if (winner !== undefined) return [`${nameOf(winner, audience)} won.`];
  return [outcome.ranks.some((rank) => rank > 0) ? "First place is shared." : "It is a draw."];
}

function checkedCell(cell: Cell | null): Cell | null {
  if (cell === null || cell === undefined) return null;
  demand(isObject(cell), 'cells such as { mark: "X" }, or null');
  const { mark, label, seat, move, isHighlighted } = cell;
  return {
    mark: shorten(textOf(mark ?? ""), MAX_MARK_LENGTH),
    label: label ? textOf(label) : undefined,
    seat: typeof seat === "number" && seat >= 0 ? seat : undefined,
    move: move === undefined || move === null ? undefined : textOf(move),
    isHighlighted: Boolean(isHighlighted),
  };
}

function checkedPicture(picture: Picture): Picture {
  demand(
    Array.isArray(picture?.rows) && picture.rows.every(Array.isArray),
    "{ rows }, a list of lists of cells",
  );
  const { rows, columnLabels, rowLabels, notes = [] } = picture;
  demand(rows.flat().length <= MAX_CELLS, `at most ${MAX_CELLS} cells`);
  return {
    rows: rows.map((row) => Array.from(row as (Cell | null)[], checkedCell)),
    columnLabels: columnLabels?.map(textOf),
    rowLabels: rowLabels?.map(textOf),
    notes: linesOf(notes),
  };
}

export function completeWording(
  game: GameDefinition,
  onFault: FaultListener,
): Pick<Game, "wording" | "draw"> {
  const { title, tagline, wording: own = {}, draw } = game;
  // Words are not worth a match, so a failure is shown in their place and play goes on.
  const safely = tolerate(title, onFault);
  const lines = (member: string, call: () => unknown): string[] =>
    safely(
      `wording.${member}`,
      () => linesOf(call()),
      (problem) => [problem],
    );
  const noRules = `${tagline ? `${tagline}. ` : ""}${title} has no written rules. At each turn, choose one of the moves that are offered.`;
  const move: MoveWording = (text, audience) =>
    lines("move", () => own.move?.(text, audience) ?? text).join(" ");
  return {
    wording: {
      rules: (config) => lines("rules", () => own.rules?.(config, () => "") ?? noRules).join("\n"),
      variant: (config) =>
        lines("variant", () => own.variant?.(config) ?? (describeValue(config) || "standard")).join(" "),
      event: (event, audience) =>
        isDefaultEvent(event)
          ? [describeDefault(event, audience, move)]
          : lines("event", () => own.event?.(event, audience) ?? describeEvent(event, audience)),
      move,
      outcome: (outcome, view, audience) =>
        lines("outcome", () => own.outcome?.(outcome, view, audience) ?? describeOutcome(outcome, audience)),
    },
    draw:
      draw &&
      ((view, audience) =>
        safely(
          "draw",
          () => checkedPicture(draw.call(game, view, audience)),
          (problem) => ({ rows: [], notes: [problem] }),
        )),
  };
}
