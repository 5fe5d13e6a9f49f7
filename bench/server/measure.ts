/** What the benchmarks of the server share. */
import { at } from "../../src/core/lists.ts";
import { grouped } from "../../src/core/text.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { type Load, type Node, startNode } from "./load.ts";

export type Start = () => Promise<Node[]>;

/** Starts servers and a load on them, and stops both whatever happens. */
export async function under<Value>(
  start: Start,
  play: (nodes: Node[]) => Promise<Load>,
  measure: (nodes: Node[], load: Load) => Promise<Value>,
): Promise<Value> {
  const nodes = await start();
  try {
    const load = await play(nodes);
    return await measure(nodes, load).finally(() => load.stop());
  } finally {
    await Promise.all(nodes.map((node) => node.stop()));
  }
}

export function serve(database: string): Promise<Node> {
  const flags = ["--port", "0", "--rate-limit", "0", "--log-level", "warn", "--database", database];
  return startNode([packagePath("dist/cli/rushambo.js"), "serve", ...flags]);
}

/** The count, the median, the p99 and the slowest. */
export function describeLatencies(latencies: readonly number[]): string[] {
  const sorted = latencies.toSorted((a, b) => a - b);
  const quantile = (share: number): string =>
    `${at(sorted, Math.floor(share * (sorted.length - 1))).toFixed(1)} ms`;
  return [grouped(sorted.length), quantile(0.5), quantile(0.99), quantile(1)];
}
