/** A server inside this process. It comes back at the same address, so that links which were sent still work. */
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Device } from "../client/device.ts";
import { readStored, writeStored } from "../client/stored.ts";
import { Refused, type Result } from "../core/result.ts";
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

/** Where this device last served a match or a tournament. */
interface Hosting {
  readonly host: string;
  readonly port: number;
  readonly link: string;
}

const LOOPBACK = "127.0.0.1";
const LAST_HOSTING = "hosting";
/** Below the ports that systems lend to outgoing connections, so it is likely to be free next time too. */
const PORTS = [20_000, 32_768] as const;
/** Before the server goes, friends get this long to fetch their records. */
const FETCHING_MS = 3_000;
const CHECK_MS = 100;

/** A device that saves nothing serves from a folder that goes when the program does. */
async function serveAt({ games, saves }: Device, host: string, port: number): Promise<Server> {
  const { startServer } = await import("../server/server.ts");
  const folder = saves ? dataFolder() : mkdtempSync(join(tmpdir(), "rushambo-"));
  if (!saves) process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const database = { file: join(folder, "hosted.db") };
  return startServer({ games, host, port, database, rateLimit: DEFAULT_RATE_LIMIT, logLevel: "silent" });
}

/** The address that goes in links: one that others can reach, if there is one. */
export function linkedUrlOf({ networkUrls, url }: Server): string {
  return networkUrls[0] ?? url;
}

/** Opens a table or a lobby. If that fails, it stops the server that was started for it. */
export function openOrStop<Opened>(server: Server | undefined, open: () => Promise<Opened>): Promise<Opened> {
  return open().catch(async (error: unknown) => {
    await server?.close();
    throw error;
  });
}

export function adviceFor({ networkUrls }: Server): string[] {
  const reach =
    networkUrls.length === 0
      ? `Only this machine can open it. For friends on your home network, host with --host ${EVERY_ADDRESS}.`
      : "Anyone on your home network can open it, if your firewall lets them.";
  const others = networkUrls.slice(1);
  const alternatives =
    others.length > 0 ? ` If they cannot, start the link with ${listOf(others, "or")}.` : "";
  return [
    reach + alternatives,
    "It is served from here: if you leave, play waits until you host or join again.",
  ];
}

/** Starts a server, on the last port if that is free. If it has the last address, it also gives the last link. */
export async function serveAsBefore(
  device: Device,
  { host = LOOPBACK, port }: Listening,
): Promise<{ server: Server; lastLink?: string }> {
  const last = await readStored<Hosting>(device, LAST_HOSTING);
  const server = await serveAt(device, host, port ?? last?.port ?? randomInt(...PORTS)).catch(
    (error: unknown) => {
      if (port === undefined && error instanceof Refused && error.code === "port")
        return serveAt(device, host, 0);
      throw error;
    },
  );
  return { server, lastLink: last?.port === server.port && last.host === host ? last.link : undefined };
}

/** Stores where a link is served from, for `serveAsBefore` and `serveAgain`. */
export async function rememberServing(
  device: Device,
  { host = LOOPBACK }: Listening,
  server: Server,
  link: string,
): Promise<void> {
  const hosting: Hosting = { host, port: server.port, link };
  for (const key of [LAST_HOSTING, `hosting:${linkedUrlOf(server)}`]) await writeStored(device, key, hosting);
}

/** If nothing answered at an address that this device used to serve, it serves it again. */
export async function serveAgain(
  device: Device,
  { server }: Address,
  answer: Result<unknown>,
): Promise<Server | undefined> {
  const hosting =
    !answer.ok && answer.code === "unreachable"
      ? await readStored<Hosting>(device, `hosting:${server}`)
      : undefined;
  return hosting && serveAt(device, hosting.host, hosting.port);
}

export async function stopServing(server: Server): Promise<void> {
  for (let waited = 0; waited < FETCHING_MS && server.socketCount() > 0; waited += CHECK_MS)
    await sleep(CHECK_MS);
  await server.close();
}
