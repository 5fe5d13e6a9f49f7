/** A tournament in plain mode: it prints what changes, and takes its player into each match. */
import { tournamentActions } from "../../client/actions/tournament.ts";
import type { Device } from "../../client/device.ts";
import { isClosed } from "../../client/online/state.ts";
import type { Table } from "../../client/table.ts";
import { isHeldAtEnd } from "../../client/tournament/abilities.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import { fetchStandings } from "../../client/tournament/requests.ts";
import type { LobbyState } from "../../client/tournament/state.ts";
import {
  describeAbsence,
  describeBreak,
  describeCode,
  describeCorrections,
  describeHowToReturn,
  describeMissing,
  describeNextPairs,
  describeNextRound,
  describeOrder,
  describeOwn,
  describeProgress,
  describeTournament,
  describeWatching,
  describeWinners,
} from "../../client/tournament/wording.ts";
import { describeConnection } from "../../client/wording/online.ts";
import { done } from "../../core/result.ts";
import type { TournamentInfo } from "../../protocol/tournaments.ts";
import { colour } from "../../terminal/colour.ts";
import { isTerminal } from "../../terminal/output.ts";
import { drawQrCode } from "../../terminal/qr-code.ts";
import { formatStandings } from "../../terminal/standings.ts";
import { commandsOf } from "../actions.ts";
import { playOnline } from "../online.ts";
import { type Commands, Exit, type Prompter } from "../prompter.ts";
import { answerName } from "../questions.ts";

export interface LobbyOptions {
  /** Sentences about a server of one's own. With any, it stays until the end even if input has ended. */
  readonly advice: readonly string[];
  readonly watch?: boolean;
}

/** Thrown out of a question that must give way to a match. */
class MatchReady extends Error {}

function introduce(io: Prompter, lobby: Lobby, { advice }: LobbyOptions): void {
  const { info } = lobby.state;
  io.say(`${info.title}: ${describeTournament(lobby.game, info)}`);
  if (!lobby.organiser) return;
  io.say("Send this link to the players. It opens in a browser, or with rushambo join.", info.url);
  if (isTerminal() && info.status === "waiting") io.say(drawQrCode(info.url, colour.isColorSupported));
  io.say(
    describeCode(info),
    advice,
    "Keep this one to yourself. It makes any device the organiser's:",
    lobby.privateLink("organiser") ?? "",
  );
  if (info.status === "waiting") io.say("Type !start when everybody is in, or !help for more.");
  if (info.status === "playing") io.say("Type !help for what the organiser can do.");
}

/** Asks for a name until one is taken, or it is too late to enter. */
async function askToEnter(io: Prompter, lobby: Lobby): Promise<void> {
  const tell = (message: string): void => {
    io.say(message);
    io.wake();
  };
  await io.ask({
    prompt: "Enter your name: ",
    async answer(line) {
      const name = answerName(line, "", []);
      const entered = name.ok ? await io.waitFor(lobby.enterAndWait(name.value, tell)) : name;
      if (entered.ok || lobby.canEnter) return entered;
      io.say(entered.message);
      return done;
    },
  });
}

async function sayStandings(io: Prompter, lobby: Lobby): Promise<void> {
  const all = await io.unlessInterrupted(fetchStandings(lobby.address));
  const { info } = lobby.state;
  io.say(all.ok ? [...formatStandings(info, all.value), describeOrder(info)] : all.message);
}

function describeNext({ info }: LobbyState): string {
  const { pairs, rest } = describeNextPairs(info);
  return pairs.length === 0 ? "" : `${describeNextRound(info)}. ${pairs.join(", ")}. ${rest}`.trim();
}

/** The lines that say what has changed between two states. */
function describeChanges(before: LobbyState | undefined, state: LobbyState): string[] {
  const { info } = state;
  const ifNew = (describe: (state: LobbyState) => string): string =>
    before && describe(before) === describe(state) ? "" : describe(state);
  const known = new Set(before?.info.standings.map(({ player }) => player));
  const arrivals = info.status === "waiting" ? info.standings.filter(({ player }) => !known.has(player)) : [];
  // A countdown is said once, and not again at each change.
  const ifChanged = (keyOf: (info: TournamentInfo) => unknown, text: string): string =>
    before && keyOf(before.info) === keyOf(info) ? "" : text;
  const hasNewResults =
    info.status === "playing" &&
    info.format !== "ladder" &&
    before &&
    !before.info.break &&
    (info.break?.round ?? info.round) > Math.max(1, before.info.round);
  const corrected = before ? describeCorrections(before.info) : [];
  return [
    ifNew(describeConnection),
    ...arrivals.map(({ name }) => `${name} has entered.`),
    ...describeCorrections(info).filter((line) => !corrected.includes(line)),
    ...(hasNewResults ? formatStandings(info) : []),
    info.status === "playing" ? ifNew((each) => `${describeProgress(each, Date.now())}.`) : "",
    ifNew(describeNext),
    ifChanged(
      (each) => `${each.isHeld} ${each.break?.waitsFor} ${each.break?.needsThem} ${isHeldAtEnd(each)}`,
      describeBreak(state, Date.now()),
    ),
    ifChanged(({ missing }) => missing?.map(({ name }) => name).join(), describeMissing(state, Date.now())),
    info.status === "ended" ? "" : ifNew(describeOwn),
  ].filter(Boolean);
}

