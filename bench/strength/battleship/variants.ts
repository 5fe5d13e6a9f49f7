/** The levels in the other variants, the slowest moves in the largest ones, and the time that a review takes. */
import { type Agent, builtInAgent } from "../../../src/core/agent.ts";
import { makeHeader } from "../../../src/core/header.ts";
import { at, range } from "../../../src/core/lists.ts";
import { lookBackWithSteps } from "../../../src/core/look-back.ts";
import type { Match } from "../../../src/core/match.ts";
import { playOut } from "../../../src/core/play.ts";
import { unwrap } from "../../../src/core/result.ts";
import type { RawSettings } from "../../../src/core/settings.ts";
import { battleship } from "../../../src/games/battleship/index.ts";
import { review } from "../../../src/games/battleship/review/review.ts";
import type { Battleship } from "../../../src/games/battleship/types.ts";
import { Mean } from "../../statistics.ts";
import { printTable, type Suite, withError } from "../../suite.ts";
import { configOf, cpuMs, runTrial, uniformPlacer } from "./solo-games.ts";

const GAMES = 100;
const REVIEWS = 20;
const LEVELS = Object.keys(battleship.bots);

function repeat(lengths: readonly number[], times: number): number[] {
  return lengths.flatMap((length) => range(times).map(() => length));
}

const VARIANTS: Readonly<Record<string, RawSettings>> = {
  "5×5": { size: 5 },
  "No touching": { touch: false },
  "10×10, ten ships, no touching, `sunk`": {
    size: 10,
    fleet: "4,3,3,2,2,2,1,1,1,1",
    touch: false,
    announce: "sunk",
  },
  "14×14": { size: 14 },
  Salvo: { fire: "salvo" },
  "Salvo, `sunk`": { fire: "salvo", announce: "sunk" },
};

const HEAVY: Readonly<Record<string, RawSettings>> = {
  "26×26, a ship of each length to 20, salvo": { fleet: range(20).map((less) => 20 - less), fire: "salvo" },
  "26×26, 200 ships, salvo, `sunk`": { fleet: repeat([4, 3, 2, 1], 50), fire: "salvo", announce: "sunk" },
  "26×26, 90 ships, no touching, salvo": { fleet: repeat([3, 2, 1], 30), fire: "salvo", touch: false },
  "12×12 filled with 48 ships, `sunk`": { size: 12, fleet: repeat([3], 48), announce: "sunk" },
};

function play(
  config: RawSettings,
  agents: readonly Agent<Battleship>[],
  seed: string,
): Promise<Match<Battleship>> {
  const header = unwrap(makeHeader(battleship, { config, players: agents.map(() => ({ name: "Bot" })) }));
  return playOut(battleship, header, agents, seed);
}

function agentOf(level: string): Agent<Battleship> {
  return builtInAgent(battleship, level);
}

async function winsAmongHard(seats: number, fire: string, games: number, seed: string): Promise<string> {
  const wins = new Mean();
  for (const game of range(games)) {
    const agents = range(seats).map((seat) => agentOf(seat === 0 ? "expert" : "hard"));
    const { outcome } = await play({ fire }, agents, `${seed}:${game}`);
    wins.add(outcome?.ranks[0] === 0 ? 100 : 0);
  }
  return `${withError(wins, 1)}%`;
}

/** One match with all four levels in it, and each one's slowest move. CPU time includes the compiler's threads. */
async function slowestMoves(settings: RawSettings, seed: string): Promise<string[]> {
  const slowest = LEVELS.map(() => ({ clock: 0, cpu: 0 }));
  const agents = LEVELS.map(agentOf).map(
    (agent, seat): Agent<Battleship> => ({
      start: agent.start,
      turn(message) {
        const [clock, cpu] = [performance.now(), cpuMs()];
        const move = agent.turn(message);
        const most = at(slowest, seat);
        most.clock = Math.max(most.clock, performance.now() - clock);
        most.cpu = Math.max(most.cpu, cpuMs() - cpu);
        return move;
      },
    }),
  );
  await play({ size: 26, ...settings }, agents, seed);
  return slowest.map(({ clock, cpu }) => `${clock.toFixed(0)} ms (${cpu.toFixed(0)} of CPU)`);
}

async function reviewTimes(seed: string): Promise<string[]> {
  const times: number[] = [];
  for (const game of range(REVIEWS)) {
    const level = game % 2 === 0 ? "easy" : "medium";
    const past = lookBackWithSteps(await play({}, [agentOf(level), agentOf(level)], `${seed}:${game}`), 0);
    const start = cpuMs();
    Array.from(review(past));
    times.push(cpuMs() - start);
  }
  times.sort((a, b) => a - b);
  return [times[REVIEWS / 2], times.at(-1)].map((time) => `${time?.toFixed(0)} ms`);
}

export const run: Suite = async ({ scale, seed }) => {
  const games = Math.ceil(GAMES * scale);
  const levels = LEVELS.map((level) => `\`${level}\``);
  printTable(["", "Median", "Slowest"], [["Review of a default match", ...(await reviewTimes(seed))]]);

  const slowest: string[][] = [];
  for (const [name, settings] of Object.entries(HEAVY))
    slowest.push([name, ...(await slowestMoves(settings, seed))]);
  printTable(["Slowest move, four seats", ...levels], slowest);

  const turns = Object.entries(VARIANTS).map(([name, settings]) => {
    const config = configOf(settings);
    const trial = { config, placer: uniformPlacer(config), games, seed };
    const tallies = Object.values(battleship.bots).map((level) => runTrial({ ...trial, level }));
    return [name, ...tallies.map((tally) => withError(tally.turns, 2))];
  });
  printTable(["Mean turns", ...levels], turns);

  const wins: string[][] = [];
  for (const fire of ["single", "salvo"]) {
    const row = [`\`${fire}\``];
    for (const seats of [2, 3, 4]) row.push(await winsAmongHard(seats, fire, games, seed));
    wins.push(row);
  }
  printTable(["Wins of one `expert` among `hard`", "2 seats", "3 seats", "4 seats"], wins);
};
