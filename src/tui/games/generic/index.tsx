/** The screen of a game that has none of its own: its picture or its view, with the moves and the log beside it. */
import type { ReactNode } from "react";
import { labelOf, type Position, positionOf } from "../../../client/games/position.ts";
import type { Game } from "../../../core/game.ts";
import type { GameTypes } from "../../../core/rules.ts";
import { drawPicture } from "../../../terminal/picture.ts";
import { centre, centreBlock, maxWidth, sliceColumns, windowStart, wrap } from "../../../terminal/text.ts";
import { useScreen } from "../../hooks.ts";
import type { Size } from "../../io/display.ts";
import { Box } from "../../layout/box.ts";
import { FRAME, Panel } from "../../parts/canvas.tsx";
import { drawLine } from "../../parts/editing.ts";
import { latestEvents } from "../../parts/log.tsx";
import { accent, bold, faint, seatPaint } from "../../theme.ts";
import type { BoardProps, GameScreen } from "../game-screen.ts";
import type { Stop } from "./cursor.ts";
import { useChoosing } from "./use-choosing.ts";

const SIDEBAR_SHARE = 0.36;
const MOVES_SHOWN = 8;

/** The board as large as fits. One that cannot fit scrolls to keep the cursor in view. */
function drawPosition({ picture, data }: Position, chosen: Stop | undefined, room: Size): string[] {
  const notes = (picture.notes ?? []).flatMap((note) => wrap(note, room.width));
  const below = notes.length > 0 ? ["", ...notes.map((note) => centre(note, room.width))] : [];
  const height = Math.max(1, room.height - below.length);
  const draw = (isRoomy: boolean): string[] =>
    drawPicture(picture, { blank: "·", isRoomy, chosen: chosen?.move });
  const roomy = draw(true);
  const board = roomy.length <= height && maxWidth(roomy) <= room.width ? roomy : draw(false);
  const columns = Math.max(1, ...picture.rows.map((row) => row.length));
  const left = windowStart(
    maxWidth(board),
    room.width,
    Math.round((((chosen?.x ?? 0) + 0.5) * maxWidth(board)) / columns),
  );
  const top = windowStart(board.length, height, chosen?.y ?? 0);
  const lines = [
    ...board.slice(top, top + height).map((line) => sliceColumns(line, left, left + room.width)),
    ...data.flatMap((line) => wrap(line, room.width)),
  ];
  return centreBlock([...centreBlock(lines, room.width, 0), ...below], 0, room.height);
}

function drawMoves(labels: readonly string[], chosen: number, { height }: Size): string[] {
  const first = windowStart(labels.length, height, chosen);
  return labels
    .slice(first, first + height)
    .map((label, row) => (first + row === chosen ? bold(accent)(`▸ ${label}`) : `  ${label}`));
}

function Board({ game, ...props }: BoardProps<GameTypes> & { readonly game: Game }): ReactNode {
  const { frame } = props;
  const { window } = useScreen();
  const position = positionOf(game, frame);
  const { chosen, typed } = useChoosing(props, position);
  const labels = position.others.map((move) => labelOf(game, frame, move));
  const players = frame.players.map(({ name }, seat) =>
    seatPaint(seat)(`${frame.toMove.includes(seat) ? "▸" : " "} ${name}`),
  );
  return (
    <Box>
      <Panel
        title={game.wording.variant(frame.config)}
        note={chosen && labelOf(game, frame, chosen.move)}
        draw={(room) => drawPosition(position, chosen, room)}
      />
      <Box width={Math.round(window.width * SIDEBAR_SHARE)} isColumn>
        <Panel title="Players" height={players.length + FRAME.height} draw={() => players} />
        {typed && (
          <Panel
            title="Your move"
            paint={accent}
            height={1 + FRAME.height}
            draw={({ width }) => [drawLine(typed, width)]}
          />
        )}
        {labels.length > 0 && (
          <Panel
            title="Moves"
            note={labels.length > MOVES_SHOWN ? faint(`${labels.length}`) : undefined}
            height={Math.min(MOVES_SHOWN, labels.length) + FRAME.height}
            draw={(room) => drawMoves(labels, chosen ? position.others.indexOf(chosen.move) : -1, room)}
          />
        )}
        <Panel title="Log" draw={(room) => latestEvents({ game, frame }, room)} />
      </Box>
    </Box>
  );
}

export function genericScreen(game: Game): GameScreen {
  return {
    Board: (props) => <Board game={game} {...props} />,
    icon: ["● · ○", "· ● ·", "○ · ●"].map((row) =>
      row.replace(/●/g, seatPaint(0)).replace(/○/g, seatPaint(1)),
    ),
  };
}
