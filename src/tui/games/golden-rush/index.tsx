/** Golden Rush: one key for each step through the mine. */
import type { ReactNode } from "react";
import { useRoundBreak } from "../../../client/games/use-walk.ts";
import type { Frame } from "../../../client/table.ts";
import { describeEvents } from "../../../client/wording/match.ts";
import { at, range } from "../../../core/lists.ts";
import { refuse } from "../../../core/result.ts";
import type { Seat } from "../../../core/rules.ts";
import { DIRECTIONS, KINDS, stepFrom } from "../../../games/golden-rush/board.ts";
import { goldenRush } from "../../../games/golden-rush/index.ts";
import type { GoldenRush } from "../../../games/golden-rush/types.ts";
import { useFlash, useKeys, useScreen } from "../../hooks.ts";
import type { Binding } from "../../io/keyboard.ts";
import { wrap } from "../../io/text.ts";
import { Box } from "../../layout/box.ts";
import { FRAME, Panel, Popup } from "../../parts/canvas.tsx";
import { caution, faint } from "../../theme.ts";
import { type BoardProps, canMove, type GameScreen, play } from "../game-screen.ts";
import { drawLegend, drawMine, RESOURCES, type Scene } from "./mine.ts";
import { Leaderboard, MineLog, Scores } from "./sidebar.tsx";

/** The sidebar's share of the width. At 80 columns it leaves room for a default board with large tiles. */
const SIDEBAR_SHARE = 0.32;
const MAX_SIDEBAR_WIDTH = 50;

/** Each seat's keys, in the order of `DIRECTIONS`. A player alone at the keyboard may use either set. */
const KEY_SETS = [
  { shown: "wasd", keys: ["w", "s", "a", "d"] },
  { shown: "←↑↓→", keys: ["up", "down", "left", "right"] },
];

function steppingKeys(props: BoardProps<GoldenRush>): Binding[] {
  const { people, players, seat } = props.frame;
  const isShared = people.length > 1;
  return KEY_SETS.map(({ shown, keys }, owner) => ({
    keys,
    shown,
    label: isShared ? `step ${owner + 1}` : "step",
    help: isShared ? `${at(players, owner).name} steps` : "step",
    run(key) {
      if (!isShared || seat === null || seat === owner)
        return play(props, at(DIRECTIONS, keys.indexOf(key.toLowerCase())));
      return refuse("turn", `It is ${at(players, seat).name}'s turn, with ${at(KEY_SETS, seat).shown}.`);
    },
  }));
}

/** The seats that collected something on their latest step. */
function collectors({ history, players }: Frame<GoldenRush>): Seat[] {
  return history
    .slice(-players.length)
    .flatMap((event) => (event.type === "move" && event.collected ? [event.seat] : []));
}

function Board(props: BoardProps<GoldenRush>): ReactNode {
  const { frame, table, hint } = props;
  const { config, view, seat, outcome } = frame;
  const { window } = useScreen();
  const roundBreak = useRoundBreak(frame);
  const ended = canMove(props) ? roundBreak.ended : undefined;
  const isFlashing = useFlash(frame.step);
  useKeys(
    ended
      ? [{ keys: ["enter", " "], label: "next round", run: roundBreak.goOn }]
      : canMove(props)
        ? steppingKeys(props)
        : [],
    "game",
  );

  const board = ended ?? view;
  const followed = seat ?? frame.toMove[0] ?? 0;
  const hinted = DIRECTIONS.find((direction) => direction === hint?.move);
  const scene: Scene = {
    size: config.size,
    board,
    followed,
    toMove: ended ? [] : frame.toMove,
    collecting: isFlashing ? collectors(frame) : [],
    hinted: hinted && !ended ? stepFrom(at(view.players, followed), hinted) : undefined,
  };
  return (
    <Box>
      <Panel
        title={`Round ${board.round}`}
        note={faint(`${board.resources.length} left`)}
        paint={caution}
        draw={(room) => drawMine(scene, room)}
      />
      <Box width={Math.min(MAX_SIDEBAR_WIDTH, Math.round(window.width * SIDEBAR_SHARE))} isColumn>
        <Scores frame={frame} board={board} />
        {!outcome && (
          <Panel title="Worth" height={KINDS.length + FRAME.height} draw={({ width }) => drawLegend(width)} />
        )}
        {outcome && table ? <Leaderboard table={table} /> : <MineLog frame={frame} />}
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

export const screen: GameScreen<GoldenRush> = {
  Board,
  icon: range(3).map((row) =>
    KINDS.map((kind) => RESOURCES[kind].paint(at(RESOURCES[kind].art, row))).join(""),
  ),
  showsRulesFirst: true,
};
