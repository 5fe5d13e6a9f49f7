/**
 * What the colours mean. They are the terminal's own, and never black or white, so they suit light and dark
 * themes alike. With `NO_COLOR` they do nothing, so no screen may depend on them.
 */
import type { Seat } from "../core/rules.ts";
import { colour } from "../terminal/colour.ts";

export type Paint = (text: string) => string;

export const plain: Paint = (text) => text;
export const strong: Paint = colour.bold;
export const faint: Paint = colour.dim;
export const accent: Paint = colour.cyan;
export const good: Paint = colour.green;
export const bad: Paint = colour.red;
export const caution: Paint = colour.yellow;

export function bold(paint: Paint): Paint {
  return (text) => colour.bold(paint(text));
}

export function solid(paint: Paint): Paint {
  return (text) => colour.inverse(paint(text));
}

const SEAT_PAINTS: readonly Paint[] = [colour.green, colour.magenta, colour.cyan, colour.yellow];

export function seatPaint(seat: Seat): Paint {
  return SEAT_PAINTS[seat] ?? plain;
}
