/** Matches between two levels, with each deal played from both seats. */
import { type Agent, createBot } from "../../../src/core/agent.ts";
import type { Bot, Level } from "../../../src/core/game.ts";
import { makeHeader } from "../../../src/core/header.ts";
import { at, range } from "../../../src/core/lists.ts";
import type { Match } from "../../../src/core/match.ts";
import { playOut } from "../../../src/core/play.ts";
import { winnerOf } from "../../../src/core/protocol.ts";
import { unwrap } from "../../../src/core/result.ts";
import { goldenRush } from "../../../src/games/golden-rush/index.ts";
import type { GoldenRush, GoldenRushConfig } from "../../../src/games/golden-rush/types.ts";
import { Mean } from "../../statistics.ts";

/** Processor time, which a busy machine disturbs less than it does the clock. */
export class Stopwatch {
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

export function agentFor(
  level: Level<GoldenRush>,
  stopwatch: Stopwatch = new Stopwatch(),
): Agent<GoldenRush> {
  let bot: Bot<GoldenRush>;
  return {
    start(message) {
      bot = createBot(level, message);
    },
    turn: (message) => stopwatch.time(() => bot.move(message)),
  };
}

export function play(
  config: object,
  agents: readonly Agent<GoldenRush>[],
  seed: string,
): Promise<Match<GoldenRush>> {
  const header = unwrap(makeHeader(goldenRush, { config, players: [{ name: "A" }, { name: "B" }] }));
  return playOut(goldenRush, header, agents, seed);
}

/** How the first level did. A deal's two matches are one sample, since they share their luck. */
export interface Duel {
  /** Percentages. A drawn match counts half. */
  readonly points: Mean;
  readonly matches: Mean;
  readonly stopwatch: Stopwatch;
  readonly rounds: number;
  /** The rounds that ended because nothing was being collected. */
  readonly calledOff: number;
}

export async function duel(
  levels: readonly [Level<GoldenRush>, Level<GoldenRush>],
  { size, mirror }: GoldenRushConfig,
  deals: number,
  seed: string,
): Promise<Duel> {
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
  return { points, matches, stopwatch, rounds, calledOff };
}
