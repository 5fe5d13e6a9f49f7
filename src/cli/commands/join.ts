import { agentFor, type BotSpec, loadBot } from "../../agents/bot-spec.ts";
import type { Device } from "../../client/device.ts";
import { playBot } from "../../client/online/bot-seat.ts";
import type { RemoteTable } from "../../client/online/remote-table.ts";
import { describeOutcome } from "../../client/wording/match.ts";
import { describeOnline, describeOnlineNews } from "../../client/wording/online.ts";
import { joinSession, type Session } from "../../hosting/session.ts";
import { invite, playOnline } from "../../plain/online.ts";
import { withPrompter } from "../../plain/prompter.ts";
import { parseLink } from "../../protocol/link.ts";
import { print, warn } from "../../terminal/output.ts";
import { openDevice } from "../device.ts";
import { fullScreenFor } from "../full-screen.ts";
import { accepted } from "../usage.ts";

export interface SessionFlags {
  readonly name?: string;
  readonly plain?: boolean;
  readonly save?: boolean;
}

interface JoinFlags extends SessionFlags {
  readonly bot?: string;
  readonly watch?: boolean;
}

/** Plays at a session's table and at its rematches, and then ends the session. */
export async function playSession(
  device: Device,
  session: Session,
  flags: SessionFlags,
  isHost: boolean,
): Promise<void> {
  const fullScreen = await fullScreenFor(flags, session.table.game);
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

export async function join(link: string, flags: JoinFlags): Promise<void> {
  accepted(parseLink(link));
  const { name, bot, watch } = flags;
  const device = openDevice(flags);
  if (bot === undefined)
    return playSession(device, await joinSession(device, link, () => ({ name, watch })), flags, false);
  const session = await joinSession(device, link, async ({ game }) => {
    const { player } = accepted(await loadBot(game, bot));
    return { name: name ?? player.name, bot: true };
  });
  try {
    await seatBot(session.table, accepted(await loadBot(session.table.game, bot)));
  } finally {
    await session.table.close();
    await session.leave();
  }
}

async function seatBot(table: RemoteTable, entrant: BotSpec): Promise<void> {
  if (table.frame.seat === null)
    throw new Error("Every seat of this match is taken, and a bot cannot watch.");
  const agent = agentFor(table.game, entrant);
  let before = table.frame;
  if (describeOnline(before)) warn(describeOnline(before));
  table.subscribe((frame) => {
    for (const line of describeOnlineNews(before, frame)) warn(line);
    before = frame;
  });
  try {
    await playBot(table, agent);
    const { config, players } = table.frame;
    print(describeOutcome(table.game, table.frame, { config, players, seat: null }));
  } catch (error) {
    for (const line of (await agent.reset?.()) ?? []) warn(line);
    throw error;
  } finally {
    await agent.close?.();
  }
}
