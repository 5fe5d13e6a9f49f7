import type { FunctionComponent, ReactNode } from "react";
import type { Frame, Table } from "../../client/table.ts";
import type { Hint } from "../../core/game.ts";
import type { Result } from "../../core/result.ts";
import type { GameTypes, Seat } from "../../core/rules.ts";

import type { Deferred } from "../ui/deferred.tsx";

/** The means to play. A replay has none. */
export interface Hands<T extends GameTypes> {
  readonly table: Table<T>;
  /** The hint for this turn, if one was asked for. */
  readonly hint: Hint | undefined;
  /** Shows and speaks an action's refusal, if it was refused. */
  tell(result: Result<unknown> | Promise<Result<unknown>>): void;
}

export interface StageProps<T extends GameTypes> {
  readonly frame: Frame<T>;
  readonly hands?: Hands<T>;
}

/** How a game looks in the browser. */
export interface Face<T extends GameTypes = GameTypes> {
  /** The picture on its box. */
  readonly Cover: FunctionComponent;
  /** The match itself, for playing, watching and replay alike. */
  readonly Stage: Deferred<StageProps<T>>;
  /** What a config means, drawn beside the set-up and the rules. */
  readonly Preview: FunctionComponent<{ readonly config: T["config"] }>;
  /** Its own picture for a mark on a board of `seat`'s review, if it has one. */
  drawMark?(label: string, seat: Seat): ReactNode;
  /** Keys, and what they do. */
  readonly keys: readonly (readonly [string, string])[];
  /** Whether the stage announces each event in large, so that the status line need not. */
  readonly headlinesEvents?: boolean;
}
