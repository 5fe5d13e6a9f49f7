import { agentFor, loadBot } from "../../agents/bot-spec.ts";
import type { Device } from "../../client/device.ts";
import { acceptRematch, seatBot } from "../../client/online/bot-seat.ts";
import type { RemoteTable } from "../../client/online/remote-table.ts";
import { describeOnline, describeOnlineNews } from "../../client/wording/online.ts";
import type { Agent } from "../../core/agent.ts";
import type { Games } from "../../core/game.ts";
import { joinSession, type Session } from "../../hosting/session.ts";
import { invite, playOnline } from "../../plain/online.ts";
import { withPrompter } from "../../plain/prompter.ts";
import { parseDeviceLink } from "../../protocol/device-link.ts";
import { parseLink, parseTournamentLink } from "../../protocol/link.ts";
import { print, warn } from "../../terminal/output.ts";
import { openDevice } from "../device.ts";
import { fullScreenFor } from "../full-screen.ts";
import type { JoinFlags, SessionFlags } from "../session-flags.ts";
import { accepted, WrongUsage } from "../usage.ts";

/** Plays at a session's table and at its rematches, and then ends the session. */
export async function playSession(
  device: Device,
  session: Session,
  flags: SessionFlags,
  isHost: boolean,
): Promise<void> {
  const fullScreen = await fullScreenFor(flags);
  if (fullScreen) return fullScreen.showSession(device, session);
  try {
    await withPrompter((io) => {
      if (isHost || session.advice.length > 0) invite(io, session.table.frame, session.advice);
      return playOnline(io, device, session.table);
    });
  } finally {
    await session.leave();
  }
}

export async function joinAsPerson(device: Device, link: string, flags: JoinFlags): Promise<void> {
  const { name, watch } = flags;
  return playSession(device, await joinSession(device, link, () => ({ name, watch })), flags, false);
}

export async function join(games: Games, link: string, flags: JoinFlags): Promise<void> {
  const tournament = parseTournamentLink(link);
  if (tournament.ok) return (await import("./tournament.ts")).joinByLink(games, tournament.value, flags);
  if (parseDeviceLink(link).ok)
    throw new WrongUsage(
      "That is the private link of a device. To link this one, give it to `rushambo link`.",
    );
  accepted(parseLink(link));
  const { name, bot } = flags;
  const device = openDevice(games, flags);
  if (bot === undefined) return joinAsPerson(device, link, flags);
  const session = await joinSession(device, link, async ({ game }) => {
    const { player } = accepted(await loadBot(game, bot));
    return { name: name ?? player.name, bot: true };
  });
  let table: RemoteTable | undefined = session.table;
  let agent: Agent | undefined;
  try {
    if (table.frame.seat === null)
      throw new Error("Every seat of this match is taken, and a bot cannot watch.");
    agent = agentFor(table.game, accepted(await loadBot(table.game, bot, warn)));
    while (table) {
      const played: RemoteTable = table;
      reportChanges(played);
      await seatBot(played, agent, { print, warn });
      table = await acceptRematch(played);
      await played.close();
    }
  } finally {
    await agent?.close?.();
    await table?.close();
    await session.leave();
  }
}

function reportChanges(table: RemoteTable): void {
  let before = table.frame;
  if (describeOnline(before)) warn(describeOnline(before));
  table.subscribe((frame) => {
    for (const line of describeOnlineNews(before, frame)) warn(line);
    before = frame;
  });
}
