/**
 * What a site may tell of a run. It leaves out the seed, the teacher's paths and command lines, and all that a bot or
 * its compiler wrote besides legal moves, which may quote a student's source.
 */
import { basename } from "node:path";
import { nameOf } from "../../agents/bot-spec.ts";
import { pathsIn } from "../../agents/command-line.ts";
import { folderNameOf } from "../../agents/folders/bot-folder.ts";
import { at } from "../../core/lists.ts";
import { parseRecord } from "../../core/parse-record.ts";
import { type Entry, formatRecord } from "../../core/record.ts";
import { unwrap } from "../../core/result.ts";
import { isFile } from "../../node/files.ts";
import { tagOf } from "../league/records.ts";
import { numberAlike } from "../names.ts";
import type { Report } from "../report/report.ts";
import type { Entrant } from "../tournament.ts";

/** From each bot's name to the one that the site shows. */
type Names = ReadonlyMap<string, string>;

/** A command line is shown as the last file that it names, without the path. A hand-in is shown without its id. */
export function publicNames(entrants: readonly Entrant[]): Names {
  const shown = entrants.map(({ bot, player, launch, folderHash, handIn }) =>
    handIn?.id
      ? handIn.name
      : launch && !folderHash
        ? nameOf(basename(pathsIn(bot).findLast(isFile) ?? "Program"))
        : player.name,
  );
  return new Map(numberAlike(shown).map((name, place) => [at(entrants, place).player.name, name]));
}

export function publicReport(report: Report, names: Names): Report {
  const shown = (name: string): string => names.get(name) ?? "";
  const renamed = <Row extends { name: string }>(row: Row): Row => ({
    ...row,
    bot: "",
    name: shown(row.name),
  });
  const { verdict, standings, times, forfeits, worstLosses, excluded } = report;
  return {
    ...report,
    seed: "",
    verdict: verdict && { better: verdict.better && shown(verdict.better) },
    standings: standings.map(renamed),
    times: times.map(renamed),
    forfeits: forfeits.map((row) => ({
      ...renamed(row),
      detail: "",
      stderr: [],
      record: null,
      transcript: null,
    })),
    worstLosses: worstLosses.map((row) => ({ ...renamed(row), opponent: shown(row.opponent) })),
    excluded: excluded.map(({ bot, name, id }) => ({
      bot: name?.replace(` (${id})`, "") ?? folderNameOf(bot),
      reason: "",
    })),
  };
}

function publicEntry(entry: Entry): Entry[] {
  if (entry.type === "stderr") return [];
  return [entry.type === "forfeit" || entry.type === "fault" ? { ...entry, detail: undefined } : entry];
}

/**
 * A stored record has the bots' names from when it was played, so bots are looked up by number if the record
 * has numbers. What the bot `own` wrote is kept, for its author.
 */
export function publicRecord(
  text: string,
  entrants: readonly Entrant[],
  names: Names,
  own?: Entrant,
): string {
  const { header, entries } = unwrap(parseRecord(text));
  const { format, game, rules, config } = header;
  const players = header.players.map((player, seat) => {
    const entrant = entrants.find(({ number }) => number === tagOf(header)?.bots?.[seat]?.number);
    return { ...player, name: names.get((entrant?.player ?? player).name) ?? "Program" };
  });
  const ownSeat = tagOf(header)?.bots?.findIndex(({ number }) => number === own?.number);
  return formatRecord({
    header: { format, game, rules, config, players },
    entries: entries.flatMap((entry) =>
      "seat" in entry && entry.seat === ownSeat ? entry : publicEntry(entry),
    ),
  });
}
