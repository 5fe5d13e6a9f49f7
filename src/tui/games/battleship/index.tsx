/** Battleship: a sea chart for each seat. */
import type { ReactNode } from "react";
import type { Battleship } from "../../../games/battleship/types.ts";
import { colour } from "../../../terminal/colour.ts";
import { drawPixels } from "../../parts/pixels.ts";
import type { BoardProps, GameScreen } from "../game-screen.ts";
import { Battle } from "./battle.tsx";
import { Placement } from "./placement.tsx";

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
  const isPlacing = table && seat !== null && frame.isMyTurn && frame.view.phase === "place";
  return isPlacing ? <Placement key={key} table={table} frame={frame} /> : <Battle key={key} {...props} />;
}

export const gameScreen: GameScreen<Battleship> = {
  Board,
  icon: [...drawPixels(SHIP), colour.blue(WAVES)],
  applyHint: (table, { move }) => table.keepDraft(move),
};
