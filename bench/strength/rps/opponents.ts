/** Scripted opponents for the Rock-Paper-Scissors expert, used by its benchmark and its tests. */
import type { Bot, Level, PastMatch } from "../../../src/core/game.ts";
import { at, range, sum } from "../../../src/core/lists.ts";
import { pickBest, type Random, seededRandom } from "../../../src/core/random.ts";
import { unwrap } from "../../../src/core/result.ts";
import { expert } from "../../../src/games/rps/bots/expert.ts";
import { optionAt, payoff, type Throw, throwsOf, wrap } from "../../../src/games/rps/circle.ts";
import { beats } from "../../../src/games/rps/options.ts";
import { rules } from "../../../src/games/rps/rules.ts";
import type { Rps, RpsConfig, Rule, ThrowEvent } from "../../../src/games/rps/types.ts";

/** Names the next position, or none to choose at random. Steps past the end of the circle wrap round. */
type Habit = (throws: readonly Throw[]) => number | undefined;
type HabitMaker = (size: number, random: Random) => Habit;

/** A player who follows a habit on this share of throws, and otherwise chooses at random. */
export function player(style: string, share: number, habitOf: HabitMaker): Level<Rps> {
  return {
    style,
    create({ config, seat, random }) {
      const size = config.options.length;
      const habit = habitOf(size, random);
      const throws: Throw[] = [];
      return {
        move({ events }) {
          for (const played of throwsOf(config, events, seat)) throws.push(played);
          const position = habit(throws);
          const follows = position !== undefined && random.float() < share;
          return optionAt(config, follows ? wrap(position, size) : random.int(size));
        },
      };
    },
  };
}

function afterLast(respond: (last: Throw, size: number, random: Random) => number | undefined): HabitMaker {
  return (size, random) => (throws) => {
    const last = throws.at(-1);
    return last && respond(last, size, random);
  };
}

export const favourite = player("has a favourite, 50%", 0.5, () => () => 1);
export const opener = player("always opens the same way", 1, () => (throws) => [2, 2, 0][throws.length]);
export const cycler = player("cycles", 1, () => (throws) => throws.length);
export const switcher = player(
  "never repeats",
  1,
  afterLast(({ mine }, size, random) => mine + 1 + random.int(size - 1)),
);
export const counterer = player(
  "beats the last choice, 70%",
  0.7,
  afterLast(({ theirs }) => theirs + 1),
);
export const winStayLoseShift = player(
  "stays on a win, else shifts, 70%",
  0.7,
  afterLast(({ mine, theirs }, size) => (payoff(size, mine, theirs) > 0 ? mine : mine + 1)),
);

export const gambler = player("chooses what is overdue, 70%", 0.7, (size, random) => (throws) => {
  return pickBest(random, range(size), (position) => -throws.findLastIndex(({ mine }) => mine === position));
});

export const frequencyCounter = player(
  "counters your commonest recent choice",
  1,
  (_, random) => (throws) => {
    const recent = throws.slice(-10).map(({ theirs }) => theirs);
    const countOf = (choice: number): number => recent.filter((other) => other === choice).length;
    return recent.length > 0 ? pickBest(random, recent, countOf) + 1 : undefined;
  },
);

export const markovPredictor = player("predicts from your last two choices", 1, (size, random) => {
  const followers = new Map<string, number[]>();
  const countsAfter = (before: readonly Throw[]): number[] => {
    const context = before.map(({ theirs }) => theirs).join();
    const counts = followers.get(context) ?? range(size).fill(0);
    followers.set(context, counts);
    return counts;
  };
  return (throws) => {
    const last = throws.at(-1);
    if (last) {
      const counts = countsAfter(throws.slice(-3, -1));
      counts[last.theirs] = at(counts, last.theirs) + 1;
    }
    const counts = countsAfter(throws.slice(-2));
    return pickBest(random, range(size), (position) => at(counts, position)) + 1;
  };
});

