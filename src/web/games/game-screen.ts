import type { FunctionComponent, ReactNode } from "react";
import type { Pause } from "../../client/hooks/use-pause.ts";
import type { Frame, Table } from "../../client/table.ts";
import type { Hint } from "../../core/game.ts";
import type { Result } from "../../core/result.ts";
import type { GameTypes, Seat } from "../../core/rules.ts";

import type { Effect } from "../sound/effects.ts";
import type { Deferred } from "../ui/deferred.tsx";

/** What a view needs to make moves. A replay has no controls. */
export interface Controls<T extends GameTypes> {
  readonly table: Table<T>;
  /** The hint for this turn, if one was asked for. */
  readonly hint: Hint | undefined;
  /** Set while the screen waits at an event. The view then draws that moment, and a button to go on. */
  readonly pause: Pause<T> | undefined;
  /** Shows and speaks an action's refusal, if it was refused. */
  showRefusal(result: Result<unknown> | Promise<Result<unknown>>): void;
}

export interface MatchViewProps<T extends GameTypes> {
  readonly frame: Frame<T>;
  readonly controls?: Controls<T>;
}

/** How a game looks in the browser. */
export interface GameScreen<T extends GameTypes = GameTypes> {
  /** The picture on its card on the home screen. */
  readonly Cover: FunctionComponent;
  /** The match itself, for playing, watching and replay alike: a `.stage-main` and a `.stage-aside`. */
  readonly MatchView: Deferred<MatchViewProps<T>>;
  /** An illustration of a config, drawn beside the set-up and the rules. */
  readonly Preview: FunctionComponent<{ readonly config: T["config"] }>;
  /** Its own picture for a mark on a board of `seat`'s review, if it has one. */
  drawMark?(label: string, seat: Seat): ReactNode;
  /** Something that the players should know before they move. It is shown and said with each turn. */
  warningOf?(frame: Frame<T>): string | undefined;
  /** How to make the first move. The status line shows it until there is news. */
  readonly openingTip?: string;
  /** The sound of an event, for the person in `seat`; `null` if the screen is shared, or only watches. */
  effectOf?(event: T["event"], seat: Seat | null): Effect | undefined;
  /** Keys, and what they do. */
  readonly keys: readonly (readonly [string, string])[];
  /** Whether the match view shows each event itself, so that the status line leaves it out. */
  readonly showsOwnEvents?: boolean;
}
