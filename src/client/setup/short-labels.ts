import { shorten } from "../../core/text.ts";

/** How much of its start a label keeps when it skips ahead. */
const START_LENGTH = 10;

/** Where two texts first differ. */
function commonLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Shortens different lists to different labels: those that start alike skip ahead to the item where they part. */
export function shortLabels(lists: readonly string[], length: number): string[] {
  const starts = lists.map((list) => shorten(list, length));
  const labels = lists.map((list, place) => {
    const alike = lists.filter((other, each) => other !== list && starts[each] === starts[place]);
    if (alike.length === 0) return shorten(list, length);
    const parting = Math.max(...alike.map((other) => commonLength(list, other)));
    const item = list.lastIndexOf(",", Math.min(parting, list.length - 1)) + 1;
    return shorten(list, START_LENGTH) + shorten(list.slice(item), length - START_LENGTH);
  });
  return labels.map((label, place) => {
    const earlier = labels.slice(0, place).filter((other) => other === label).length;
    return earlier === 0 ? label : `${label} (${earlier + 1})`;
  });
}
