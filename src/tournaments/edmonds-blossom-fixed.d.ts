declare module "edmonds-blossom-fixed" {
  /** Takes edges as `[vertex, vertex, weight]`, and returns each vertex's partner, or -1. */
  export default function maxWeightMatching(
    edges: [number, number, number][],
    maxCardinality: boolean,
  ): number[];
}
