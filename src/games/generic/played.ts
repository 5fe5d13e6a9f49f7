import type { GameTypes, Seat } from "../../core/rules.ts";

/** In a game with no secrets, a step that has no events of its own gets one of these for each move. */
export interface PlayedEvent {
  readonly type: "played";
  readonly seat: Seat;
  readonly move: string;
}

export function playedEvent(seat: Seat, move: string): PlayedEvent {
  return { type: "played", seat, move };
}

export function isPlayedEvent(event: GameTypes["event"] | undefined): event is PlayedEvent {
  return event?.type === "played" && "move" in event && Object.keys(event).length === 3;
}
