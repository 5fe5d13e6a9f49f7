/** In a game with no secrets, a step that has no events of its own gets these, for the log and for the search. */
import type { GameTypes, Seat } from "../../core/rules.ts";
import { isObject } from "../../core/spelling.ts";
import { differences } from "./data.ts";

export type DefaultEvent =
  | { readonly type: "played"; readonly seat: Seat; readonly move: string }
  | { readonly type: "dealt"; readonly changes: unknown };

export function playedEvent(seat: Seat, move: string): DefaultEvent {
  return { type: "played", seat, move };
}

/** It holds the fields of the public view that the deal has changed. The deal itself could be a face-down deck. */
export function dealtEvent(before: unknown, after: unknown): DefaultEvent {
  if (!isObject(before) || !isObject(after)) return { type: "dealt", changes: after };
  const changed = Object.entries(after).filter(([key, field]) => differences(field, before[key]) > 0);
  return { type: "dealt", changes: Object.fromEntries(changed) };
}

export function isDefaultEvent(event: GameTypes["event"]): event is DefaultEvent {
  return ["played move,seat,type", "dealt changes,type"].includes(
    `${event.type} ${Object.keys(event).sort()}`,
  );
}
