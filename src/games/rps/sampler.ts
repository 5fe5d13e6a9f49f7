import type { Sampler } from "../../core/game.ts";
import { ok } from "../../core/result.ts";
import type { Rps } from "./types.ts";

/** Past throws are public, and the opponent's next one is left for the caller to play. */
export const sampler: Sampler<Rps> = (_, events) =>
  ok(events.flatMap(({ moves }) => moves.map((move, seat) => ({ seat, move }))));
