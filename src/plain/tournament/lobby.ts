/** A tournament in plain mode: it prints what changes, and takes its player into each match. */
import type { Device } from "../../client/device.ts";
import type { Table } from "../../client/table.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import type { LobbyState } from "../../client/tournament/state.ts";
import {
  describeLobbyTrouble,
  describeOwn,
  describeProgress,
  describeTournament,
  describeWinners,
} from "../../client/tournament/wording.ts";
import { colour } from "../../terminal/colour.ts";
import { isTerminal } from "../../terminal/output.ts";
import { drawQrCode } from "../../terminal/qr-code.ts";
import { formatStandings } from "../../terminal/standings.ts";
import { playOnline } from "../online.ts";
import type { Prompter } from "../prompter.ts";
import { lobbyCommands } from "./commands.ts";

export interface LobbyOptions {
  /** Sentences about a server of one's own. With any, it stays until the end even if input has ended. */
  readonly advice: readonly string[];
  readonly watch?: boolean;
}

function introduce(io: Prompter, lobby: Lobby, { advice }: LobbyOptions): void {
  const { info } = lobby.state;
  io.say(`${info.title}: ${describeTournament(lobby.game, info)}`);
  if (!lobby.organiser) return;
  io.say("Send this link to the players. It opens in a browser, or with rushambo join.", info.url);
  if (isTerminal() && info.status === "waiting") io.say(drawQrCode(info.url, colour.isColorSupported));
  io.say(
    advice,
    "Keep this one to yourself. It makes any device the organiser's:",
    lobby.privateLink("organiser") ?? "",
  );
  if (info.status === "waiting") io.say("Type !start when everybody is in, or !help for more.");
}

/** The lines that say what has changed between two states. */
function describeChanges(before: LobbyState | undefined, state: LobbyState): string[] {
  const { info } = state;
  const ifNew = (describe: (state: LobbyState) => string): string =>
    before && describe(before) === describe(state) ? "" : describe(state);
  const known = new Set(before?.info.standings.map(({ player }) => player));
  const arrivals = info.status === "waiting" ? info.standings.filter(({ player }) => !known.has(player)) : [];
  const hasNewResults =
    info.status === "playing" &&
    info.format !== "ladder" &&
    before &&
    info.round > Math.max(1, before.info.round);
  return [
    ifNew(describeLobbyTrouble),
    ...arrivals.map(({ name }) => `${name} has entered.`),
    ...(hasNewResults ? formatStandings(info) : []),
    info.status === "playing" ? ifNew((each) => `${describeProgress(each, Date.now())}.`) : "",
    info.status === "ended" ? "" : ifNew(describeOwn),
  ].filter(Boolean);
}

/** Somebody who watches another table leaves it as soon as their own match is ready. */
async function playOrWatch(io: Prompter, device: Device, lobby: Lobby, table: Table): Promise<void> {
  const unsubscribe = lobby.subscribe(() => {
    if (table.frame.seat === null && lobby.state.nextMatch) void table.close();
  });
  try {
    await playOnline(io, device, table);
  } catch (error) {
    if (table.frame.seat !== null || !lobby.state.nextMatch) throw error;
  } finally {
    unsubscribe();
    io.beforeWaiting = async () => {};
  }
}

export async function followTournament(
  io: Prompter,
  device: Device,
  lobby: Lobby,
  options: LobbyOptions,
): Promise<void> {
  introduce(io, lobby, options);
  if (lobby.canEnter && !lobby.organiser && !options.watch)
    await io.ask({ prompt: "Enter your name: ", answer: (name) => lobby.enter(name) });
  let said: LobbyState | undefined;
  let watched: string | undefined;
  const commands = lobbyCommands(io, lobby, (id) => {
    watched = id;
  });
  const unsubscribe = lobby.subscribe(() => io.wake());
  try {
    for (;;) {
      const { state } = lobby;
      io.say(describeChanges(said, state));
      said = state;
      if (state.connection === "closed") throw new Error(state.error);
      const id = state.nextMatch?.id ?? watched;
      watched = undefined;
      if (id !== undefined) {
        const table = await lobby.openMatch(id);
        if (table.ok) await playOrWatch(io, device, lobby, table.value);
        else io.say(table.message);
        continue;
      }
      if (state.info.status === "ended" && state.connection === "open") break;
      const isWatching = options.advice.length > 0 || !lobby.organiser;
      await withCommands(io, commands, () =>
        io.waitUntil(() => lobby.state !== state || watched !== undefined, { isWatching }),
      );
    }
    io.say(
      formatStandings(lobby.state.info),
      [describeWinners(lobby.state.info), describeOwn(lobby.state)].filter(Boolean),
    );
    if (!lobby.organiser || !isTerminal()) return;
    io.say("Type !csv or !records to save the results, and !exit to leave.");
    await withCommands(io, commands, () => io.waitUntil(() => false));
  } finally {
    unsubscribe();
  }
}

/** The lobby's commands work only between matches. */
async function withCommands(
  io: Prompter,
  commands: Prompter["commands"],
  wait: () => Promise<void>,
): Promise<void> {
  io.help = "Nothing needs typing until a match opens.";
  for (const [name, command] of commands) io.commands.set(name, command);
  try {
    await wait();
  } finally {
    for (const name of commands.keys()) io.commands.delete(name);
  }
}
