import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { isFolderBot } from "../../agents/bot-spec.ts";
import { chooseSandbox } from "../../agents/sandbox/choose-sandbox.ts";
import { type Field, readField, withoutClutter } from "../../arena/field.ts";
import type { Venue } from "../../arena/lane.ts";
import { RecordFolder } from "../../arena/league/records.ts";
import {
  enrol,
  hashOf,
  type Member,
  readRoster,
  withForfeitersPlayingAgain,
} from "../../arena/league/roster.ts";
import { keepSeed, newSeeding, type Seeding, seedingOf } from "../../arena/league/seed.ts";
import { threadVenue } from "../../arena/play/referee-thread.ts";
import { Progress } from "../../arena/progress.ts";
import { formatExclusion, formatReport } from "../../arena/report/format-report.ts";
import { formatGradeBook, whyNotGradeBook } from "../../arena/report/grade-book.ts";
import { makeReport } from "../../arena/report/report.ts";
import { type RunOptions, runTournament } from "../../arena/run.ts";
import { mayNeedRecord, pagesOf, scratchRecords } from "../../arena/site/site.ts";
import { replaceSite } from "../../arena/site/site-folder.ts";
import type { Tally } from "../../arena/tally.ts";
import { formatMatchId, pairingsOf, type Tournament } from "../../arena/tournament.ts";
import type { Game } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import type { RawSettings } from "../../core/settings.ts";
import { listOf, printable } from "../../core/text.ts";
import { isFolder } from "../../node/files.ts";
import { replaceOwnFile } from "../../node/own-file.ts";
import { print, printJson, warn } from "../../terminal/output.ts";
import { showStatus, warnOverStatus } from "../../terminal/status.ts";
import { type OutputFlags, outputsOf, prepareOutputs } from "../arena-outputs.ts";
import { stopSignal } from "../stop-signal.ts";
import { accepted, WrongUsage } from "../usage.ts";

const MAX_BOTS = 100;
/** How many batches wait in a queue or are being played, which bounds the number of workers that are kept busy. */
const QUEUE_LANES = 64;

interface ArenaFlags
  extends OutputFlags,
    Pick<Tournament, "matches" | "timeMs" | "startMs" | "untilSure" | "gauntlet"> {
  readonly seed?: string;
  readonly jobs?: number;
  readonly json?: boolean;
  readonly sandbox?: boolean;
  readonly memoryMb: number;
  readonly queue?: string;
}

/** A league goes on with its own seed, and takes no other game. */
function openLeague(game: Game, { records, seed }: ArenaFlags): { roster: Member[]; seeding: Seeding } {
  const roster =
    records !== undefined && isFolder(records) ? readRoster(new RecordFolder([game], records)) : [];
  const [member] = roster;
  const seeding = member ? seedingOf(member.league, seed) : newSeeding(seed);
  if (seeding && (member?.game ?? game.id) === game.id) return { roster, seeding };
  const other = seeding ? `of ${member?.game}` : "with another seed";
  throw new Error(
    printable(`${records} holds another tournament, ${other}. For this one, name a new folder.`),
  );
}

async function enter(
  game: Game,
  bots: readonly string[],
  flags: ArenaFlags,
  signal: AbortSignal,
): Promise<Field> {
  const outputs = outputsOf(flags);
  const folders = bots.filter((bot) => isFolderBot(game, bot));
  const secrets = [...outputs, ...folders.map(dirname)];
  const read = await readField(game, bots, {
    outputs,
    signal,
    jobs: flags.jobs ?? availableParallelism(),
    sandbox: unwrap(chooseSandbox({ sandbox: flags.sandbox, folders: folders.length, secrets, warn })),
    memoryMb: flags.memoryMb,
    foldersOnlyBy: flags.sandbox ? "--sandbox" : flags.queue && "--queue",
    onBuild: ({ name }) => showStatus(`Building ${printable(name)}...`),
  })
    .catch((error) => Promise.reject(signal.aborted ? new Error("Stopped before the first match.") : error))
    .finally(() => showStatus(""));
  const { specs, excluded } = accepted(read);
  const lacksFirst = flags.gauntlet && excluded.some(({ bot }) => bot === bots[0]);
  if (specs.length >= 2 && !lacksFirst) return { specs, excluded };
  const problem = lacksFirst ? "The first bot of the gauntlet cannot play." : "Fewer than two bots can play.";
  throw new Error([problem, ...excluded.flatMap(formatExclusion)].join("\n"));
}

