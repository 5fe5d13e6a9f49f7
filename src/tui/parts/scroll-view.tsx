import { type ReactNode, useRef, useState } from "react";
import { range } from "../../core/lists.ts";
import { fitWidth } from "../../terminal/text.ts";
import { useKeys } from "../hooks.ts";
import { accent, faint } from "../theme.ts";
import { Canvas, type Draw, heading } from "./canvas.tsx";

interface ScrollViewProps {
  readonly title: string;
  lines(width: number): readonly string[];
  /** Leaves the arrow keys to another component, so that only the page keys scroll. */
  readonly isSecondary?: boolean;
  /** How many of the first lines stay in place, as a heading. */
  readonly pinned?: number;
}

/** Text that scrolls. It has no frame at its sides, so that text of 79 columns fits a window of 80. */
export function ScrollView({ title, lines, isSecondary, pinned = 0 }: ScrollViewProps): ReactNode {
  const [wanted, setWanted] = useState(0);
  const extent = useRef({ page: 1, last: Number.POSITIVE_INFINITY });
  const scroll = (by: number): void => {
    const { last } = extent.current;
    setWanted(Math.max(0, Math.min(last, Math.min(last, wanted) + by)));
  };
  const turn = (key: string): void => scroll((key === "pageup" ? -1 : 1) * extent.current.page);
  useKeys([
    !isSecondary && { keys: ["up", "k"], shown: "↑↓", label: "scroll", run: () => scroll(-1) },
    !isSecondary && { keys: ["down", "j"], run: () => scroll(1) },
    { keys: ["pageup", "pagedown"], shown: "pgup, pgdn", label: "turn the page", place: "help", run: turn },
  ]);

  const draw: Draw = ({ width, height }) => {
    const all = lines(width - 1);
    const page = height - 2;
    const last = Math.max(0, all.length - page);
    const top = Math.min(wanted, last);
    extent.current = { page: page - pinned, last };
    const more = top < last ? accent(`${isSecondary ? "pgdn" : "↓"} ${last - top} more`) : undefined;
    return [
      heading({ title, note: top > 0 ? faint(`↑ ${top} more`) : undefined }, width),
      ...range(page).map((row) => ` ${fitWidth(all[row < pinned ? row : top + row] ?? "", width - 1)}`),
      heading({ title: "", note: more }, width),
    ];
  };
  return <Canvas draw={draw} />;
}
