/** The registry of the games that `sampleMatch` works for. It stands apart so that only the library loads it. */
import type { Game } from "../core/game.ts";
import type { Sampler } from "../core/sampling.ts";
import { sampler as battleship } from "./battleship/sampler.ts";
import { sampler as goldenRush } from "./golden-rush/sampler.ts";
import { sampler as rps } from "./rps/sampler.ts";

const samplers: Readonly<Record<string, unknown>> = { rps, battleship, "golden-rush": goldenRush };

export function samplerOf({ id }: Pick<Game, "id">): Sampler | undefined {
  return samplers[id] as Sampler | undefined;
}
