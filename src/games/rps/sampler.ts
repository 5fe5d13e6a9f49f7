import type { SampledMove, Sampler } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { ok } from "../../core/result.ts";
import type { Rps } from "./types.ts";

/** Past throws are public, and the opponent's next one is left for the caller to play. */
export const sampler: Sampler<Rps> = (_, events) => {
  const played: SampledMove[] = [];
  for (const { moves } of events)
    played.push({ seat: 0, move: at(moves, 0) }, { seat: 1, move: at(moves, 1) });
  return ok(played);
};
