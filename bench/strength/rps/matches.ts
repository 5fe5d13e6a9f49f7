/** The Rock-Paper-Scissors expert against scripted opponents, and the time that its moves take. */
import type { Level } from "../../../src/core/game.ts";
import { range, sum } from "../../../src/core/lists.ts";
import { seededRandom } from "../../../src/core/random.ts";
import { grouped } from "../../../src/core/text.ts";
import { easy, hard } from "../../../src/games/rps/bots/basic.ts";
import { expert } from "../../../src/games/rps/bots/expert.ts";
import { study } from "../../../src/games/rps/bots/study.ts";
import { review } from "../../../src/games/rps/review/review.ts";
import type { Rps } from "../../../src/games/rps/types.ts";
import { meanOver } from "../../statistics.ts";
import { printTable, type Suite, withError } from "../../suite.ts";
import * as opponents from "./opponents.ts";

const { meanPayoff, listOfSize, playLevels } = opponents;
const { favourite, opener, cycler, switcher, counterer, winStayLoseShift, looper, habitChanger } = opponents;
const { frequencyCounter, markovPredictor, secondGuesser, expertExploiter } = opponents;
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
  const programs = [frequencyCounter, markovPredictor, secondGuesser, expertExploiter];
  const rows = [...habits, ...programs].map((opponent) => {
    const payoffOver = (throws: number, matches: number): string =>
      mean(matches, (seed) => meanPayoff(playLevels(expert, opponent, { config: CLASSIC, throws, seed })));
    return [opponent.style, payoffOver(LONG, 8), payoffOver(SHORT, 60)];
  });
  printTable(
    ["The expert's net wins per throw, against one that", `${grouped(LONG)} throws`, `First ${SHORT}`],
    rows,
  );
}

function longerLists(mean: Sampler): void {
  const configs = [listOfSize(5, "alternating"), listOfSize(15), listOfSize(1001, "alternating")];
  const rows = [favourite, counterer, looper, frequencyCounter].map((opponent) => [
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
  const mean: Sampler = (count, measure) => withError(meanOver(count * scale, seed, measure), 3);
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
