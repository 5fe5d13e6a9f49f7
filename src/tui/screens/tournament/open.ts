/** The ways in to a tournament's screen. Import it with `import()`, as it loads the network code. */
import type { ReactElement } from "react";
import type { TournamentProposal } from "../../../client/tournament/open-lobby.ts";
import type { Listening } from "../../../hosting/own-server.ts";
import { hostTournament, joinTournament } from "../../../hosting/tournament-session.ts";
import type { TournamentLink } from "../../../protocol/link.ts";
import type { Shell } from "../../shell.ts";
import { attend } from "./lobby.tsx";

export async function organise(
  shell: Shell,
  proposal: TournamentProposal,
  where: Listening & { server?: string },
): Promise<ReactElement> {
  return attend(shell, await hostTournament(shell.device, proposal, where));
}

/** Enters somebody new under `name`. If that is refused, the screen says why and asks for another. */
export async function openTournament(
  shell: Shell,
  link: TournamentLink,
  name?: string,
): Promise<ReactElement> {
  const session = await joinTournament(shell.device, link, {});
  const { lobby } = session;
  const entered = name && lobby.canEnter && !lobby.organiser ? await lobby.enter(name) : undefined;
  if (entered && !entered.ok) shell.notify(entered.message);
  return attend(shell, session);
}
