/** Outside the browser the weights come with the code. The browser's build has `load-weights.browser.ts` instead. */
export { WEIGHTS as weights } from "./weights.ts";

export async function loadWeights(): Promise<void> {}
