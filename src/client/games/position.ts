/** What the screens show of a game that has none of its own. */
import type { Game } from "../../core/game.ts";
import type { Picture } from "../../core/picture.ts";
import { fold } from "../../core/text.ts";
import { describeData } from "../../games/generic/data.ts";
import { audienceOf, type Frame } from "../table.ts";

export interface Position {
  /** Its cells have a move only if that can be made now. */
  readonly picture: Picture;
  /** The view as text, for a game that draws no picture. */
  readonly data: readonly string[];
  /** The moves that can be made now; `undefined` if they are too many to list. */
  readonly legal: readonly string[] | undefined;
  /** Those of them that no cell stands for. */
  readonly others: readonly string[];
}

type Moment = Pick<Frame, "config" | "players" | "seat" | "view" | "isMyTurn">;

export function positionOf(game: Game, { config, players, seat, view, isMyTurn }: Moment): Position {
  const legal = isMyTurn && seat !== null ? game.rules.legal({ config, seat, view }) : [];
  const spellings = new Map(legal?.map((move) => [fold(move), move]));
  const offered = (move: string | undefined): string | undefined =>
    legal && move !== undefined ? (legal.includes(move) ? move : spellings.get(fold(move))) : move;
  const drawn = game.draw?.(view, { config, players, seat }) ?? { rows: [] };
  const rows = drawn.rows.map((row) => row.map((cell) => cell && { ...cell, move: offered(cell.move) }));
  const onCells = new Set(rows.flat().map((cell) => cell?.move));
  return {
    picture: { ...drawn, rows },
    data: game.draw ? [] : describeData(view),
    legal,
    others: legal?.filter((move) => !onCells.has(move)) ?? [],
  };
}

/** A move as a button or a list shows it. */
export function labelOf(game: Game, frame: Frame, move: string): string {
  return game.wording.move?.(move, audienceOf(frame)) ?? move;
}
