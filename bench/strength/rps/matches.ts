/** The Rock-Paper-Scissors opponents against sparring partners, and what the expert's moves cost. */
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
import * as partners from "./rivals.ts";

const { edge, listOfSize, spar } = partners;
const { favourite, opener, cycler, switcher, counterer, sticker, looper, fickle } = partners;
const CLASSIC = listOfSize(3);
const LONG = 1000;
/** About as long as people play. */
const SHORT = 30;
const LONGEST = 100_000;
const PAST_MATCHES = 10;

/** The mean of a measure over `count` seeds, and more of them at a larger scale. */
type Sampler = (count: number, measure: (seed: string) => number) => string;

function strength(mean: Sampler): void {
  const habits = [easy, favourite, cycler, switcher, counterer, sticker, looper, fickle];
  const rows = [...habits, medium, hard, partners.secondGuesser, partners.mindReader].map((partner) => {
    const edgeOf = (level: Level<Rps>, throws: number, matches: number): string =>
      mean(matches, (seed) => edge(spar(level, partner, { config: CLASSIC, throws, seed })));
    // A copy of the expert tells nothing of any other level.
    const basic = [medium, hard].map((level) =>
      partner === partners.mindReader ? "" : edgeOf(level, LONG, 8),
    );
    return [partner.style, ...basic, edgeOf(expert, LONG, 8), edgeOf(expert, SHORT, 60)];
  });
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
  const rows = [favourite, counterer, looper, medium].map((partner) => [
    partner.style,
    ...configs.map((config) =>
      mean(10, (seed) => edge(spar(expert, partner, { config, throws: 100, seed }))),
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
  const rows = [easy, favourite, opener, switcher, sticker, looper].map((partner) => {
    const edgeAfter = (met: Level<Rps>, matches: number): string =>
      mean(40, (seed) => {
        const bout = { config: CLASSIC, throws: SHORT, seed };
        const past = range(matches).map((index) => spar(hard, met, { ...bout, seed: `${seed}:${index}` }));
        return edge(spar(expert, partner, { ...bout, memory: [null, study(past, CLASSIC)] }));
      });
    return [
      partner.style,
      edgeAfter(partner, 0),
      edgeAfter(partner, PAST_MATCHES),
      edgeAfter(counterer, PAST_MATCHES),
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
  const match = spar(easy, easy, { config, throws, seed });
  const { events, view } = match;
  const briefing = { config, seat: 0, seats: 2, random: seededRandom(seed) };
  const resumed = cpuMs(() => expert.create(briefing).move({ view, events }));
  const bot = expert.create(briefing);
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
