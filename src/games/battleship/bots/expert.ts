import type { Level } from "../../../core/game.ts";
import { range } from "../../../core/lists.ts";
import { formatAims } from "../aims.ts";
import { formatShips } from "../placement.ts";
import type { Battleship } from "../types.ts";
import { habitsExpectedOf, parseHabits } from "./habits.ts";
import { hideFleet } from "./hiding.ts";
import { planShots } from "./shot-planner.ts";

export const expert: Level<Battleship> = {
  style: "plans its search, and learns where you hide your ships",
  create({ config, seat, seats, random, players, memory }) {
    const habits = range(seats).map(
      (each) => parseHabits(memory?.[each]) ?? habitsExpectedOf(players?.[each]),
    );
    return {
      move: ({ view }) =>
        view.phase === "place"
          ? formatShips(hideFleet(config, random))
          : formatAims(planShots({ config, seat, view }, random, habits), seats),
    };
  },
};
