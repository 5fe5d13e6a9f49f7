/** An online match from a terminal. Import it with `import()`. Its functions throw a `Refused` that is fit to show. */
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Device } from "../client/device.ts";
import { findInvitation, type Invitation } from "../client/online/invitation.ts";
import { hostMatch, joinMatch } from "../client/online/join.ts";
import type { RemoteTable } from "../client/online/remote-table.ts";
import type { Frame } from "../client/table.ts";
import { type Result, unwrap } from "../core/result.ts";
import { parseLink } from "../protocol/link.ts";
import { type Proposal, termsOf } from "../protocol/terms.ts";
import { openOrStop, type ServerInUse, serverToHost, serverToJoin, type Where } from "./own-server.ts";
import { joinOptionsFor, type Who } from "./platform.ts";

/** A seat at an online match, and the server that this process runs for it, if it runs one. */
export interface Session {
  readonly table: RemoteTable;
  readonly advice: ServerInUse["advice"];
  /** Call it last, after closing the table or its latest rematch. It stops a server of one's own. */
  leave(): Promise<void>;
}

export interface HostOptions extends Where {
  readonly name?: string;
  /** Opens a new match, even if the last one that it served on these terms is unfinished. */
  readonly isNew?: boolean;
}

/** A host who comes back can finish a match before a friend has reconnected. The server then waits this long for them. */
const RECONNECTING_MS = 5_000;

async function sessionOn(server: ServerInUse, open: () => Promise<Result<RemoteTable>>): Promise<Session> {
  const table = await openOrStop(server, open);
  const seen = new Set<number>();
  const look = ({ online }: Frame): void => {
    for (const [seat, player] of online?.presence.entries() ?? []) if (player?.online) seen.add(seat);
  };
  look(table.frame);
  table.subscribe(look);
  return {
    table,
    advice: server.advice,
    async leave() {
      const { outcome, players } = table.frame;
      if (server.stop && outcome && seen.size < players.length) await sleep(RECONNECTING_MS);
      await server.stop?.();
    },
  };
}

/** Finds the link's match or its latest rematch, if that is unfinished and has the proposed terms and host. */
async function findUnfinished(
  device: Device,
  link: string,
  proposal: Proposal,
  name?: string,
): Promise<Invitation | undefined> {
  const found = await findInvitation(device, link);
  if (!found.ok || found.value.info.status === "ended") return undefined;
  const { game, config, seats, clockMs, names } = found.value.info;
  const isSame = isDeepStrictEqual({ game, config, seats, clockMs }, unwrap(termsOf(proposal)));
  return isSame && (name === undefined || name === names[0]) ? found.value : undefined;
}

/** Opens a match and takes its first seat, or goes back to the same match if this device left it unfinished. */
export async function hostSession(
  device: Device,
  proposal: Proposal,
  options: HostOptions,
): Promise<Session> {
  const { name, isNew } = options;
  const server = await serverToHost(device, options);
  return sessionOn(server, async () => {
    const unfinished =
      server.lastLink && !isNew && (await findUnfinished(device, server.lastLink, proposal, name));
    if (unfinished) return joinMatch(device, unfinished, joinOptionsFor({ name }));
    const table = await hostMatch(device, server.url, proposal, joinOptionsFor({ name }));
    if (table.ok) await server.remember?.(table.value.frame.online?.link ?? "");
    return table;
  });
}

/** Joins by link. It calls `who` once the match is known. */
export async function joinSession(
  device: Device,
  link: string,
  who: (invitation: Invitation) => Who | Promise<Who>,
): Promise<Session> {
  return sessionOn(await serverToJoin(device, unwrap(parseLink(link))), async () => {
    const invitation = unwrap(await findInvitation(device, link));
    return joinMatch(device, invitation, joinOptionsFor(await who(invitation)));
  });
}
