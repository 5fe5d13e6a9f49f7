/**
 * Stands in for Ink's layout engine in the bundle. The real module loads its WebAssembly with a top-level
 * `await`, which CommonJS does not have; this one is filled in before the first screen is drawn.
 */
import { loadYoga, type Yoga } from "yoga-layout/load";

let yoga: Yoga | undefined;

/** @public */
export { yoga as default };

export async function loadLayoutEngine(): Promise<void> {
  yoga ??= await loadYoga();
}
