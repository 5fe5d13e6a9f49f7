/** The browser fetches the weights when they are first needed, to keep them out of its first load. */
import type { WEIGHTS } from "./weights.ts";

export let weights: typeof WEIGHTS;

export async function loadWeights(): Promise<void> {
  weights = (await import("./weights.ts")).WEIGHTS;
}
