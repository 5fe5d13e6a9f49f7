/** The server that a terminal plays on. If it is the terminal's own, it restarts at the same address, so that links still work. */
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Device } from "../client/device.ts";
import { hasServer } from "../client/online/probe.ts";
import { readStored, writeStored } from "../client/stored.ts";
import { Refused, type Result, unwrap } from "../core/result.ts";
import { listOf } from "../core/text.ts";
import { dataFolder } from "../node/data-folder.ts";
import { type Address, EVERY_ADDRESS } from "../protocol/link.ts";
import { DEFAULT_RATE_LIMIT } from "../server/limits.ts";
import type { Server } from "../server/server.ts";

export interface Listening {
  /** Where it listens: `EVERY_ADDRESS` opens it to the home network. By default, this machine only. */
  readonly host?: string;
  /** By default, the one that it had last time. */
  readonly port?: number;
}

export interface Where extends Listening {
  /** The server to use. Without one, this process runs its own. */
  readonly server?: string;
}

/** The optional members are present only if this process runs the server. */
export interface ServerInUse {
  /** The address that goes in links. */
  readonly url: string;
  /** Sentences to show with a link: who can reach it, and how to let more in. */
  readonly advice: readonly string[];
  /** The last link that was served at this address. */
  readonly lastLink?: string;
  /** Stores where a link is served from, so that the server can be started there again. */
  remember?(link: string): Promise<void>;
  stop?(): Promise<void>;
}

/** Where this device last served a match or a tournament. */
interface Hosting {
  readonly host: string;
  readonly port: number;
  readonly link: string;
}

const LOOPBACK = "127.0.0.1";
const LAST_HOSTING = "hosting";
/** These are below the ports that systems use for outgoing connections, so a port is likely to be free next time too. */
const PORTS = [20_000, 32_768] as const;
/** Before the server stops, friends get this long to fetch their records. */
const FETCHING_MS = 3_000;
const CHECK_MS = 100;

/** Starts a server. On a device that saves nothing, its database is deleted when the program ends. */
async function serveAt(device: Device, host: string, port: number, last?: Hosting): Promise<ServerInUse> {
  const { games, saves } = device;
  const { startServer } = await import("../server/server.ts");
  const folder = saves ? dataFolder() : mkdtempSync(join(tmpdir(), "rushambo-"));
  if (!saves) process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const database = { file: join(folder, "hosted.db") };
  const server = await startServer({
    games,
    host,
    port,
    database,
    rateLimit: DEFAULT_RATE_LIMIT,
    logLevel: "silent",
  });
  const url = server.networkUrls[0] ?? server.url;
  return {
    url,
    advice: adviceFor(server),
    lastLink: last?.port === server.port && last.host === host ? last.link : undefined,
    async remember(link) {
      const hosting: Hosting = { host, port: server.port, link };
      for (const key of [LAST_HOSTING, `hosting:${url}`]) await writeStored(device, key, hosting);
    },
    async stop() {
      for (let waited = 0; waited < FETCHING_MS && server.socketCount() > 0; waited += CHECK_MS)
        await sleep(CHECK_MS);
      await server.close();
    },
  };
}

function adviceFor({ networkUrls: [linked, ...others] }: Server): string[] {
  const reach = linked
    ? "Anyone on your home network can open it, if your firewall lets them."
    : `Only this machine can open it. For friends on your home network, host with --host ${EVERY_ADDRESS}.`;
  const alternatives =
    others.length > 0 ? ` If they cannot, start the link with ${listOf(others, "or")}.` : "";
  return [
    reach + alternatives,
    "It is served from here: if you leave, play waits until you host or join again.",
  ];
}

/** Returns the server that was named, or else starts one, on the last port if that is free. */
export async function serverToHost(
  device: Device,
  { server, host = LOOPBACK, port }: Where,
): Promise<ServerInUse> {
  if (server !== undefined) return { url: server, advice: [] };
  const last = await readStored<Hosting>(device, LAST_HOSTING);
  return serveAt(device, host, port ?? last?.port ?? randomInt(...PORTS), last).catch((error: unknown) => {
    if (port === undefined && error instanceof Refused && error.code === "port")
      return serveAt(device, host, 0);
    throw error;
  });
}

/** Returns a link's server. If this device used to run it and it does not answer, it starts it again. */
export async function serverToJoin(device: Device, { server: url }: Address): Promise<ServerInUse> {
  const hosting = await readStored<Hosting>(device, `hosting:${url}`);
  return hosting && !(await hasServer(url))
    ? serveAt(device, hosting.host, hosting.port)
    : { url, advice: [] };
}

/** Opens a table or a lobby. If that fails, it stops the server that was started for it, and throws. */
export async function openOrStop<Opened>(
  server: ServerInUse,
  open: () => Promise<Result<Opened>>,
): Promise<Opened> {
  try {
    return unwrap(await open());
  } catch (error) {
    await server.stop?.();
    throw error;
  }
}
