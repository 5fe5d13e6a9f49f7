import type { SampledMove, Sampler } from "../../core/game.ts";
import { ok } from "../../core/result.ts";
import { formatDeal } from "./deal.ts";
import type { GoldenRush, GoldenRushEvent } from "./types.ts";

function moveBehind(event: GoldenRushEvent): SampledMove | undefined {
  if (event.type === "round")
    return { seat: "chance", move: formatDeal({ ...event, starts: event.players }) };
  return event.type === "move" ? { seat: event.seat, move: event.move } : undefined;
}

/** Nothing is hidden but the boards to come, which the match deals as it reaches them. */
export const sampler: Sampler<GoldenRush> = (_, events) =>
  ok(events.map(moveBehind).filter((move) => move !== undefined));