async function openVenue(
  game: Game,
  { entrants }: Tournament,
  { queue, jobs, memoryMb }: ArenaFlags,
): Promise<Venue> {
  if (queue === undefined) return threadVenue(jobs ?? availableParallelism());
  const { QueueVenue } = await import("../../arena/queue/queue-venue.ts");
  const confinement = { isRequired: entrants.some(({ launch }) => launch?.memoryMb), memoryMb };
  return QueueVenue.open(queue, { game, lanes: jobs ?? QUEUE_LANES, confinement, notify: warnOverStatus });
}

/** Plays to the end, or until Ctrl-C. */
async function play(
  tournament: Tournament,
  flags: ArenaFlags,
  options: Pick<RunOptions, "game" | "signal" | "onRecord">,
): Promise<Tally> {
  const venue = await openVenue(options.game, tournament, flags);
  const progress = new Progress(pairingsOf(tournament).length * tournament.matches, flags.untilSure ?? false);
  try {
    return await runTournament(tournament, {
      ...options,
      venue,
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
  const { roster, seeding } = openLeague(game, flags);
  const signal = stopSignal();
  const { specs, excluded } = await enter(game, bots, flags, signal);
  prepareOutputs(flags);
  if (records !== undefined) keepSeed(seeding);

  const conditions = { game: game.id, rules: game.rules.version, config, ...seeding, timeMs, startMs };
  // Reading all that a command line names is worth its time only in a league.
  const hashed = specs.map((spec) => ({
    ...spec,
    hash: records === undefined ? "" : hashOf(spec, outputsOf(flags)),
  }));
  const { entrants: enrolled, unchecked, ...changes } = enrol(hashed, conditions, roster);
  if (unchecked.length > 0)
    warn(
      printable(
        `${records} has results of ${listOf(unchecked)} that name no version of the code. They are reused: if a bot has changed since, name a new folder.`,
      ),
    );
  const league = records === undefined ? undefined : new RecordFolder([game], records);
  const entrants = league ? withForfeitersPlayingAgain(enrolled, league) : enrolled;
  const folder = league ?? (html === undefined ? undefined : scratchRecords(game));
  const wantsRecords = folder !== undefined;
  const tournament = { ...conditions, entrants, matches, untilSure, gauntlet, records, log, wantsRecords };

  const tally = await play(tournament, flags, {
    game,
    signal,
    onRecord(result, text, counted) {
      if (league || mayNeedRecord(result, counted)) folder?.write(formatMatchId(tournament, result), text);
    },
  });
  const report = makeReport(game, tournament, tally, excluded);
  if (flags.json) printJson(report);
  else print(formatReport(game, tournament, report, roster.length > 0 ? changes : undefined));
  if (!report.finished) {
    const unwritten = [csv, html].filter((path) => path !== undefined);
    if (unwritten.length > 0)
      warn(printable(`The run is unfinished, so nothing was written to ${listOf(unwritten, "or")}.`));
    process.exitCode = 1;
    return;
  }
  if (csv !== undefined) replaceOwnFile(csv, formatGradeBook(report), whyNotGradeBook);
  if (html === undefined || !folder) return;
  const onBot = (name: string): void => showStatus(`Writing the page of ${name}...`);
  await replaceSite(html, pagesOf(game, report, { lineup: tournament, tally, folder }, onBot), signal);
  showStatus("");
  if (!flags.json) print([printable(`To see the site, open ${join(html, "index.html")}`)]);
}
