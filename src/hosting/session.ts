/**
 * An online match from a terminal, plain or full-screen, with a server of one's own if need be.
 * Import it with `import()`, only when it is needed.
 */

import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Device } from "../client/device.ts";
import { findInvitation, type Invitation } from "../client/online/invitation.ts";
import { hostMatch, joinMatch } from "../client/online/join.ts";
import type { RemoteTable } from "../client/online/remote-table.ts";
import type { Frame } from "../client/table.ts";
import { unwrap } from "../core/result.ts";
import { parseLink } from "../protocol/link.ts";
import { type Proposal, termsOf } from "../protocol/terms.ts";
import type { Server } from "../server/server.ts";
import {
  adviceFor,
  type Listening,
  linkedUrlOf,
  openOrStop,
  rememberServing,
  serveAgain,
  serveAsBefore,
  stopServing,
} from "./own-server.ts";
import { joinOptionsFor, type Who } from "./platform.ts";

/** A seat at an online match, and the server that this process runs for it, if it runs one. */
export interface Session {
  readonly table: RemoteTable;
  /** Sentences to show with the link: who can reach it, and how to let more in. None for another's server. */
  readonly advice: readonly string[];
  /** Call it last, after closing the table or its latest rematch. It stops a server of one's own. */
  leave(): Promise<void>;
}

export interface HostOptions extends Listening {
  readonly name?: string;
  /** The server to use. Without one, this process serves the match. */
  readonly server?: string;
  /** Opens a new match, even if the last one that it served on these terms is unfinished. */
  readonly isNew?: boolean;
}

/** Before the server goes, friends get this long to reconnect and hear the end. */
const RECONNECTING_MS = 5_000;

/** Seats a table at a server of one's own, which stops again if that fails. */
async function ownSession(server: Server, seat: () => Promise<RemoteTable>): Promise<Session> {
  const table = await openOrStop(server, seat);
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
      if (outcome && seen.size < players.length) await sleep(RECONNECTING_MS);
      await stopServing(server);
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
  const found = await findInvitation(device, link);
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
  const { name, isNew } = options;
  const joining = joinOptionsFor({ name });
  if (options.server !== undefined)
    return remoteSession(unwrap(await hostMatch(device, options.server, proposal, joining)));
  const { server, lastLink } = await serveAsBefore(device, options);
  return ownSession(server, async () => {
    const unfinished =
      lastLink && !isNew ? await findUnfinished(device, lastLink, proposal, name) : undefined;
    if (unfinished) return unwrap(await joinMatch(device, unfinished, joining));
    const table = unwrap(await hostMatch(device, linkedUrlOf(server), proposal, joining));
    await rememberServing(device, options, server, table.frame.online?.link ?? "");
    return table;
  });
}

/**
 * Joins by link; `who` is asked once the match is known. If this device was serving that match and has
 * stopped, it serves it again. It fails with a `Refused`, whose message is fit to show.
 */
export async function joinSession(
  device: Device,
  link: string,
  who: (invitation: Invitation) => Who | Promise<Who>,
): Promise<Session> {
  const accept = async (invitation: Invitation): Promise<RemoteTable> =>
    unwrap(await joinMatch(device, invitation, joinOptionsFor(await who(invitation))));
  const found = await findInvitation(device, link);
  const server = await serveAgain(device, unwrap(parseLink(link)), found);
  if (!server) return remoteSession(await accept(unwrap(found)));
  return ownSession(server, async () => accept(unwrap(await findInvitation(device, link))));
}
