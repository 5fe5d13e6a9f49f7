/** The components that put text on the screen: `Canvas`, the framed `Panel`, and the `Popup` over them. */
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { range } from "../../core/lists.ts";
import { fitWidth, maxWidth, truncate, widthOf } from "../../terminal/text.ts";
import { useScreen } from "../hooks.ts";
import { NO_AREA, type Patch, type Size } from "../io/display.ts";
import { Box } from "../layout/box.ts";
import type { BoxNode, Style } from "../layout/layout.ts";
import { accent, bold, faint, type Paint, strong } from "../theme.ts";

/** The cells that a panel's border and padding take up. */
export const FRAME: Size = { width: 4, height: 2 };
const POPUP_WIDTH = 72;

/** Returns the lines to draw in the available size. Whatever does not fit is cut. */
export type Draw = (room: Size) => readonly string[];

export function usePatch(source: (window: Size) => Patch): void {
  const { shell, isShown } = useScreen();
  useLayoutEffect(() => (isShown ? shell.display.add(source) : undefined));
}

export function Canvas({ draw, ...layout }: Style & { draw: Draw }): ReactNode {
  const box = useRef<BoxNode>(null);
  usePatch(() => {
    const area = box.current?.area ?? NO_AREA;
    return { ...area, lines: area.width > 0 && area.height > 0 ? draw(area) : [] };
  });
  return <Box ref={box} {...layout} />;
}

interface Framing {
  readonly title: string;
  /** At the right of the top edge. */
  readonly note?: string;
  /** The colour of the border and the title. */
  readonly paint?: Paint;
}

/** A horizontal rule with a title in it. */
export function heading({ title, note, paint }: Framing, width: number): string {
  const edge = paint ?? faint;
  const right = note && widthOf(note) < width / 2 ? ` ${note} ` : "";
  const left = title && ` ${(paint ? bold(paint) : strong)(truncate(title, width - widthOf(right) - 4))} `;
  const between = "─".repeat(Math.max(0, width - widthOf(left + right) - 2));
  return edge("─") + left + edge(between) + right + edge("─");
}

function framed(framing: Framing, lines: readonly string[], { width, height }: Size): string[] {
  const edge = framing.paint ?? faint;
  const side = edge("│");
  return [
    edge("╭") + heading(framing, width - 2) + edge("╮"),
    ...range(height - FRAME.height).map(
      (row) => `${side} ${fitWidth(lines[row] ?? "", width - FRAME.width)} ${side}`,
    ),
    edge(`╰${"─".repeat(width - 2)}╯`),
  ];
}

export function Panel({ title, note, paint, draw, ...layout }: Style & Framing & { draw: Draw }): ReactNode {
  const drawFramed: Draw = (area) => {
    const room = { width: area.width - FRAME.width, height: area.height - FRAME.height };
    return room.width > 0 && room.height > 0 ? framed({ title, note, paint }, draw(room), area) : [];
  };
  return <Canvas draw={drawFramed} {...layout} />;
}

/** A framed box over the screen: in its middle, or low enough to leave a board in view. */
export function Popup({ draw, isLow, ...framing }: Framing & { draw: Draw; isLow?: boolean }): ReactNode {
  usePatch((window) => {
    const room = { width: Math.min(POPUP_WIDTH, window.width - 2 * FRAME.width), height: window.height - 4 };
    const lines = draw(room).slice(0, room.height);
    const width = Math.min(room.width, maxWidth([...lines, `${framing.title}  `])) + FRAME.width;
    const height = lines.length + FRAME.height;
    const spare = window.height - height;
    return {
      x: Math.floor((window.width - width) / 2),
      y: isLow ? Math.max(0, spare - 2) : Math.floor(spare / 2),
      width,
      height,
      level: isLow ? 1 : 2,
      lines: framed({ paint: accent, ...framing }, lines, { width, height }),
    };
  });
  return null;
}
