import type { ReactNode } from "react";
import type { Pause } from "../../client/hooks/use-pause.ts";
import type { Frame, Table } from "../../client/table.ts";
import type { Hint } from "../../core/game.ts";
import type { GameTypes } from "../../core/rules.ts";

export interface BoardProps<T extends GameTypes> {
  readonly frame: Frame<T>;
  /** Absent in a replay. */
  readonly table?: Table<T>;
  /** The hint for this turn, once it has been asked for. */
  readonly hint?: Hint;
  /** Set while the screen waits at an event. */
  readonly pause?: Pause<T>;
}

/** One game's part of the full screen. Set-up, help, hints, endings and replays are the same for all. */
export interface GameScreen<T extends GameTypes = GameTypes> {
  /** Draws a frame, and binds the keys that move. */
  Board(props: BoardProps<T>): ReactNode;
  /** Its picture in the menu. */
  readonly icon: readonly string[];
  /** Whether its rules are shown before a person's first match. */
  readonly showsRulesFirst?: boolean;
  /** What set-up shows for the chosen settings. The default is the full rules. */
  readonly preview?: { readonly title: string; text(config: T["config"]): string };
  /** True if nothing secret is ever drawn, so that people can share the keyboard without a hand-over. */
  showsNoSecrets?(config: T["config"]): boolean;
  /** Shows a hint on the board. */
  applyHint?(table: Table<T>, hint: Hint): void;
}

/** Whether a player at this screen has a seat in an unfinished match. It may not be their turn. */
export function canMove({ table, frame }: BoardProps<GameTypes>): boolean {
  return table !== undefined && frame.seat !== null && !frame.outcome;
}
