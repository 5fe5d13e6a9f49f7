/** A Swiss of 500 players before 500 watchers: how long a round takes to pair, and how long a move takes meanwhile. */
import { on, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { WebSocket } from "ws";
import { fetchJson } from "../../src/client/online/api.ts";
import { post } from "../../src/client/tournament/requests.ts";
import { at, range } from "../../src/core/lists.ts";
import { pick, type Random, seededRandom } from "../../src/core/random.ts";
import { unwrap } from "../../src/core/result.ts";
import { packagePath } from "../../src/node/package-files.ts";
import type { ServerMessage } from "../../src/protocol/messages.ts";
import type { TournamentMessage } from "../../src/protocol/tournaments.ts";
import { printTable, type Suite } from "../suite.ts";
import { startNode } from "./load.ts";
import { describeLatencies, serve } from "./measure.ts";

const PLAYERS = 500;
const WATCHERS = 500;
const OTHER_MATCHES = 50;
const ROUNDS = 5;
const THROWS = 5;
/** A player throws within this time of each turn. */
const THINKING_MS = 2_000;

interface Measures {
  readonly latencies: number[];
  /** When the latest match ended, and by round, the time from then until the last player heard of their next. */
  lastEnd: number;
  readonly pairingMs: number[];
}

function openSocket(url: string, path: string, token: string): WebSocket {
  const socket = new WebSocket(`${url.replace("http", "ws")}${path}/socket`, { skipUTF8Validation: true });
  return socket.on("open", () => socket.send(JSON.stringify({ type: "join", token, compact: true })));
}

function playMatch(socket: WebSocket, random: Random, measures: Measures): void {
  let sentAt = 0;
  socket.on("message", (data) => {
    const message: ServerMessage = JSON.parse(String(data));
    if (message.type === "ack") measures.latencies.push(performance.now() - sentAt);
    else if (message.type === "end") {
      measures.lastEnd = performance.now();
      socket.close();
    } else if (message.type === "turn")
      setTimeout(() => {
        sentAt = performance.now();
        socket.send(
          JSON.stringify({
            type: "move",
            step: message.step,
            move: pick(random, ["rock", "paper", "scissors"]),
          }),
        );
      }, random.int(THINKING_MS));
  });
}

/** Resolves to the player's socket at the tournament. The standings arrive on it, and are left unread. */
async function enter(url: string, path: string, name: string, measures: Measures): Promise<WebSocket> {
  const { token } = unwrap(
    await fetchJson<{ token: string }>(url, `${path}/players`, "token", { body: { name, bot: true } }),
  );
  const random = seededRandom(name);
  let current: string | undefined;
  return openSocket(url, path, token).on("message", (data: Buffer) => {
    const message: TournamentMessage | undefined = data.length < 1_000 ? JSON.parse(String(data)) : undefined;
    if (message?.type !== "entrant" || !message.match || message.match.id === current) return;
    current = message.match.id;
    measures.pairingMs[message.match.round - 1] = performance.now() - measures.lastEnd;
    playMatch(openSocket(url, `/api/matches/${current}`, token), random, measures);
  });
}

async function takeLatencies(others: Worker): Promise<number[]> {
  others.postMessage("latencies");
  return (await once(others, "message"))[0];
}

async function playSwiss(url: string, others: Worker, scale: number): Promise<void> {
  const body = { game: "rps", config: { throws: THROWS }, rounds: Math.ceil(ROUNDS * scale) };
  const { id, token } = unwrap(
    await fetchJson<{ id: string; token: string }>(url, "/api/tournaments", "id", { body }),
  );
  const path = `/api/tournaments/${id}`;
  const measures: Measures = { latencies: [], lastEnd: 0, pairingMs: [] };
  const players = await Promise.all(
    range(PLAYERS).map((index) => enter(url, path, `Player ${index}`, measures)),
  );
  const watchers = await startNode([
    packagePath("bench/server/spectators.js"),
    `${url.replace("http", "ws")}${path}/socket`,
    `${WATCHERS}`,
  ]);
  await takeLatencies(others);
  measures.lastEnd = performance.now();
  unwrap(await post({ server: url, id }, "/start", token));
  for await (const [data] of on(at(players, 0), "message")) if (data.includes('"status":"ended"')) break;
  const otherLatencies = await takeLatencies(others);
  await watchers.stop();
  for (const socket of players) socket.terminate();
  printTable(
    [`${PLAYERS} players and ${WATCHERS} watchers`, "Moves", "Median", "p99", "Slowest"],
    [
      ["The tournament's matches", ...describeLatencies(measures.latencies)],
      [`${OTHER_MATCHES} other matches`, ...describeLatencies(otherLatencies)],
    ],
  );
  console.log(
    `\nFrom a round's last result until every player has their next match: ${measures.pairingMs.map(Math.round).join(", ")} ms`,
  );
}

export const run: Suite = async ({ scale }) => {
  const folder = mkdtempSync(join(tmpdir(), "rushambo-bench-"));
  const { url, stop } = await serve(join(folder, "server.db"));
  const others = new Worker(packagePath("bench/dist/quiet-matches.js"), {
    workerData: { url, matches: OTHER_MATCHES },
  });
  try {
    await playSwiss(url, others, scale);
  } finally {
    await others.terminate();
    await stop();
    rmSync(folder, { recursive: true, force: true });
  }
};
