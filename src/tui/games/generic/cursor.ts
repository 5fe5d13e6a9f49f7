/** The cursor of a game with no screen of its own. It stops once at each legal move: on the board, then in the list below. */
import type { Position } from "../../../client/games/position.ts";

export interface Place {
  readonly x: number;
  readonly y: number;
}

export interface Stop extends Place {
  readonly move: string;
}

/** In reading order. */
export function stopsOf({ picture: { rows }, others }: Position): Stop[] {
  const stops = new Map<string, Stop>();
  for (const [y, row] of rows.entries())
    for (const [x, cell] of row.entries())
      if (cell?.move !== undefined && !stops.has(cell.move)) stops.set(cell.move, { x, y, move: cell.move });
  return [...stops.values(), ...others.map((move, index) => ({ x: 0, y: rows.length + index, move }))];
}

export function nearest(stops: readonly Stop[], { x, y }: Place): Stop | undefined {
  const distance = (stop: Stop): number => 2 * Math.abs(stop.x - x) + Math.abs(stop.y - y);
  return stops.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** The stop that an arrow key leads to: the nearest on that side, and the straightest ahead. */
export function stopAfter(stops: readonly Stop[], from: Stop, key: string): Stop {
  const isAcross = key === "left" || key === "right";
  const sign = key === "left" || key === "up" ? -1 : 1;
  const ahead = (stop: Stop): number => sign * (isAcross ? stop.x - from.x : stop.y - from.y);
  const aside = (stop: Stop): number => Math.abs(isAcross ? stop.y - from.y : stop.x - from.x);
  const cost = (stop: Stop): number => ahead(stop) + aside(stop) / stops.length;
  const onThatSide = stops.filter((stop) => ahead(stop) > 0).sort((a, b) => cost(a) - cost(b));
  return onThatSide[0] ?? stops[stops.indexOf(from) + sign] ?? from;
}
