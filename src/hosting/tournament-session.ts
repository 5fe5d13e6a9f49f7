/** A tournament from a terminal, on its own server or another. Its functions throw a `Refused` that is fit to show. */
import type { Device } from "../client/device.ts";
import type { Lobby } from "../client/tournament/lobby.ts";
import { createTournament, openLobby, type TournamentProposal } from "../client/tournament/open-lobby.ts";
import { type Result, unwrap } from "../core/result.ts";
import type { TournamentLink } from "../protocol/link.ts";
import { openOrStop, type ServerInUse, serverToHost, serverToJoin, type Where } from "./own-server.ts";
import { joinOptionsFor, type Who } from "./platform.ts";

export interface TournamentSession {
  readonly lobby: Lobby;
  readonly advice: ServerInUse["advice"];
  /** Closes the lobby, and stops a server of one's own. Call it after closing any table. It is safe to repeat. */
  leave(): Promise<void>;
}

async function sessionOn(
  server: ServerInUse,
  open: () => Promise<Result<Lobby>>,
): Promise<TournamentSession> {
  const lobby = await openOrStop(server, open);
  let left: Promise<void> | undefined;
  return {
    lobby,
    advice: server.advice,
    leave() {
      left ??= lobby.close().then(server.stop);
      return left;
    },
  };
}

export async function hostTournament(
  device: Device,
  proposal: TournamentProposal,
  where: Where,
): Promise<TournamentSession> {
  const server = await serverToHost(device, where);
  return sessionOn(server, async () => {
    const link = unwrap(await createTournament(device, server.url, proposal));
    const lobby = await openLobby(device, link, joinOptionsFor({}));
    if (lobby.ok) await server.remember?.(lobby.value.state.info.url);
    return lobby;
  });
}

/** Goes to a tournament, without entering it. */
export async function joinTournament(
  device: Device,
  link: TournamentLink,
  who: Who,
): Promise<TournamentSession> {
  return sessionOn(await serverToJoin(device, link), () => openLobby(device, link, joinOptionsFor(who)));
}
