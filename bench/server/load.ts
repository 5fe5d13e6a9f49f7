/** Servers on loopback, and players to keep them busy. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebSocket } from "ws";
import { fetchJson } from "../../src/client/online/api.ts";
import { builtInAgent } from "../../src/core/agent.ts";
import type { Game } from "../../src/core/game.ts";
import { at, range, sum } from "../../src/core/lists.ts";
import { unwrap } from "../../src/core/result.ts";
import { type ServerMessage, viewAfter } from "../../src/protocol/messages.ts";

interface Server {
  readonly url: string;
}

export interface Node extends Server {
  stop(): Promise<unknown>;
}

/** Players that have been set going. */
export interface Load {
  /** Moves acknowledged so far. */
  moves: number;
  /** For each of them, in a paced load: the time from when it was due to its `ack`. */
  latencies: number[];
  stop(): void;
}

const SETTING_UP_AT_ONCE = 50;
const PACE_MS = 1_000;

export async function startNode(args: readonly string[]): Promise<Node> {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const kill = (): boolean => child.kill("SIGKILL");
  process.on("exit", kill);
  const exited = once(child, "exit").then(() => void process.off("exit", kill));
  const [line] = (await Promise.race([once(child.stdout, "data"), exited])) ?? [];
  const url = /(http|ws):\S+/.exec(String(line))?.[0];
  if (!url) throw new Error("The server did not start.");
  return { url, stop: () => (kill() ? exited : Promise.resolve()) };
}

/** One figure from each node's `/metrics`. */
export function metricOf(nodes: readonly Node[], name: string): Promise<number[]> {
  const read = async ({ url }: Node): Promise<number> =>
    Number(new RegExp(`^${name} (\\S+)`, "m").exec(await (await fetch(`${url}/metrics`)).text())?.[1]);
  return Promise.all(nodes.map(read));
}

export async function cpuSecondsOf(nodes: readonly Node[]): Promise<number> {
  return sum(await metricOf(nodes, "process_cpu_seconds_total"));
}

async function connect({ url }: Server, id: string): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/matches/${id}/socket`);
  await once(socket, "open");
  return socket;
}

/** With two nodes, each match has one player on each. */
async function seatAt(nodes: readonly Server[], id: string, seat: number, token: string): Promise<WebSocket> {
  const socket = await connect(at(nodes, seat % nodes.length), id);
  socket.send(JSON.stringify({ type: "join", token, compact: true }));
  return socket;
}

/** Opens two-seat matches. `sit` gets each socket before its first message. */
async function openMatches(
  nodes: readonly Server[],
  terms: object,
  count: number,
  sit: (socket: WebSocket, match: number, seat: number) => void,
): Promise<void> {
  const { url } = at(nodes, 0);
  async function open(match: number): Promise<void> {
    const { id } = unwrap(await fetchJson<{ id: string }>(url, "/api/matches", "id", { body: terms }));
    for (const seat of range(2)) {
      const player = { name: `Player ${seat}` };
      const { token } = unwrap(
        await fetchJson<{ token: string }>(url, `/api/matches/${id}/seats`, "token", { body: player }),
      );
      sit(await seatAt(nodes, id, seat, token), match, seat);
    }
  }
  for (let first = 0; first < count; first += SETTING_UP_AT_ONCE)
    await Promise.all(range(Math.min(SETTING_UP_AT_ONCE, count - first)).map((index) => open(first + index)));
}

function loadOn(sockets: Iterable<WebSocket>, timers: readonly NodeJS.Timeout[] = []): Load {
  return {
    moves: 0,
    latencies: [],
    stop() {
      for (const timer of timers) clearTimeout(timer);
      for (const socket of sockets) socket.removeAllListeners("message").terminate();
    },
  };
}

/** A refused move would make the figures meaningless. */
function read(data: unknown): ServerMessage {
  const message: ServerMessage = JSON.parse(String(data));
  if (message.type === "error") throw new Error(`The server refused a move: ${message.message}`);
  return message;
}

/** The same traffic as a duel of hands: each player moves again as soon as the other's move arrives. */
export async function relayFlatOut(node: Node, matches: number): Promise<Load> {
  const sockets = await Promise.all(range(2 * matches).map((index) => connect(node, `${index >> 1}`)));
  const load = loadOn(sockets);
  for (const socket of sockets) {
    const move = (step: number): void => socket.send(JSON.stringify({ type: "move", step, move: "rock" }));
    socket.on("message", (data) => {
      load.moves++;
      move(JSON.parse(String(data)).step + 1);
    });
    move(0);
  }
  return load;
}

/** Easy bots answer each turn at once, and go on to a rematch at each end. Each match first waits for `onOpen`. */
export async function playFlatOut(
  nodes: readonly Node[],
  game: Game,
  config: object,
  matches: number,
  onOpen?: (socketUrl: string) => Promise<void>,
): Promise<Load> {
  const sockets = new Set<WebSocket>();
  const load = loadOn(sockets);
  function sit(socket: WebSocket, match: number, seat: number): void {
    const bot = builtInAgent(game, "easy");
    let unseen: { type: string }[] = [];
    let view: unknown;
    const opened = seat === 0 ? onOpen?.(socket.url) : undefined;
    sockets.add(socket);
    socket.on("message", async (data) => {
      const message = read(data);
      if ("events" in message) view = viewAfter(view, message);
      if (message.type === "ack") load.moves++;
      else if (message.type === "start") bot.start(message);
      else if (message.type === "update") unseen = [...unseen, ...message.events];
      else if (message.type === "end") socket.send('{"type":"rematch"}');
      else if (message.type === "turn") {
        const move = bot.turn({ ...message, view, events: [...unseen.splice(0), ...message.events] });
        if (opened) await opened;
        socket.send(JSON.stringify({ type: "move", step: message.step, move }));
      } else if (message.type === "rematch" && message.id && message.token && sockets.delete(socket)) {
        socket.close();
        // The load may be stopped, and its server with it, while this is on its way.
        await seatAt(nodes, message.id, seat, message.token).then(
          (next) =>
            sit(
              next.on("error", () => {}),
              match,
              seat,
            ),
          () => {},
        );
      }
    });
  }
  await openMatches(nodes, { game: game.id, config }, matches, sit);
  return load;
}

/**
 * Each match is due one throw's move a second, from its seats in turn. A move waits for the last one's `ack`, and that
 * wait counts in its latency.
 */
export async function playPaced(nodes: readonly Server[], terms: object, matches: number): Promise<Load> {
  const sockets: WebSocket[] = [];
  const timers: NodeJS.Timeout[] = [];
  const progress = range(matches).map(() => ({ answered: 0, dueAt: [] as number[] }));
  const load = loadOn(sockets, timers);
  function send(match: number): void {
    const { answered } = at(progress, match);
    const move = { type: "move", step: answered >> 1, move: "rock" };
    at(sockets, 2 * match + (answered % 2)).send(JSON.stringify(move));
  }
  await openMatches(nodes, terms, matches, (socket, match, seat) => {
    const own = at(progress, match);
    sockets[2 * match + seat] = socket.on("message", (data) => {
      if (read(data).type !== "ack") return;
      load.moves++;
      own.answered++;
      load.latencies.push(performance.now() - (own.dueAt.shift() as number));
      if (own.dueAt.length > 0) send(match);
    });
  });
  for (const [match, { dueAt }] of progress.entries()) {
    const move = (): void => {
      if (dueAt.push(performance.now()) === 1) send(match);
    };
    timers.push(setTimeout(() => timers.push(setInterval(move, PACE_MS)), (match / matches) * PACE_MS));
  }
  return load;
}
