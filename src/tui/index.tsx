/** The entry points of the full screen. Importing this loads React. */
import type { Device } from "../client/device.ts";
import type { DailyRequest } from "../client/practice/daily.ts";
import type { Choices, PlayOptions } from "../client/setup/setup.ts";
import type { Table } from "../client/table.ts";
import type { Game } from "../core/game.ts";
import type { Match } from "../core/match.ts";
import type { Session } from "../hosting/session.ts";
import type { TournamentSession } from "../hosting/tournament-session.ts";
import { runScreens } from "./run.tsx";
import { Menu } from "./screens/menu.tsx";
import { playSaved, playTable } from "./screens/play.tsx";
import { Replay } from "./screens/replay.tsx";
import { setUp } from "./screens/setup.tsx";

export function showMenu(device: Device): Promise<void> {
  return runScreens(device, () => <Menu />);
}

export function showSetup(device: Device, game: Game, given: Choices): Promise<void> {
  return runScreens(device, (shell) => setUp(shell, game, given));
}

export function showDaily(device: Device, request: DailyRequest): Promise<void> {
  return runScreens(device, async (shell) => (await import("./screens/daily.tsx")).openDaily(shell, request));
}

export function showSaved(device: Device, id: string, changes: PlayOptions): Promise<void> {
  return runScreens(device, (shell) => playSaved(shell, id, changes));
}

/** Plays at a session's table and at its rematches, and then ends the session. */
export function showSession(device: Device, session: Session): Promise<void> {
  return runScreens(device, (shell) => playTable(shell, session.table, session));
}

/** Follows a tournament, and then ends the session. */
export async function showTournament(
  device: Device,
  session: TournamentSession,
  options: { watch?: boolean },
): Promise<void> {
  const { attend } = await import("./screens/tournament/lobby.tsx");
  return runScreens(device, (shell) => attend(shell, session, options));
}

export function showTable(device: Device, table: Table): Promise<void> {
  return runScreens(device, (shell) => playTable(shell, table));
}

export function showReplay(device: Device, match: Match, step?: number): Promise<void> {
  return runScreens(device, () => <Replay match={match} step={step} />);
}
