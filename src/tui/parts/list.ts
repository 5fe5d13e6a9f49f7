/** Choosing one row of many. */
import { useState } from "react";
import { range } from "../../core/lists.ts";
import { fitWidth, windowStart } from "../../terminal/text.ts";
import type { Size } from "../io/display.ts";
import type { Binding } from "../io/keyboard.ts";
import { accent, bold, strong } from "../theme.ts";

const PAGE = 10;

export function useChoice(count: number): { place: number; keys: Binding[] } {
  const [wanted, setWanted] = useState(0);
  const place = Math.max(0, Math.min(count - 1, wanted));
  const step = (by: number) => () => setWanted((place + by + count) % Math.max(1, count));
  return {
    place,
    keys: [
      { keys: ["up", "k", "shift+tab"], shown: "↑↓", label: "choose", run: step(-1) },
      { keys: ["down", "j", "tab"], run: step(1) },
      { keys: ["pageup"], run: () => setWanted(place - PAGE) },
      { keys: ["pagedown"], run: () => setWanted(place + PAGE) },
      { keys: ["home"], run: () => setWanted(0) },
      { keys: ["end"], run: () => setWanted(count - 1) },
    ],
  };
}

/** Draws the rows that fit around the selected one, which has a pointer. `row` is called only for those. */
export function drawList(
  count: number,
  place: number,
  { width, height }: Size,
  row: (index: number, width: number) => string,
): string[] {
  const start = windowStart(count, height, place);
  return range(Math.min(count, height)).map((offset) => {
    const text = fitWidth(row(start + offset, width - 2), width - 2);
    return start + offset === place ? `${bold(accent)("▸")} ${strong(text)}` : `  ${text}`;
  });
}
