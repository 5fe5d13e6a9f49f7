/** The board as a mine. Each resource has a shape of its own, as well as a colour. */
import type { Seat } from "../../../core/rules.ts";
import { KINDS, POINTS } from "../../../games/golden-rush/board.ts";
import type { Board, Cell, Kind } from "../../../games/golden-rush/types.ts";
import { colour } from "../../../terminal/colour.ts";
import { centreBlock, spaceBetween } from "../../../terminal/text.ts";
import type { Size } from "../../io/display.ts";
import { drawGrid, type Tile } from "../../parts/grid.ts";
import { accent, bold, faint, type Paint, plain, seatPaint, solid } from "../../theme.ts";

export const RESOURCES: Readonly<Record<Kind, Tile & { paint: Paint; art: readonly string[] }>> = {
  diamond: { text: "◆", paint: bold(colour.cyan), art: ["  ▄█▄  ", " ▀███▀ ", "   ▀   "] },
  gold: { text: "■", paint: colour.yellow, art: ["       ", " █████ ", " ▀▀▀▀▀ "] },
  silver: { text: "●", paint: plain, art: ["  ▄▄▄  ", " █   █ ", "  ▀▀▀  "] },
  bronze: { text: "▲", paint: colour.red, art: ["       ", "  ▄█▄  ", "       "] },
};
const FLOOR: Tile = { text: "·", paint: faint };

export function badgeOf(seat: Seat): string {
  return solid(seatPaint(seat))(` ${seat + 1} `);
}

export function drawLegend(width: number): string[] {
  return KINDS.map((kind) =>
    spaceBetween(`${RESOURCES[kind].paint(RESOURCES[kind].text)} ${kind}`, `${POINTS[kind]}`, width),
  );
}

export interface Scene {
  readonly size: number;
  readonly board: Board;
  /** The adventurer to keep in view. */
  readonly followed: Seat;
  /** The adventurers to draw in brackets, to show whose turn it is. */
  readonly toMove: readonly Seat[];
  /** Those who have just collected something. */
  readonly collecting: readonly Seat[];
  readonly hinted?: Cell;
  /** The cell that is being picked for a walk. */
  readonly cursor?: Cell;
  /** The cells that a walk will cross. */
  readonly trail: readonly Cell[];
}

export function drawMine(scene: Scene, room: Size): string[] {
  const { size, board, followed, toMove, collecting, hinted, cursor, trail } = scene;
  const tiles = new Map<number, Tile>(
    board.resources.map(({ x, y, kind }) => [
      y * size + x,
      { ...RESOURCES[kind], text: `${RESOURCES[kind].text} ${POINTS[kind]}` },
    ]),
  );
  const mark = ({ x, y }: Cell, brackets: string, paint: Paint): void => {
    tiles.set(y * size + x, { text: (tiles.get(y * size + x) ?? FLOOR).text, brackets, paint });
  };
  for (const { x, y } of trail)
    if (!tiles.has(y * size + x)) tiles.set(y * size + x, { text: "+", paint: bold(seatPaint(followed)) });
  if (hinted) mark(hinted, "()", solid(colour.yellow));
  for (const [seat, { x, y }] of board.players.entries()) {
    const brackets = collecting.includes(seat) ? "**" : toMove.includes(seat) ? "[]" : undefined;
    tiles.set(y * size + x, { text: `${seat + 1}`, brackets, paint: solid(bold(seatPaint(seat))) });
  }
  if (cursor) mark(cursor, "><", solid(accent));
  const focus = cursor ?? board.players[followed] ?? { x: 0, y: 0 };
  const lines = drawGrid({ size, focus, tile: (x, y) => tiles.get(y * size + x) ?? FLOOR }, room);
  return centreBlock(lines, room.width, room.height);
}
