import { useLayoutEffect, useState } from "react";
import type { Position } from "../../../client/games/position.ts";
import type { Result } from "../../../core/result.ts";
import type { GameTypes } from "../../../core/rules.ts";
import { useKeys } from "../../hooks.ts";
import { type Line, typingKeys } from "../../parts/editing.ts";
import type { BoardProps } from "../game-screen.ts";
import { nearest, type Place, type Stop, stopAfter, stopsOf } from "./cursor.ts";

const ARROWS = ["left", "right", "up", "down"];

/** Binds the keys that choose a move, with the cursor or by typing it. */
export function useChoosing(
  { table, frame, hint }: BoardProps<GameTypes>,
  position: Position,
): { readonly chosen: Stop | undefined; readonly typed: Line | undefined } {
  const [place, setPlace] = useState<Place>({ x: 0, y: 0 });
  const [line, setLine] = useState<Line>();
  const stops = stopsOf(position);
  const chosen = nearest(stops, place);
  const hinted = stops.find(({ move }) => move === hint?.move);
  const [hintedX, hintedY] = [hinted?.x, hinted?.y];
  useLayoutEffect(() => {
    if (hintedX !== undefined && hintedY !== undefined) setPlace({ x: hintedX, y: hintedY });
  }, [hintedX, hintedY]);

  const isDue = table !== undefined && frame.isMyTurn;
  const typed = isDue ? line : undefined;
  const play = async (move: string): Promise<Result | undefined> => {
    const played = await table?.move(move);
    if (played?.ok) setLine(undefined);
    return played;
  };
  /** A digit that is a whole move, and begins no other, is played at once. */
  const typeDigit = (text: string): Promise<Result | undefined> | undefined => {
    const begun = position.legal?.filter((move) => move.startsWith(text));
    return begun?.length === 1 && begun[0] === text ? play(text) : void setLine({ text, caret: 0 });
  };
  const choosing = [
    chosen && {
      keys: ARROWS,
      shown: "arrows",
      label: "choose",
      run: (key: string) => setPlace(stopAfter(stops, chosen, key)),
    },
    chosen && { keys: ["enter", " "], label: "play", run: () => play(chosen.move) },
    { keys: ["t", "enter"], label: "type a move", run: () => setLine({ text: "", caret: 0 }) },
    { keys: [..."0123456789"], run: typeDigit },
  ];
  const typing = typed && [
    typingKeys({ label: "your move", line: typed, reservedKeys: "", change: setLine }),
    { keys: ["enter"], label: "play", run: () => play(typed.text) },
    { keys: ["esc"], label: "cancel", run: () => setLine(undefined) },
  ];
  useKeys(isDue ? (typing ?? choosing) : [], "game");
  return { chosen: typed ? undefined : chosen, typed };
}
