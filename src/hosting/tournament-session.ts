/** A tournament from a terminal, with a server of one's own if need be. Both functions fail with a `Refused`. */
import type { Device } from "../client/device.ts";
import type { Lobby } from "../client/tournament/lobby.ts";
import { createTournament, openLobby, type TournamentProposal } from "../client/tournament/open-lobby.ts";
import { unwrap } from "../core/result.ts";
import type { TournamentLink } from "../protocol/link.ts";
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

export interface TournamentSession {
  readonly lobby: Lobby;
  /** Sentences to show with the link. There are some only if this process serves the tournament. */
  readonly advice: readonly string[];
  /** Closes the lobby, and stops a server of one's own. Call it after closing any table. It is safe to repeat. */
  leave(): Promise<void>;
}

async function sessionOn(server: Server | undefined, open: () => Promise<Lobby>): Promise<TournamentSession> {
  const lobby = await openOrStop(server, open);
  let left: Promise<void> | undefined;
  return {
    lobby,
    advice: server ? adviceFor(server) : [],
    leave() {
      left ??= lobby.close().then(() => server && stopServing(server));
      return left;
    },
  };
}

/** Opens a tournament on `options.server`, or else serves it from this process. */
export async function hostTournament(
  device: Device,
  proposal: TournamentProposal,
  options: Listening & { readonly server?: string },
): Promise<TournamentSession> {
  const own = options.server === undefined ? (await serveAsBefore(device, options)).server : undefined;
  return sessionOn(own, async () => {
    const link = unwrap(
      await createTournament(device, own ? linkedUrlOf(own) : (options.server ?? ""), proposal),
    );
    const lobby = unwrap(await openLobby(device, link, joinOptionsFor({})));
    if (own) await rememberServing(device, options, own, lobby.state.info.url);
    return lobby;
  });
}

/** Goes to a tournament, without entering it. If this device was serving it and has stopped, it serves it again. */
export async function joinTournament(
  device: Device,
  link: TournamentLink,
  who: Who,
): Promise<TournamentSession> {
  const open = (): ReturnType<typeof openLobby> => openLobby(device, link, joinOptionsFor(who));
  const opened = await open();
  const server = await serveAgain(device, link, opened);
  return sessionOn(server, async () => unwrap(server ? await open() : opened));
}
