/** What an outside bot's move costs, beside a bare round trip of the same messages to the same program. */
import { spawn } from "node:child_process";
import { parseBotSpec } from "../../src/agents/bot-spec.ts";
import { shellWord } from "../../src/agents/command-line.ts";
import { TimedAgent } from "../../src/arena/play/timed-agent.ts";
import { type Agent, builtInAgent } from "../../src/core/agent.ts";
import type { Game } from "../../src/core/game.ts";
import { range } from "../../src/core/lists.ts";
import { playOut } from "../../src/core/play.ts";
import type { SeatMessage } from "../../src/core/protocol.ts";
import { unwrap } from "../../src/core/result.ts";
import { games } from "../../src/games/index.ts";
import { median } from "../statistics.ts";
import { printTable, type Suite } from "../suite.ts";
import { arenaHeader } from "./shared.ts";

const TARGET = 2;
const TIME_MS = 60_000;
const MOVES_IN_ROUND = 1000;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 40;

/** It parses every message, and thinks as little as it can. Only a fleet comes with no `legal`. */
const IDLE_BOT = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { type, step, legal } = JSON.parse(line);
  const fleet = "carrier a1-e1, battleship a3-d3, cruiser a5-c5, submarine a7-c7, destroyer g8-h8";
  if (type === "turn") process.stdout.write((legal ? legal[(step * step) % 97 % legal.length] : fleet) + "\\n");
});`;

/** Records the messages that an agent is sent, so that the bare pipe can be sent the same. */
function recording(agent: Agent, sent: SeatMessage[]): Agent {
  const record = <Message extends SeatMessage>(message: Message): Message => {
    sent.push(message);
    return message;
  };
  return {
    start: (message) => agent.start(record(message)),
    turn: (message) => agent.turn(record(message)),
    end: (message) => agent.end?.(record(message)),
  };
}

function openBarePipe(): { send(messages: readonly SeatMessage[]): Promise<void>; close(): void } {
  const { stdin, stdout } = spawn(process.execPath, ["-e", IDLE_BOT]);
  let onReply: (reply: string) => void = () => {};
  stdout.on("data", (chunk: Buffer) => onReply(chunk.toString()));
  const reply = (): Promise<string> =>
    new Promise((resolve) => {
      onReply = resolve;
    });
  return {
    async send(messages) {
      for (const message of messages) {
        stdin.write(`${JSON.stringify(message)}\n`);
        if (message.type === "turn") await reply();
      }
    },
    close: () => stdin.end(),
  };
}

async function elapsedMs(work: () => Promise<void>): Promise<number> {
  const begun = performance.now();
  await work();
  return performance.now() - begun;
}

/** Microseconds a move in each round. The arena's include the referee's work and the move of `easy`. */
async function measure(game: Game, seed: string, rounds: number): Promise<{ arena: number; bare: number }[]> {
  const header = arenaHeader(game);
  const { config } = header;
  const spec = unwrap(parseBotSpec(game, `${shellWord(process.execPath)} -e ${shellWord(IDLE_BOT)}`));
  const bot = new TimedAgent(game, { ...spec, number: 1 }, { timeMs: TIME_MS });
  const pipe = openBarePipe();
  const costs = [];
  for (const round of range(WARM_UP_ROUNDS + rounds)) {
    const sent: SeatMessage[] = [];
    const agents = [recording(bot, sent), builtInAgent(game, "easy")];
    const arenaMs = await elapsedMs(async () => {
      while (sent.length < MOVES_IN_ROUND) {
        const { outcome } = await playOut(game, header, agents, `${seed} ${round} ${sent.length}`);
        if (outcome?.reason !== "rules") throw new Error(`A match ended by ${outcome?.reason}.`);
      }
    });
    const messages = sent.map((message) =>
      message.type === "turn"
        ? { ...message, timeMs: TIME_MS, legal: game.rules.legal({ config, seat: 0, view: message.view }) }
        : message,
    );
    const bareMs = await elapsedMs(() => pipe.send(messages));
    const moves = messages.filter(({ type }) => type === "turn").length;
    costs.push({ arena: (1000 * arenaMs) / moves, bare: (1000 * bareMs) / moves });
  }
  pipe.close();
  await bot.close();
  return costs.slice(WARM_UP_ROUNDS);
}

export const run: Suite = async ({ scale, seed }) => {
  const rows = [];
  for (const game of games) {
    const costs = await measure(game, seed, Math.ceil(ROUNDS * scale));
    rows.push([
      game.title,
      median(costs.map(({ arena }) => arena)).toFixed(1),
      median(costs.map(({ bare }) => bare)).toFixed(1),
      median(costs.map(({ arena, bare }) => arena / bare)).toFixed(2),
      `at most ${TARGET}`,
    ]);
  }
  printTable(["Game", "Outside bot's move (µs)", "Bare round trip (µs)", "Ratio", "Target"], rows);
};
