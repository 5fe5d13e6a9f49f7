import { agentFor, loadBot } from "../../agents/bot-spec.ts";
import type { Device } from "../../client/device.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import { type TournamentProposal, tournamentTermsOf } from "../../client/tournament/open-lobby.ts";
import { playTournament } from "../../client/tournament/play-bot.ts";
import { describeWinners } from "../../client/tournament/wording.ts";
import type { Game, Games } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import type { RawSettings } from "../../core/settings.ts";
import type { Where } from "../../hosting/own-server.ts";
import { hostTournament, joinTournament, type TournamentSession } from "../../hosting/tournament-session.ts";
import { withPrompter } from "../../plain/prompter.ts";
import { followTournament } from "../../plain/tournament/lobby.ts";
import { parseServer, type TournamentLink } from "../../protocol/link.ts";
import { print, warn } from "../../terminal/output.ts";
import { formatStandings } from "../../terminal/standings.ts";
import { openDevice } from "../device.ts";
import { fullScreenFor } from "../full-screen.ts";
import type { JoinFlags, SessionFlags } from "../session-flags.ts";
import { accepted, WrongUsage } from "../usage.ts";

interface TournamentFlags
  extends SessionFlags,
    Where,
    Pick<TournamentProposal, "title" | "format" | "rounds" | "minutes"> {
  /** In milliseconds; 0 is no clock. */
  readonly clock?: number;
}

async function attend(device: Device, session: TournamentSession, flags: JoinFlags): Promise<void> {
  const { lobby, advice } = session;
  try {
    if (flags.bot !== undefined) return await attendAsBot(device, lobby, flags.bot, flags.name);
    if (flags.name !== undefined && !flags.watch) unwrap(await lobby.enterAndWait(flags.name, warn));
    const fullScreen = await fullScreenFor(flags);
    if (fullScreen) return await fullScreen.showTournament(device, session, flags);
    await withPrompter((io) => followTournament(io, device, lobby, { advice, watch: flags.watch }));
  } finally {
    await session.leave();
  }
}

async function attendAsBot(
  device: Device,
  lobby: Lobby,
  bot: string,
  name: string | undefined,
): Promise<void> {
  const spec = accepted(await loadBot(lobby.game, bot, warn));
  unwrap(await lobby.enterAndWait(name ?? spec.player.name, warn));
  warn(`Entered in ${lobby.state.info.title} as ${name ?? spec.player.name}.`);
  const agent = agentFor(lobby.game, spec);
  try {
    await playTournament(device, lobby, agent, { print, warn });
    print([...formatStandings(lobby.state.info), describeWinners(lobby.state.info)]);
  } finally {
    await agent.close?.();
  }
}

export async function tournament(
  games: Games,
  game: Game,
  flags: TournamentFlags,
  settings: RawSettings,
): Promise<void> {
  const { title, rounds, minutes, clock, format = minutes === undefined ? undefined : "ladder" } = flags;
  const proposal = {
    game,
    settings,
    title,
    format,
    rounds,
    minutes,
    clockMs: clock === 0 ? null : clock,
  };
  const terms = accepted(tournamentTermsOf(proposal));
  if (rounds !== undefined && terms.rounds === null) throw new WrongUsage("--rounds is for --format swiss.");
  if (minutes !== undefined && terms.minutes === null)
    throw new WrongUsage("--minutes is for --format ladder.");
  const server = flags.server === undefined ? undefined : accepted(parseServer(flags.server));
  const device = openDevice(games, flags);
  await attend(device, await hostTournament(device, proposal, { ...flags, server }), flags);
}

export async function joinByLink(games: Games, link: TournamentLink, flags: JoinFlags): Promise<void> {
  const { name, bot, watch } = flags;
  const device = openDevice(games, flags);
  await attend(
    device,
    await joinTournament(device, link, { name, watch, bot: bot !== undefined || undefined }),
    flags,
  );
}
