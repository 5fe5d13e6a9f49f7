/** Battleship: a sea chart for each seat. */
import type { ReactNode } from "react";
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
  // Each person starts from their own draft, and a hint is a new draft.
  const key = `${seat} ${hint?.move}`;
  return table && seat !== null && frame.isMyTurn && frame.view.phase === "place" ? (
    <Placing key={key} table={table} frame={frame} seat={seat} />
  ) : (
    <Battle key={key} {...props} />
  );
}

export const screen: GameScreen<Battleship> = {
  Board,
  emblem: [...drawPixels(SHIP), colour.blue(WAVES)],
  takeHint: (table, { move }) => table.keepDraft(move),
};
