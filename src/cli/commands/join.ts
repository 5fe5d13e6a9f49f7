import { agentFor, type Entrant, parseEntrant } from "../../arena/entrant.ts";
import type { Device } from "../../client/device.ts";
import { describeOutcome } from "../../client/narration.ts";
import { playBot } from "../../client/online/bot-seat.ts";
import { parseLink } from "../../client/online/link.ts";
import { describeOnline, describeOnlineNews } from "../../client/online/wording.ts";
import type { Table } from "../../client/table.ts";
import { converse } from "../../plain/conversation.ts";
import { invite, playOnline } from "../../plain/online.ts";
import { joinVisit, type Visit } from "../../server/visit.ts";
import { print, warn } from "../../terminal/output.ts";
import { openDevice } from "../device.ts";
import { fullScreenFor } from "../full-screen.ts";
import { accepted } from "../usage.ts";

export interface VisitFlags {
  readonly name?: string;
  readonly plain?: boolean;
  readonly save?: boolean;
}

interface JoinFlags extends VisitFlags {
  readonly bot?: string;
  readonly watch?: boolean;
}

/** Plays at a visit's table and at its rematches, and then ends the visit. */
export async function playVisit(
  device: Device,
  visit: Visit,
  flags: VisitFlags,
  isHost: boolean,
): Promise<void> {
  const fullScreen = await fullScreenFor(flags, visit.table.game);
  if (fullScreen) return fullScreen.showVisit(device, visit);
  try {
    await converse((io) => {
      if (isHost || visit.advice.length > 0) invite(io, visit.table.frame, visit.advice);
      return playOnline(io, device, visit.table);
    });
  } finally {
    await visit.leave();
  }
}

export async function join(link: string, flags: JoinFlags): Promise<void> {
  accepted(parseLink(link));
  const { name, bot, watch } = flags;
  const device = openDevice(flags);
  if (bot === undefined)
    return playVisit(device, await joinVisit(device, link, () => ({ name, watch })), flags, false);
  const visit = await joinVisit(device, link, ({ game }) => {
    const { player } = accepted(parseEntrant(game, bot));
    return { name: name ?? player.name, bot: true };
  });
  try {
    await seatBot(visit.table, accepted(parseEntrant(visit.table.game, bot)));
  } finally {
    await visit.table.close();
    await visit.leave();
  }
}

async function seatBot(table: Table, entrant: Entrant): Promise<void> {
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
