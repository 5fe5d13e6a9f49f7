/** Battleship: a sea chart for each seat. */
import type { ReactNode } from "react";
import { parseShips } from "../../../games/battleship/placement.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import { colour } from "../../../terminal/colour.ts";
import { drawPixels } from "../../parts/pixels.ts";
import type { BoardProps, GameScreen } from "../game-screen.ts";
import { Battle } from "./battle.tsx";
import { Placing } from "./placing.tsx";

const SHIP = [
  "............#.............",
  "............#.............",
  "...........###..##........",
  "...........###..##........",
  ".........##########.......",
  "..####...#.#.#.####..####.",
  "....###..##########.###...",
  "##########################",
  ".########################.",
  "..######################..",
];
const WAVES = "~ ~~ ~~~ ~~ ~~~~ ~~ ~~~ ~~";

function Board(props: BoardProps<Battleship>): ReactNode {
  const { frame, table, hint } = props;
  const { seat } = frame;
  // Remounts the board when the seat or the hint changes, since each brings its own draft.
  const key = `${seat} ${hint?.move}`;
  const isPlacing = frame.view.phase === "place";
  const submitted = isPlacing ? frame.online?.waitingMove : undefined;
  const submittedFleet = submitted === undefined ? undefined : parseShips(frame.config, submitted);
  return table && seat !== null && frame.isMyTurn && isPlacing ? (
    <Placing key={key} table={table} frame={frame} seat={seat} />
  ) : (
    <Battle key={key} {...props} submittedFleet={submittedFleet?.ok ? submittedFleet.value : undefined} />
  );
}

export const screen: GameScreen<Battleship> = {
  Board,
  icon: [...drawPixels(SHIP), colour.blue(WAVES)],
  applyHint: (table, { move }) => table.keepDraft(move),
};
