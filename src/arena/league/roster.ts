/** The bots that a folder of records knows. Each version of a bot has a number of its own under each set of conditions. */

import { realpathSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import type { BotSpec } from "../../agents/bot-spec.ts";
import { pathsIn } from "../../agents/command-line.ts";
import { hashFiles, listFiles } from "../../agents/folders/files.ts";
import { at } from "../../core/lists.ts";
import { parseRecord } from "../../core/parse-record.ts";
import type { Player } from "../../core/protocol.ts";
import { sha256Hex } from "../../core/random.ts";
import { isFile } from "../../node/files.ts";
import type { Contestant } from "../field.ts";
import { bySeat, type Conditions, type Entrant, matchName } from "../tournament.ts";
import { idOf, type RecordFolder, tagOf } from "./records.ts";

export interface Member extends Pick<Conditions, "game" | "config" | "league"> {
  readonly number: number;
  readonly player: Player;
  /** Of its conditions. */
  readonly id: string;
  /** Missing for a bot of release 1.0, whose records have no hash of the bot's code. */
  readonly hash?: string;
}

export interface Enrolment {
  readonly entrants: readonly Entrant[];
  /** The names of the bots that the league has not seen, and of those that it knows with other code. */
  readonly added: readonly string[];
  readonly changed: readonly string[];
  /** The names of outside bots that reuse old results, although those have no hash to show that the code is the same. */
  readonly unchecked: readonly string[];
}

/** Reads one header for each pairing at most. The newest member comes first. */
export function readRoster(folder: RecordFolder): Member[] {
  const members = new Map<number, Member>();
  const seen = new Set<string>();
  for (const { bots, index } of folder.names()) {
    const pairing = matchName(bots, 0);
    if (seen.has(pairing) || bots.every(({ number }) => members.get(number)?.hash)) continue;
    const record = parseRecord(folder.text(matchName(bots, index)).split("\n", 1).join());
    const tag = record.ok && record.value.header.players.length === 2 && tagOf(record.value.header);
    if (!tag) continue;
    seen.add(pairing);
    const { game, config, players } = record.value.header;
    for (const [seat, bot] of (tag.bots ?? bySeat(bots, index)).entries()) {
      const member = {
        ...bot,
        game,
        config,
        league: tag.league ?? tag.seed ?? "",
        id: tag.id,
        player: at(players, seat),
      };
      if (!members.get(bot.number)?.hash) members.set(bot.number, member);
    }
  }
  return [...members.values()].sort((a, b) => b.number - a.number);
}

/** A path that a command line names. One that is too large or cannot be read counts by its name alone. */
function hashPath(path: string, outputs: readonly string[]): string {
  try {
    if (isFile(path)) return hashFiles(dirname(realpathSync(path)), [basename(realpathSync(path))]);
    const holdsWorkingDirectory = !relative(path, ".").startsWith("..");
    return holdsWorkingDirectory ? "" : hashFiles(path, listFiles(path, outputs));
  } catch {
    return "";
  }
}

/**
 * A folder's identity in a league. It includes the sandbox's settings, so that results under other settings
 * are not reused.
 */
function folderIdentity(folderHash: string, memoryMb: number | undefined): string {
  return memoryMb === undefined ? folderHash : `${folderHash} confined to ${memoryMb} MB`;
}

/** A command line is known by its text, and by the files and folders that it names. */
export function hashOf({ bot, player, folderHash, launch }: BotSpec, outputs: readonly string[]): string {
  if (folderHash) return folderIdentity(folderHash, launch?.memoryMb);
  const paths = (): string[] => pathsIn(bot).map((path) => hashPath(path, outputs));
  return player.level ?? sha256Hex(JSON.stringify([bot, paths()])).slice(0, 32);
}

/** Gives each bot the number that its results are stored under, or else a new one. */
export function enrol(
  specs: readonly (Contestant & Pick<Entrant, "hash">)[],
  conditions: Conditions,
  roster: readonly Member[],
): Enrolment {
  type Spec = (typeof specs)[number];
  const id = idOf(conditions);
  const isSameCode = (spec: Spec, member: Member): boolean => member.id === id && member.hash === spec.hash;
  const isSameName = (spec: Spec, member: Member): boolean => member.player.name === spec.player.name;
  const isUnhashed = (spec: Spec, member: Member): boolean =>
    !member.hash && !spec.folderHash && JSON.stringify(member.config) === JSON.stringify(conditions.config);
  // Two students may hand in identical files, so match by code and name first. A renamed folder then matches
  // by code alone.
  const tests = [[isSameCode, isSameName], [isUnhashed, isSameName], [isSameCode]];
  const known = new Map<Spec, Member>();
  const free = new Set(roster);
  for (const conditions of tests) {
    for (const spec of specs.filter((each) => !known.has(each))) {
      const member = [...free].find((each) => conditions.every((holds) => holds(spec, each)));
      if (member && free.delete(member)) known.set(spec, member);
    }
  }

  let highest = roster[0]?.number ?? 0;
  // Seeds use names, because a bot's number depends on when it joined the league.
  const isByName = specs.some(({ folderHash }) => folderHash);
  const entrants = specs.map((spec) => {
    const number = known.get(spec)?.number ?? ++highest;
    // Changed files get new deals, as their author may have seen the old ones in a replay.
    const name = spec.folderHash ? `${spec.player.name} ${spec.folderHash}` : spec.player.name;
    return { ...spec, number, seedLabel: isByName ? name : number - 1 };
  });
  const names = (test: (spec: Spec) => unknown): string[] =>
    specs.filter(test).map(({ player }) => player.name);
  const hasPlayed = (spec: Spec): boolean => roster.some((member) => isSameName(spec, member));
  return {
    entrants,
    added: names((spec) => !known.has(spec) && !hasPlayed(spec)),
    changed: names((spec) => !known.has(spec) && hasPlayed(spec)),
    unchecked: names((spec) => spec.launch && known.has(spec) && !known.get(spec)?.hash),
  };
}

/**
 * A bot that forfeited plays again, since the cause may have been a missing package or a busy machine. It
 * replays all its matches: if it replayed only the forfeits, enough reruns would hide its random crashes.
 */
export function withForfeitersPlayingAgain(
  entrants: readonly Entrant[],
  folder: RecordFolder,
): readonly Entrant[] {
  if (!entrants.some(({ launch }) => launch)) return entrants;
  const forfeiters = folder.forfeiters(entrants.map(({ number }) => number));
  return entrants.map((entrant) => ({ ...entrant, playsAgain: forfeiters.has(entrant.number) }));
}
