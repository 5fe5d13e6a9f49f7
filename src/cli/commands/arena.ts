import { accessSync, constants, mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Sandbox } from "../../agents/folders/sandbox.ts";
import { type Entries, readEntries, withoutClutter } from "../../arena/entries.ts";
import type { Venue } from "../../arena/lane.ts";
import { RecordFolder } from "../../arena/league/records.ts";
import { enrol, hashOf, type Member, readRoster } from "../../arena/league/roster.ts";
import { threadVenue } from "../../arena/play/referee-thread.ts";
import { Progress } from "../../arena/progress.ts";
import { formatExclusion, formatReport } from "../../arena/report/format-report.ts";
import { formatGradeBook } from "../../arena/report/grade-book.ts";
import { makeReport } from "../../arena/report/report.ts";
import { type RunOptions, runTournament } from "../../arena/run.ts";
import { mayNeedRecord, scratchRecords, writeSite } from "../../arena/site/write-site.ts";
import type { Tally } from "../../arena/tally.ts";
import { formatMatchId, pairingsOf, type Tournament } from "../../arena/tournament.ts";
import type { Game } from "../../core/game.ts";
import { secureHex } from "../../core/random.ts";
import { unwrap } from "../../core/result.ts";
import type { RawSettings } from "../../core/settings.ts";
import { listOf, printable } from "../../core/text.ts";
import { isFolder, writing } from "../../node/files.ts";
import { print, printJson, warn } from "../../terminal/output.ts";
import { showStatus, warnOverStatus } from "../../terminal/status.ts";
import { stopSignal } from "../stop-signal.ts";
import { accepted, WrongUsage } from "../usage.ts";

const MAX_BOTS = 100;
/** Short enough to type again, and too long for a bot to find by trying. */
const SEED_BYTES = 8;
/** How many batches wait in a queue or are being played, which bounds the number of workers that are kept busy. */
const QUEUE_LANES = 64;

interface ArenaFlags
  extends Pick<Tournament, "matches" | "timeMs" | "startMs" | "untilSure" | "gauntlet" | "records" | "log"> {
  readonly seed?: string;
  readonly jobs?: number;
  readonly json?: boolean;
  readonly csv?: string;
  readonly html?: string;
  readonly sandbox?: boolean;
  readonly queue?: string;
}

/** Finds out before play that an output cannot be written. */
function prepareOutputs({ records, log, html, csv }: ArenaFlags): void {
  for (const [flag, path] of Object.entries({ records, log, html, csv })) {
    if (path === undefined) continue;
    const kind = flag === "csv" ? "file" : "folder";
    if (path === "" || (kind === "file" && isFolder(path)))
      throw new WrongUsage(`--${flag} needs the name of a ${kind}.`);
    const folder = kind === "file" ? dirname(path) : path;
    writing(path, () => {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.R_OK | constants.W_OK);
    });
  }
}

function outputsOf({ records, log, html, csv }: ArenaFlags): string[] {
  return [records, log, html, csv].flatMap((path) => (path ? resolve(path) : []));
}

/** A league goes on with its own seed, and takes no other game. */
function openLeague(game: Game, { records, seed }: ArenaFlags): { roster: Member[]; seed: string } {
  const roster = records !== undefined && isFolder(records) ? readRoster(new RecordFolder(records)) : [];
  const [member] = roster;
  if (member && (member.game !== game.id || (seed ?? member.seed) !== member.seed)) {
    throw new Error(
      printable(
        `${records} holds another tournament, of ${member.game} with the seed ${member.seed}. For this one, name a new folder.`,
      ),
    );
  }
  return { roster, seed: seed ?? member?.seed ?? secureHex(SEED_BYTES) };
}

