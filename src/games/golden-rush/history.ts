/** The positions that a list of events passed through. */
import { at } from "../../core/lists.ts";
import type { Seat } from "../../core/rules.ts";
import { sameCell } from "./board.ts";
import { afterStep } from "./rules.ts";
import type { Direction, GoldenRushEvent, GoldenRushView, Resource } from "./types.ts";

export interface PastStep {
  readonly before: GoldenRushView;
  readonly seat: Seat;
  readonly move: Direction;
  readonly after: GoldenRushView;
}

/** Steps that come before any deal are played from `start`, or left out if there is none. */
export function stepsOf(events: readonly GoldenRushEvent[], start?: GoldenRushView): PastStep[] {
  const steps: PastStep[] = [];
  let view = start;
  for (const event of events) {
    if (event.type === "round") {
      view = { round: event.round, idle: 0, players: event.players, resources: event.resources };
    } else if (event.type === "move" && view) {
      const after = afterStep(view, event.seat, event.move);
      steps.push({ before: view, seat: event.seat, move: event.move, after });
      view = after;
    }
  }
  return steps;
}

export function collectedBy({ before, seat, after }: PastStep): Resource | undefined {
  if (after.idle > 0) return undefined;
  return before.resources.find((resource) => sameCell(resource, at(after.players, seat)));
}
