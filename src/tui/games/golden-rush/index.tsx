/** Golden Rush: the mine, with the scores and the log beside it. */
import type { ReactNode } from "react";
import type { Frame } from "../../../client/table.ts";
import { describeEvents } from "../../../client/wording/match.ts";
import { at, range } from "../../../core/lists.ts";
import type { Seat } from "../../../core/rules.ts";
import { counted, squareName } from "../../../core/text.ts";
import { DIRECTIONS, KINDS, stepFrom } from "../../../games/golden-rush/board.ts";
import { goldenRush } from "../../../games/golden-rush/index.ts";
import type { GoldenRush } from "../../../games/golden-rush/types.ts";
import { wrap } from "../../../terminal/text.ts";
import { useFlash, useKeys, useScreen } from "../../hooks.ts";
import { Box } from "../../layout/box.ts";
import { FRAME, Panel, Popup } from "../../parts/canvas.tsx";
import { caution, faint } from "../../theme.ts";
import { type BoardProps, canMove, type GameScreen } from "../game-screen.ts";
import { drawLegend, drawMine, RESOURCES, type Scene } from "./mine.ts";
import { Leaderboard, MineLog, Scoreboard } from "./sidebar.tsx";
import { useWalking } from "./use-walking.ts";

/** The sidebar's share of the width. At 80 columns it leaves room for a default board with large tiles. */
const SIDEBAR_SHARE = 0.32;
const MAX_SIDEBAR_WIDTH = 50;

/** The seats that collected something on their latest step. */
function collectors({ history, players }: Frame<GoldenRush>): Seat[] {
  return history
    .slice(-players.length)
    .flatMap((event) => (event.type === "move" && event.collected ? [event.seat] : []));
}

function Board(props: BoardProps<GoldenRush>): ReactNode {
  const { frame, table, hint, pause } = props;
  const { config, view, seat, outcome } = frame;
  const { window } = useScreen();
  const ended = canMove(props) && pause?.event.type === "roundEnd" ? pause.event : undefined;
  const isFlashing = useFlash(frame.step);
  const { cursor, trail } = useWalking(props, canMove(props) && !ended);
  useKeys(pause && ended ? [{ keys: ["enter", " "], label: "next round", run: pause.goOn }] : [], "game");

  const board = ended ?? view;
  const followed = seat ?? frame.toMove[0] ?? 0;
  const hinted = DIRECTIONS.find((direction) => direction === hint?.move);
  const scene: Scene = {
    size: config.size,
    board,
    followed,
    cursor,
    trail,
    toMove: ended ? [] : frame.toMove,
    collecting: isFlashing ? collectors(frame) : [],
    hinted: hinted && !ended ? stepFrom(at(view.players, followed), hinted) : undefined,
  };
  return (
    <Box>
      <Panel
        title={
          cursor ? `Walk to ${squareName(cursor)}: ${counted(trail.length, "step")}` : `Round ${board.round}`
        }
        note={faint(`${board.resources.length} left`)}
        paint={caution}
        draw={(room) => drawMine(scene, room)}
      />
      <Box width={Math.min(MAX_SIDEBAR_WIDTH, Math.round(window.width * SIDEBAR_SHARE))} isColumn>
        <Scoreboard frame={frame} board={board} />
        {!outcome && (
          <Panel title="Worth" height={KINDS.length + FRAME.height} draw={({ width }) => drawLegend(width)} />
        )}
        {outcome && table && !frame.exercise ? <Leaderboard table={table} /> : <MineLog frame={frame} />}
      </Box>
      {ended && (
        <Popup
          title={`Round ${ended.round} is over`}
          isLow
          draw={({ width }) =>
            wrap(
              [...describeEvents(goldenRush, frame, [ended]), "Press Enter for the next round."].join("\n"),
              width,
            )
          }
        />
      )}
    </Box>
  );
}

export const gameScreen: GameScreen<GoldenRush> = {
  Board,
  icon: range(3).map((row) =>
    KINDS.map((kind) => RESOURCES[kind].paint(at(RESOURCES[kind].art, row))).join(""),
  ),
  showsRulesFirst: true,
};