async function enter(game: Game, bots: readonly string[], flags: ArenaFlags): Promise<Entries> {
  const outputs = outputsOf(flags);
  const secrets = [".", ...outputs, ...bots.map(dirname)];
  const read = await readEntries(game, bots, {
    outputs,
    jobs: flags.jobs ?? availableParallelism(),
    sandbox: flags.sandbox ? unwrap(Sandbox.open(secrets)) : undefined,
    foldersOnlyBy: flags.sandbox ? "--sandbox" : flags.queue && "--queue",
    onBuild: ({ name }) => showStatus(`Building ${printable(name)}...`),
  });
  showStatus("");
  const { specs, excluded } = accepted(read);
  const lacksFirst = flags.gauntlet && excluded.some(({ bot }) => bot === bots[0]);
  if (specs.length >= 2 && !lacksFirst) return { specs, excluded };
  const problem = lacksFirst ? "The first bot of the gauntlet cannot play." : "Fewer than two bots can play.";
  throw new Error([problem, ...excluded.flatMap(formatExclusion)].join("\n"));
}

async function openVenue({ queue, jobs, sandbox = false }: ArenaFlags): Promise<Venue> {
  if (queue === undefined) return threadVenue(jobs ?? availableParallelism());
  const { QueueVenue } = await import("../../arena/queue/queue-venue.ts");
  return QueueVenue.open(queue, { lanes: jobs ?? QUEUE_LANES, sandbox, notify: warnOverStatus });
}

/** Plays to the end, or until Ctrl-C. */
async function play(
  tournament: Tournament,
  flags: ArenaFlags,
  onRecord: RunOptions["onRecord"],
): Promise<Tally> {
  const venue = await openVenue(flags);
  const progress = new Progress(pairingsOf(tournament).length * tournament.matches, flags.untilSure ?? false);
  try {
    return await runTournament(tournament, {
      venue,
      signal: stopSignal(),
      onRecord,
      onProgress: (tally) => progress.update(tally),
    });
  } finally {
    progress.finish();
    await venue.close?.();
  }
}

export async function arena(
  game: Game,
  given: readonly string[],
  flags: ArenaFlags,
  settings: RawSettings,
): Promise<void> {
  const { matches, timeMs, startMs, untilSure, gauntlet, records, log, csv, html } = flags;
  const bots = withoutClutter(game, given, outputsOf(flags));
  if (bots.length < 2 || bots.length > MAX_BOTS)
    throw new WrongUsage(`A tournament takes 2 to ${MAX_BOTS} bots, not ${bots.length}.`);
  if (untilSure && bots.length > 2)
    throw new WrongUsage(`--until-sure compares two bots, not ${bots.length}.`);
  const config = accepted(game.rules.configure(game.arena?.settings?.(settings) ?? settings));
  const { roster, seed } = openLeague(game, flags);
  const { specs, excluded } = await enter(game, bots, flags);
  prepareOutputs(flags);

  const terms = { game: game.id, config, seed, timeMs, startMs };
  // Reading all that a command line names is worth its time only in a league.
  const hashed = specs.map((spec) => ({
    ...spec,
    hash: records === undefined ? (spec.folderHash ?? "") : hashOf(spec, outputsOf(flags)),
  }));
  const { entrants, unchecked, ...changes } = enrol(hashed, terms, roster);
  if (unchecked.length > 0)
    warn(
      printable(
        `${records} has results of ${listOf(unchecked)} that name no version of the code. They are reused: if a bot has changed since, name a new folder.`,
      ),
    );
  const wantsRecords = records !== undefined || html !== undefined;
  const tournament = { ...terms, entrants, matches, untilSure, gauntlet, records, log, wantsRecords };

  const folder =
    records === undefined ? (html === undefined ? undefined : scratchRecords()) : new RecordFolder(records);
  const tally = await play(tournament, flags, (result, text, counted) => {
    if (records !== undefined || mayNeedRecord(result, counted))
      folder?.write(formatMatchId(tournament, result), text);
  });
  const report = makeReport(game, tournament, tally, excluded);
  if (flags.json) printJson(report);
  else print(formatReport(game, tournament, report, roster.length > 0 ? changes : undefined));
  if (csv !== undefined) writing(csv, () => writeFileSync(csv, formatGradeBook(report)));
  if (html === undefined || !folder) return;
  await writeSite(html, game, report, { lineup: tournament, tally, folder }, (name) =>
    showStatus(`Writing the page of ${name}...`),
  );
  showStatus("");
  if (!flags.json) print([printable(`To see the site, open ${join(html, "index.html")}`)]);
}