/** Somebody who watches another table leaves it by `!back`, or as soon as their own match is ready. */
async function playOrWatch(io: Prompter, device: Device, lobby: Lobby, table: Table): Promise<void> {
  const isWatching = table.frame.seat === null;
  const leaveForOwn = (): void => void (isWatching && lobby.state.nextMatch && table.close());
  let hasSaidAbsence = false;
  const unsubscribe = lobby.subscribe(() => {
    leaveForOwn();
    const absence = lobby.state.info.missing && describeAbsence(lobby.state, table.frame, Date.now());
    if (absence && !hasSaidAbsence) io.say(absence);
    hasSaidAbsence = Boolean(absence);
  });
  leaveForOwn();
  const back: Commands = isWatching ? [["!back", { help: "stop watching", run: () => table.close() }]] : [];
  io.dropTypedAhead();
  try {
    await io.withCommands(
      () => back,
      () => playOnline(io, device, table),
    );
  } catch (error) {
    if (!isWatching || error instanceof Exit || !isClosed(table.frame)) throw error;
  } finally {
    unsubscribe();
    io.beforeWaiting = async () => {};
  }
}

/** Runs commands until `isOver`. A command's question is dropped when the player's match is ready. */
async function wait(io: Prompter, lobby: Lobby, isOver: () => boolean, isWatching = false): Promise<void> {
  io.help = "Nothing needs typing until a match opens.";
  io.beforeReading = () => {
    if (lobby.state.nextMatch) throw new MatchReady();
  };
  try {
    await io.waitUntil(isOver, { isWatching, stray: "That is no command, and no match is open. Try !help." });
  } catch (error) {
    if (!(error instanceof MatchReady)) throw error;
  } finally {
    io.beforeReading = () => {};
  }
}

export async function followTournament(
  io: Prompter,
  device: Device,
  lobby: Lobby,
  options: LobbyOptions,
): Promise<void> {
  introduce(io, lobby, options);
  if (lobby.canEnter && !lobby.organiser && !options.watch) await askToEnter(io, lobby);
  else if (!options.watch) io.say([describeWatching(lobby)].filter(Boolean));
  let said: LobbyState | undefined;
  let watched: string | undefined;
  const watch = (id: string): void => {
    watched = id;
  };
  // They work in a match too, since a ladder may leave no time between two.
  const commands = (): Commands => [
    ["!standings", { help: "show the standings", run: () => sayStandings(io, lobby) }],
    ...commandsOf(
      io,
      device,
      tournamentActions({ lobby, advice: options.advice, watch }, () => askToEnter(io, lobby)),
    ),
  ];
  const follow = async (): Promise<void> => {
    for (;;) {
      const { state } = lobby;
      io.say(describeChanges(said, state));
      said = state;
      if (state.connection === "closed") throw new Error(state.error);
      const id = state.nextMatch?.id ?? watched;
      watched = undefined;
      if (id !== undefined) {
        const table = await openMatch(io, lobby, id);
        if (table.ok) await playOrWatch(io, device, lobby, table.value);
        else io.say(table.message);
        continue;
      }
      if (state.info.status === "ended" && state.connection === "open") break;
      const isWatching = options.advice.length > 0 || !lobby.organiser;
      await wait(io, lobby, () => lobby.state !== state || watched !== undefined, isWatching);
    }
    io.say(
      formatStandings(lobby.state.info),
      [describeWinners(lobby.state.info), describeOwn(lobby.state)].filter(Boolean),
    );
    if (!lobby.organiser || !isTerminal()) return;
    io.say("Type !csv or !records to save the results, and !exit to leave.");
    await wait(io, lobby, () => false);
  };
  const unsubscribe = lobby.subscribe(() => io.wake());
  try {
    await io.withCommands(commands, follow);
  } finally {
    unsubscribe();
    const tip = describeHowToReturn(lobby, options.advice.length > 0);
    if (tip) io.tip(tip);
  }
}

/** A table that opens after its player has left is closed. */
function openMatch(io: Prompter, lobby: Lobby, id: string): ReturnType<Lobby["openMatch"]> {
  const opening = lobby.openMatch(id);
  return io.waitFor(opening).catch((error: unknown) => {
    void opening.then((table) => (table.ok ? table.value.close() : undefined));
    throw error;
  });
}
