/** The three opponents that a person can learn to beat. */
import type { Bot, BotContext, Level } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import { pick, pickBest } from "../../../core/random.ts";
import { countersTo, placeOf } from "../options.ts";
import type { Rps } from "../types.ts";

/** How many of the opponent's choices `medium` calls recent. */
const RECENT_THROWS = 10;

/** Watches an opponent's choices, and names those that it expects next, each with a weight. */
interface Predictor {
  see(choice: number): void;
  expect(): ReadonlyMap<number, number> | undefined;
}

function tally(counts: Map<number, number>, choice: number): Map<number, number> {
  return counts.set(choice, (counts.get(choice) ?? 0) + 1);
}

function commonestRecent(): Predictor {
  const recent: number[] = [];
  return {
    see(choice) {
      if (recent.push(choice) > RECENT_THROWS) recent.shift();
    },
    expect: () => recent.reduce(tally, new Map()),
  };
}

function afterLastTwo(optionCount: number): Predictor {
  const followers = new Map<number, Map<number, number>>();
  /** The last two choices as the digits of one number, where the digit 0 is "none yet". */
  const base = optionCount + 1;
  let context = 0;
  return {
    see(choice) {
      followers.set(context, tally(followers.get(context) ?? new Map(), choice));
      context = (context % base) * base + choice + 1;
    },
    expect: () => followers.get(context),
  };
}

/** Plays whatever beats the choice that the predictor expects most, or at random while it expects none. */
function counterBot({ config, seat, random }: BotContext<Rps>, predictor: Predictor): Bot<Rps> {
  return {
    move({ events }) {
      for (const event of events) {
        const choice = event.type === "throw" ? placeOf(config, at(event.moves, 1 - seat)) : undefined;
        if (choice !== undefined) predictor.see(choice);
      }
      const expected = predictor.expect();
      if (!expected?.size) return pick(random, config.options);
      const [likeliest] = pickBest(random, expected, ([, weight]) => weight);
      return at(config.options, pick(random, countersTo(config, likeliest)));
    },
  };
}

export const easy: Level<Rps> = {
  style: "chooses at random",
  create: ({ config, random }) => ({ move: () => pick(random, config.options) }),
};

export const medium: Level<Rps> = {
  style: "counters your commonest recent choice",
  create: (context) => counterBot(context, commonestRecent()),
};

export const hard: Level<Rps> = {
  style: "predicts from your last two choices",
  create: (context) => counterBot(context, afterLastTwo(context.config.options.length)),
};