const LOOP = [0, 0, 2, 1, 0, 1, 2];
export const looper = player("loops through seven choices, 80%", 0.8, (size) => (throws) => {
  return at(LOOP, throws.length % LOOP.length) * Math.floor(size / 3);
});

const THROWS_PER_HABIT = 50;
export const habitChanger = player(
  `changes habit every ${THROWS_PER_HABIT} throws, 80%`,
  0.8,
  (size, random) => {
    let from: keyof Throw = "mine";
    let step = 0;
    return (throws) => {
      if (throws.length % THROWS_PER_HABIT === 0) {
        from = random.int(2) === 0 ? "mine" : "theirs";
        step = random.int(size);
      }
      return (throws.at(-1)?.[from] ?? 0) + step;
    };
  },
);

const SCORE_DECAY = 0.95;
/** A meta-strategy: it scores order 1 to 3 predictors of each player at three offsets, and plays the best. */
export const secondGuesser = player("second-guesses", 1, (size, random) => {
  const sides = ["mine", "theirs"] as const;
  const tactics = [1, 2, 3].flatMap((order) =>
    sides.flatMap((side) =>
      range(3).map((offset) => ({
        order,
        side,
        offset,
        successors: new Map<string, number>(),
        context: "",
        move: 0,
        score: 0,
      })),
    ),
  );
  return (throws) => {
    const last = throws.at(-1);
    if (!last) return undefined;
    for (const tactic of tactics) {
      tactic.score = tactic.score * SCORE_DECAY + payoff(size, tactic.move, last.theirs);
      tactic.successors.set(tactic.context, last[tactic.side]);
      tactic.context = throws
        .slice(-tactic.order)
        .map((played) => played[tactic.side])
        .join();
      tactic.move = (tactic.successors.get(tactic.context) ?? random.int(size)) + tactic.offset;
    }
    return pickBest(random, tactics, ({ score }) => score).move;
  };
});

/** The worst case: it runs the expert's own code from the expert's seat, and lacks only its random numbers. */
export const expertExploiter: Level<Rps> = {
  style: "runs a copy of the expert",
  create(context) {
    const { config, seat } = context;
    const copy = expert.create({ ...context, seat: 1 - seat });
    return {
      move(turn) {
        const expected = config.options.indexOf(copy.move(turn));
        return config.options.find((_, place) => beats(config, place, expected)) as string;
      },
    };
  },
};

/** An endless match whose options are numbers. */
export function listOfSize(size: number, rule: Rule = "half"): RpsConfig {
  return { options: range(size).map(String), rule, throws: null, firstTo: null };
}

export interface MatchSetup {
  readonly config: RpsConfig;
  readonly throws: number;
  readonly seed: string;
  readonly memory?: readonly unknown[];
}

/** Plays two levels against each other, and returns the match as the second one's seat saw it. */
export function playLevels(
  first: Level<Rps>,
  second: Level<Rps>,
  { config, throws, seed, memory }: MatchSetup,
): PastMatch<Rps> {
  const bots: Bot<Rps>[] = [first, second].map((level, seat) =>
    level.create({ config, seat, seats: 2, memory, random: seededRandom(`${seed}:${seat}`) }),
  );
  const events: ThrowEvent[] = [];
  let state = rules.start(config, 2);
  while (events.length < throws) {
    const turn = { view: state, events: events.slice(-1) };
    const moves = bots.map((bot, seat) => ({
      seat,
      move: unwrap(rules.parse({ config, seat, view: state }, bot.move(turn))),
    }));
    const played = rules.apply(state, moves);
    state = played.state;
    events.push(...played.events);
  }
  const players = [first, second].map(({ style }) => ({ name: style }));
  return { config, players, seat: 1, view: rules.view(state, 1), events, outcome: undefined };
}

/** The first player's wins less its losses, for each throw. */
export function meanPayoff({ events }: Pick<PastMatch<Rps>, "events">): number {
  return sum(events.map(({ winner }) => (winner === null ? 0 : 1 - 2 * winner))) / events.length;
}
