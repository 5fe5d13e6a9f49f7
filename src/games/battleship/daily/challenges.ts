/** The daily fleets. The same dice must give the same fleet in every release. */
import type { Challenges, Dice } from "../../../core/daily.ts";
import { range } from "../../../core/lists.ts";
import { squareName } from "../../../core/text.ts";
import type { Battleship } from "../types.ts";
import { CONFIG } from "./config.ts";
import pars from "./pars.json";

const TRACES = { miss: ".", hit: "x", sunk: "#" };

/** Lays the whole fleet again until no ships overlap, so every layout is as likely as the next. */
function layFleet(dice: Dice, attempt: number = 0): string {
  const { size, fleet } = CONFIG;
  const ships = fleet.map(({ ship, length }) => {
    const roll = (what: string, bound: number): number => dice(`${attempt} ${ship} ${what}`, bound);
    const [isDown, line, start] = [roll("way", 2), roll("line", size), roll("start", size - length + 1)];
    const squares = range(length).map((part) =>
      squareName(isDown ? { x: line, y: start + part } : { x: start + part, y: line }),
    );
    return { ship, squares };
  });
  const taken = ships.flatMap(({ squares }) => squares);
  if (new Set(taken).size < taken.length) return layFleet(dice, attempt + 1);
  return ships.map(({ ship, squares }) => `${ship} ${squares[0]}-${squares.at(-1)}`).join(", ");
}

export const challenges: Challenges<Battleship> = {
  pars,
  create: (dice) => ({ rival: () => ({ move: () => layFleet(dice) }) }),
  trace: (events) => events.map((event) => (event.type === "shot" ? TRACES[event.result] : "")).join(""),
  legend: ". miss, x hit, # sunk",
};
