/** Pairs items with their indexes, as React keys for a list that is only ever redrawn whole. */
export function keyed<Item>(items: readonly Item[]): [key: number, item: Item][] {
  return [...items.entries()];
}
