/** One bot's matches, read back from a league's records alone. */

import { readBotFolder } from "../../agents/folders/bot-folder.ts";
import { findGame } from "../../core/find-game.ts";
import { at } from "../../core/lists.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { foldName, listOf, printable, quote } from "../../core/text.ts";
import { isFolder } from "../../node/files.ts";
import { sideResultsOf } from "../results.ts";
import { Tally } from "../tally.ts";
import type { Entrant } from "../tournament.ts";
import type { Played } from "./faults.ts";
import type { RecordFolder } from "./records.ts";
import { type Member, readRoster } from "./roster.ts";

/** Keeps the first member of each name, which in a roster is the newest. */
function newestOf(members: readonly Member[]): Member[] {
  return members.filter(
    (member) => members.find(({ player }) => player.name === member.player.name) === member,
  );
}

/** Finds a bot by name or folder. A name gives the newest version; a folder gives the version in it, if that has played. */
function findMember(roster: readonly Member[], typed: string): Member | undefined {
  const folder = isFolder(typed) ? readBotFolder(typed) : undefined;
  const { name = typed, hash } = folder?.ok ? folder.value : {};
  const named = roster.filter(({ player }) => foldName(player.name) === foldName(name));
  return [...named, ...roster].find((member) => hash && member.hash?.startsWith(hash)) ?? named[0];
}

function entrantOf({ player, number, hash = "" }: Member): Entrant {
  return { bot: player.name, player, number, hash, seedLabel: number };
}

/** Counts a bot's matches against the newest version of each opponent. The bot is first in the list. */
export function readBotHistory(folder: RecordFolder, typed: string | undefined): Result<Played> {
  const roster = readRoster(folder);
  if (roster.length === 0) return refuse("league", `${printable(folder.path)} holds no records of an arena.`);
  const member = typed === undefined ? undefined : findMember(roster, typed);
  if (!member) {
    const names = newestOf(roster).map(({ player }) => printable(player.name));
    const problem =
      typed === undefined ? "Name a bot after the folder" : `No bot ${quote(typed)} has played here`;
    return refuse("bot", `${problem}. Its bots are ${listOf(names.sort())}.`);
  }

  const names = [];
  for (const name of folder.names())
    if (name.bots.some(({ number }) => number === member.number)) names.push(name);
  const met = new Set(names.flatMap(({ bots }) => bots.map(({ number }) => number)));
  const opponents = newestOf(roster.filter((each) => each !== member && met.has(each.number)));
  const { game, config } = member;
  const entrants = [member, ...opponents].map(entrantOf);
  const lineup = { game, config, seed: "", entrants, matches: 0, panel: 1, records: folder.path };
  const found = findGame(folder.games, game);
  if (!found.ok) return found;
  const tally = new Tally(found.value, lineup);
  for (const name of names) {
    const place = 1 + opponents.findIndex(({ number }) => name.bots.some((bot) => bot.number === number));
    const stored = place > 0 && folder.read(name);
    if (!stored) continue;
    const [results, seat] = [sideResultsOf(stored.match), stored.seated.indexOf(member.number)];
    tally.add([
      { pairing: [0, place], index: name.index, sides: [at(results, seat), at(results, 1 - seat)] },
    ]);
  }
  return ok({ lineup, tally, folder });
}
