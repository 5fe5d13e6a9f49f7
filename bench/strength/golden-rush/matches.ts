/** Golden Rush: the strength of each level, the expert's time for a step, and the time of a review. */
import { type Agent, createBot } from "../../../src/core/agent.ts";
import type { Bot, Level } from "../../../src/core/game.ts";
import { makeHeader } from "../../../src/core/header.ts";
import { at, range } from "../../../src/core/lists.ts";
import type { Match } from "../../../src/core/match.ts";
import { playOut } from "../../../src/core/play.ts";
import { winnerOf } from "../../../src/core/protocol.ts";
import { lookBack } from "../../../src/core/replay.ts";
import { unwrap } from "../../../src/core/result.ts";
import { easy, hard, medium } from "../../../src/games/golden-rush/bots/basic.ts";
import { expert } from "../../../src/games/golden-rush/bots/expert.ts";
import { goldenRush } from "../../../src/games/golden-rush/index.ts";
import { review } from "../../../src/games/golden-rush/review/review.ts";
import type { GoldenRush } from "../../../src/games/golden-rush/types.ts";
import { Mean } from "../../statistics.ts";
import { printTable, type Suite, withError } from "../../suite.ts";
import { clumsyWalker, searcher, steadyWalker, walker } from "./opponents.ts";

interface Pairing {
  readonly levels: readonly [Level<GoldenRush>, Level<GoldenRush>];
  /** By board size: the deals to play, each from both seats. */
  readonly deals: Readonly<Record<number, number>>;
  readonly mirror?: boolean;
}

const PAIRINGS: readonly Pairing[] = [
  { levels: [expert, walker], deals: { 5: 250, 10: 75, 25: 6 } },
  { levels: [expert, walker], deals: { 10: 10 }, mirror: true },
  { levels: [expert, steadyWalker], deals: { 5: 50, 10: 10, 25: 2 } },
  { levels: [expert, clumsyWalker], deals: { 10: 10 } },
  { levels: [expert, searcher], deals: { 5: 20, 10: 10, 25: 2 } },
  { levels: [expert, hard], deals: { 5: 50, 10: 10, 25: 2 } },
  { levels: [expert, easy], deals: { 5: 20, 10: 10, 25: 2 } },
  { levels: [hard, medium], deals: { 5: 250, 10: 100, 25: 5 } },
  { levels: [medium, easy], deals: { 5: 250, 10: 100, 25: 5 } },
];
const REVIEWS = 5;

function nameOf(level: Level<GoldenRush>): string {
  return Object.entries(goldenRush.bots).find(([, each]) => each === level)?.[0] ?? level.style;
}

/** Processor time, which a busy machine disturbs less than it does the clock. */
class Stopwatch {
  readonly milliseconds = new Mean();
  longest = 0;

  time<Value>(work: () => Value): Value {
    const before = process.cpuUsage();
    const value = work();
    const { user, system } = process.cpuUsage(before);
    this.milliseconds.add((user + system) / 1000);
    this.longest = Math.max(this.longest, (user + system) / 1000);
    return value;
  }
}

function agentFor(level: Level<GoldenRush>, stopwatch: Stopwatch = new Stopwatch()): Agent<GoldenRush> {
  let bot: Bot<GoldenRush>;
  return {
    start(message) {
      bot = createBot(level, message);
    },
    turn: (message) => stopwatch.time(() => bot.move(message)),
  };
}

function play(
  config: object,
  agents: readonly Agent<GoldenRush>[],
  seed: string,
): Promise<Match<GoldenRush>> {
  const header = unwrap(makeHeader(goldenRush, { config, players: [{ name: "A" }, { name: "B" }] }));
  return playOut(goldenRush, header, agents, seed);
}

/** One row of the table. A deal's two matches are one sample, since they share their luck. */
async function measure(
  { levels, mirror = false }: Pairing,
  size: number,
  deals: number,
  seed: string,
): Promise<string[]> {
  const [points, matches, stopwatch] = [new Mean(), new Mean(), new Stopwatch()];
  const agents = [agentFor(levels[0], stopwatch), agentFor(levels[1])];
  let [rounds, calledOff] = [0, 0];
  for (const deal of range(deals)) {
    let [share, wins] = [0, 0];
    for (const seat of [0, 1]) {
      const match = await play(
        { size, mirror },
        seat === 0 ? agents : agents.toReversed(),
        `${seed} ${size} ${deal}`,
      );
      const { players, round } = match.view(null);
      const winner = match.outcome && winnerOf(match.outcome);
      share += at(players, seat).total / (at(players, 0).total + at(players, 1).total);
      wins += winner === undefined ? 0.5 : Number(winner === seat);
      rounds += round;
      calledOff += match.events.filter(
        (event) => event.type === "roundEnd" && event.resources.length > 0,
      ).length;
    }
    points.add(50 * share);
    matches.add(50 * wins);
  }
  return [
    ...levels.map(nameOf),
    goldenRush.wording.variant({ size, mirror }),
    `${2 * deals}`,
    withError(points, 1),
    withError(matches, 1),
    `${calledOff} of ${rounds}`,
    stopwatch.milliseconds.value.toFixed(2),
    stopwatch.longest.toFixed(0),
  ];
}

/** A clumsy player's matches against the expert, as a stand-in for a person's. */
async function timeReviews(size: number, count: number, seed: string): Promise<(string | number)[]> {
  const [whole, slices] = [new Stopwatch(), new Stopwatch()];
  for (const index of range(count)) {
    const match = await play({ size }, [agentFor(clumsyWalker), agentFor(expert)], `${seed} review ${index}`);
    const reviewing = review(lookBack(match, 0));
    whole.time(() => {
      while (!slices.time(() => reviewing.next()).done);
    });
  }
  return [
    `${size}x${size}`,
    count,
    withError(whole.milliseconds, 0),
    whole.longest.toFixed(0),
    slices.longest.toFixed(0),
  ];
}

export const run: Suite = async ({ scale, seed }) => {
  const scaled = (count: number): number => Math.ceil(count * scale);
  const rows: string[][] = [];
  for (const pairing of PAIRINGS) {
    for (const [size, deals] of Object.entries(pairing.deals)) {
      rows.push(await measure(pairing, Number(size), scaled(deals), seed));
    }
  }
  printTable(
    [
      "Level",
      "Against",
      "Board",
      "Matches",
      "% of points",
      "% of matches",
      "Idle rounds",
      "ms a step",
      "Longest",
    ],
    rows,
  );
  printTable(
    ["Review", "Matches", "Mean ms", "Longest", "Longest without progress"],
    [await timeReviews(10, scaled(REVIEWS), seed), await timeReviews(25, scaled(1), seed)],
  );
};
