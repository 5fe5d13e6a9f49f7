/**
 * Online play from a terminal, plain or full-screen. It adds to `client/online/join.ts` what only Node
 * has: a WebSocket class, and a server of one's own. Import it with `import()`, only when it is needed.
 */

import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type ClientOptions, WebSocket } from "ws";
import type { Device } from "../client/device.ts";
import { findInvitation, type Invitation } from "../client/online/invitation.ts";
import { hostMatch, type JoinOptions, joinMatch } from "../client/online/join.ts";
import { keptSeats } from "../client/online/kept-seats.ts";
import type { RemoteTable } from "../client/online/remote-table.ts";
import type { Frame } from "../client/table.ts";
import { Refused, unwrap } from "../core/result.ts";
import { listOf } from "../core/text.ts";
import { dataFolder } from "../node/data-folder.ts";
import { codeOf } from "../node/files.ts";
import { formatLink, parseLink } from "../protocol/link.ts";
import { type Proposal, termsOf } from "../protocol/terms.ts";
import { DEFAULT_RATE_LIMIT } from "../server/limits.ts";
import type { Server } from "../server/server.ts";

/** A seat at an online match, and the server that this process runs for it, if it runs one. */
export interface Session {
  readonly table: RemoteTable;
  /** Sentences to show with the link: who can reach it, and how to let more in. None for another's server. */
  readonly advice: readonly string[];
  /** Call it last, after closing the table or its latest rematch. It stops a server of one's own. */
  leave(): Promise<void>;
}

export interface HostOptions {
  readonly name?: string;
  /** The server to use. Without one, this process serves the match. */
  readonly server?: string;
  /** Where it then listens: `EVERY_ADDRESS` opens it to the home network. By default, this machine only. */
  readonly host?: string;
  /** By default, the one that it had last time. */
  readonly port?: number;
  /** Opens a new match, even if the last one that it served on these terms is unfinished. */
  readonly isNew?: boolean;
}

/** Where this device served a match. */
interface Hosting {
  readonly host: string;
  readonly port: number;
  readonly link: string;
}

export const EVERY_ADDRESS = "0.0.0.0";
const LOOPBACK = "127.0.0.1";
const LAST_HOSTING = "hosting";
/** Below the ports that systems lend to outgoing connections, so it is likely to be free next time too. */
const PORTS = [20_000, 32_768] as const;
/** Before the server goes, friends get this long to reconnect and hear the end, and to fetch the record. */
const LINGER_MS = { reconnecting: 5_000, fetching: 3_000 };
const CHECK_MS = 100;

/** `ws` would wait 30 seconds for a silent server to answer a close, and the program could not end until then. */
class QuickClosingSocket extends WebSocket {
  constructor(url: string) {
    super(url, { closeTimeout: 500 } as ClientOptions);
  }
}

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function joinOptionsFor(who: Pick<JoinOptions, "name" | "bot" | "watch">): JoinOptions {
  return { ...who, WebSocket: QuickClosingSocket, processes: { self: process.pid, isRunning } };
}

function readHosting({ store }: Device, key: string): Promise<Hosting | undefined> {
  return store.read(key).catch(() => undefined) as Promise<Hosting | undefined>;
}

function keyOf(link: string): string {
  return `hosting:${unwrap(parseLink(link)).server}`;
}

/** A device that saves nothing serves from a folder that goes when the program does. */
async function serveAt({ saves }: Device, host: string, port: number): Promise<Server> {
  const { startServer } = await import("../server/server.ts");
  const folder = saves ? dataFolder() : mkdtempSync(join(tmpdir(), "rushambo-"));
  if (!saves) process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const database = { file: join(folder, "hosted.db") };
  return startServer({ host, port, database, rateLimit: DEFAULT_RATE_LIMIT, logLevel: "silent" });
}

