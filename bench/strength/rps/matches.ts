/** The Rock-Paper-Scissors levels against scripted opponents, and the time that the expert's moves take. */
import type { Level } from "../../../src/core/game.ts";
import { range, sum } from "../../../src/core/lists.ts";
import { seededRandom } from "../../../src/core/random.ts";
import { grouped } from "../../../src/core/text.ts";
import { easy, hard, medium } from "../../../src/games/rps/bots/basic.ts";
import { expert } from "../../../src/games/rps/bots/expert.ts";
import { study } from "../../../src/games/rps/bots/study.ts";
import { review } from "../../../src/games/rps/review/review.ts";
import type { Rps } from "../../../src/games/rps/types.ts";
import { Mean } from "../../statistics.ts";
import { printTable, type Suite, withError } from "../../suite.ts";
import * as opponents from "./opponents.ts";

const { meanPayoff, listOfSize, playLevels } = opponents;
const { favourite, opener, cycler, switcher, counterer, winStayLoseShift, looper, habitChanger } = opponents;
const CLASSIC = listOfSize(3);
const LONG = 1000;
/** About as long as people play. */
const SHORT = 30;
const LONGEST = 100_000;
const PAST_MATCHES = 10;

/** The mean of a measure over `count` seeds, and more of them at a larger scale. */
type Sampler = (count: number, measure: (seed: string) => number) => string;

function strength(mean: Sampler): void {
  const habits = [easy, favourite, cycler, switcher, counterer, winStayLoseShift, looper, habitChanger];
  const rows = [...habits, medium, hard, opponents.secondGuesser, opponents.expertExploiter].map(
    (opponent) => {
      const payoffOf = (level: Level<Rps>, throws: number, matches: number): string =>
        mean(matches, (seed) => meanPayoff(playLevels(level, opponent, { config: CLASSIC, throws, seed })));
      // A copy of the expert tells nothing of any other level.
      const basic = [medium, hard].map((level) =>
        opponent === opponents.expertExploiter ? "" : payoffOf(level, LONG, 8),
      );
      return [opponent.style, ...basic, payoffOf(expert, LONG, 8), payoffOf(expert, SHORT, 60)];
    },
  );
  printTable(
    [
      "Wins less losses for each throw, against one that",
      "medium",
      "hard",
      "expert",
      `expert, first ${SHORT}`,
    ],
    rows,
  );
}

function longerLists(mean: Sampler): void {
  const configs = [listOfSize(5, "alternating"), listOfSize(15), listOfSize(1001, "alternating")];
  const rows = [favourite, counterer, looper, medium].map((opponent) => [
    opponent.style,
    ...configs.map((config) =>
      mean(10, (seed) => meanPayoff(playLevels(expert, opponent, { config, throws: 100, seed }))),
    ),
  ]);
  printTable(
    [
      "expert, first 100 throws",
      ...configs.map(({ options, rule }) => `${grouped(options.length)}, ${rule}`),
    ],
    rows,
  );
}

function learning(mean: Sampler): void {
  const rows = [easy, favourite, opener, switcher, winStayLoseShift, looper].map((opponent) => {
    const payoffAfter = (met: Level<Rps>, matches: number): string =>
      mean(40, (seed) => {
        const setup = { config: CLASSIC, throws: SHORT, seed };
        const past = range(matches).map((index) =>
          playLevels(hard, met, { ...setup, seed: `${seed}:${index}` }),
        );
        return meanPayoff(playLevels(expert, opponent, { ...setup, memory: [null, study(past, CLASSIC)] }));
      });
    return [
      opponent.style,
      payoffAfter(opponent, 0),
      payoffAfter(opponent, PAST_MATCHES),
      payoffAfter(counterer, PAST_MATCHES),
    ];
  });
  printTable(
    [`expert, ${SHORT} throws`, "A stranger", `After ${PAST_MATCHES} matches`, "After a change of habit"],
    rows,
  );
}

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The expert is shown a match between random players, which fills its tables as fast as any can. */
function cost(size: number, throws: number, seed: string): string[] {
  const config = listOfSize(size);
  const match = playLevels(easy, easy, { config, throws, seed });
  const { events, view } = match;
  const context = { config, seat: 0, seats: 2, random: seededRandom(seed) };
  const resumed = cpuMs(() => expert.create(context).move({ view, events }));
  const bot = expert.create(context);
  const times = events.map((event) => cpuMs(() => bot.move({ view, events: [event] })));
  const average = (some: readonly number[]): string => (sum(some) / some.length).toFixed(2);
  return [
    `${grouped(size)} options, ${grouped(throws)} throws`,
    average(times.slice(0, LONG)),
    average(times.slice(-LONG)),
    times.reduce((longest, time) => Math.max(longest, time)).toFixed(0),
    resumed.toFixed(0),
    cpuMs(() => [...review(match)]).toFixed(0),
  ];
}

export const run: Suite = async ({ scale, seed }) => {
  const mean: Sampler = (count, measure) => {
    const values = new Mean();
    for (const index of range(Math.ceil(count * scale))) values.add(measure(`${seed}:${index}`));
    return withError(values, 3);
  };
  strength(mean);
  longerLists(mean);
  learning(mean);
  printTable(
    [
      "CPU ms",
      "A move, first 1,000",
      "A move, last 1,000",
      "Longest move",
      "First move on resuming",
      "Review",
    ],
    [cost(3, LONGEST, seed), cost(1001, LONGEST / 10, seed)],
  );
};
