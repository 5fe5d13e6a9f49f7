/** The three opponents that a person can learn to beat. */
import type { Level } from "../../../core/game.ts";
import { pick } from "../../../core/random.ts";
import { optionAt, throwsOf } from "../circle.ts";
import type { Rps } from "../types.ts";
import { HabitCounter, RECENT_THROWS } from "./habit-counter.ts";

/** On this share of throws it beats the choice that the strongest habit points to. The rest are random. */
function habitReader(style: string, share: number): Level<Rps> {
  return {
    style,
    create({ config, seat, random }) {
      const size = config.options.length;
      const counter = new HabitCounter(size);
      return {
        move({ events }) {
          for (const played of throwsOf(config, events.slice(-RECENT_THROWS), seat)) counter.see(played);
          const expected = random.float() < share ? counter.expected(random) : undefined;
          if (expected === undefined) return pick(random, config.options);
          return optionAt(config, (expected + 1 + random.int((size - 1) / 2)) % size);
        },
      };
    },
  };
}

export const easy: Level<Rps> = {
  style: "chooses at random",
  create: ({ config, random }) => ({ move: () => pick(random, config.options) }),
};

export const medium = habitReader("now and then plays against your strongest habit", 1 / 6);
export const hard = habitReader("plays against your strongest habit on half its throws", 1 / 2);