function adviceFor({ networkUrls }: Server): string[] {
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

async function waitUntil(isOver: () => boolean, mostMs: number): Promise<void> {
  for (let waited = 0; waited < mostMs && !isOver(); waited += CHECK_MS) await sleep(CHECK_MS);
}

/** Seats a table at a server of one's own, which stops again if that fails. */
async function ownSession(server: Server, seat: () => Promise<RemoteTable>): Promise<Session> {
  const table = await seat().catch(async (error: unknown) => {
    await server.close();
    throw error;
  });
  // A host who comes back can finish the match before a friend's device has tried again.
  const seen = new Set<number>();
  const look = ({ online }: Frame): void => {
    for (const [each, seated] of online?.presence.entries() ?? []) if (seated?.online) seen.add(each);
  };
  look(table.frame);
  table.subscribe(look);
  return {
    table,
    advice: adviceFor(server),
    async leave() {
      const { outcome, players } = table.frame;
      if (outcome && seen.size < players.length) await sleep(LINGER_MS.reconnecting);
      await waitUntil(() => server.socketCount() === 0, LINGER_MS.fetching);
      await server.close();
    },
  };
}

function remoteSession(table: RemoteTable): Session {
  return { table, advice: [], leave: async () => {} };
}

/** The unfinished match that a host was cut off from, which may be a rematch, if the proposal is for the same again. */
async function findUnfinished(
  device: Device,
  link: string,
  proposal: Proposal,
  name?: string,
): Promise<Invitation | undefined> {
  const { server } = unwrap(parseLink(link));
  const latest = (await keptSeats(device)).find((seat) => seat.server === server);
  const found = await findInvitation(device, latest ? formatLink(latest) : link);
  if (!found.ok || found.value.info.status === "ended") return undefined;
  const { game, config, seats, clockMs, names } = found.value.info;
  const isSame = isDeepStrictEqual({ game, config, seats, clockMs }, unwrap(termsOf(proposal)));
  return isSame && (name === undefined || name === names[0]) ? found.value : undefined;
}

/** Opens a match and takes its first seat. It fails with a `Refused`, whose message is fit to show. */
export async function hostSession(
  device: Device,
  proposal: Proposal,
  options: HostOptions,
): Promise<Session> {
  const { name, host = LOOPBACK, port, isNew } = options;
  const joining = joinOptionsFor({ name });
  if (options.server !== undefined)
    return remoteSession(unwrap(await hostMatch(device, options.server, proposal, joining)));
  const last = await readHosting(device, LAST_HOSTING);
  const server = await serveAt(device, host, port ?? last?.port ?? randomInt(...PORTS)).catch(
    (error: unknown) => {
      if (port === undefined && error instanceof Refused && error.code === "port")
        return serveAt(device, host, 0);
      throw error;
    },
  );
  return ownSession(server, async () => {
    const isBack = !isNew && last?.port === server.port && last.host === host;
    const unfinished = isBack ? await findUnfinished(device, last.link, proposal, name) : undefined;
    if (unfinished) return unwrap(await joinMatch(device, unfinished, joining));
    const table = unwrap(await hostMatch(device, server.networkUrls[0] ?? server.url, proposal, joining));
    const hosting: Hosting = { host, port: server.port, link: table.frame.online?.link ?? "" };
    // A store that cannot be written has been reported already, when the seat could not be kept.
    if (device.saves)
      for (const key of [LAST_HOSTING, keyOf(hosting.link)])
        await device.store.write(key, hosting).catch(() => {});
    return table;
  });
}

type Guest = Pick<JoinOptions, "name" | "bot" | "watch">;

/**
 * Joins by link; `who` is asked once the match is known. If this device was serving that match and has
 * stopped, it serves it again. It fails with a `Refused`, whose message is fit to show.
 */
export async function joinSession(
  device: Device,
  link: string,
  who: (invitation: Invitation) => Guest | Promise<Guest>,
): Promise<Session> {
  const takeSeat = async (invitation: Invitation): Promise<RemoteTable> =>
    unwrap(await joinMatch(device, invitation, joinOptionsFor(await who(invitation))));
  const found = await findInvitation(device, link);
  const hosting =
    !found.ok && found.code === "unreachable" ? await readHosting(device, keyOf(link)) : undefined;
  if (!hosting) return remoteSession(await takeSeat(unwrap(found)));
  return ownSession(await serveAt(device, hosting.host, hosting.port), async () =>
    takeSeat(unwrap(await findInvitation(device, link))),
  );
}
