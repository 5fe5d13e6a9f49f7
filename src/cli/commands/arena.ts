import { availableParallelism } from "node:os";
import { withScratchPath } from "../../agents/folders/copies.ts";
import { type Field, handInsOf } from "../../arena/field.ts";
import type { Venue } from "../../arena/lane.ts";
import { RecordFolder, recordPath } from "../../arena/league/records.ts";
import {
  enrol,
  hashOf,
  type Member,
  readRoster,
  withForfeitersPlayingAgain,
} from "../../arena/league/roster.ts";
import { keepSeed, newSeeding, type Seeding, seedingOf } from "../../arena/league/seed.ts";
import { MATCHES, MATCHES_TO_GRADE, MATCHES_UNTIL_SURE, roundRobinMatches } from "../../arena/limits.ts";
import { threadVenue } from "../../arena/play/referee-thread.ts";
import { Progress } from "../../arena/progress.ts";
import { type Changes, formatReport } from "../../arena/report/format-report.ts";
import { makeReport } from "../../arena/report/report.ts";
import { type RunOptions, runTournament } from "../../arena/run.ts";
import { mayNeedRecord, scratchRecords } from "../../arena/site/site.ts";
import type { Tally } from "../../arena/tally.ts";
import { formatMatchId, pairingsOf, type Tournament } from "../../arena/tournament.ts";
import type { Game } from "../../core/game.ts";
import type { RawSettings } from "../../core/settings.ts";
import { counted, grouped, listOf, printable } from "../../core/text.ts";
import { isFolder } from "../../node/files.ts";
import { print, printJson, warn } from "../../terminal/output.ts";
import { showStatus, warnOverStatus } from "../../terminal/status.ts";
import { CsvOutput } from "../arena-csv.ts";
import { enterField, panelOf } from "../arena-field.ts";
import { checkOverlaps, outputsOf, prepareFolders, writePages } from "../arena-outputs.ts";
import { type ArenaFlags, type Plan, planOf } from "../arena-plan.ts";
import { stopSignal } from "../stop-signal.ts";
import { WrongUsage } from "../usage.ts";

/** A run of this many bots or more is a class, whose teacher is told how large it is. */
const CLASS_SIZE = 20;
/** How many batches wait in a queue or are being played, which bounds the number of workers that are kept busy. */
const QUEUE_LANES = 64;

interface League {
  readonly roster: readonly Member[];
  readonly seeding: Seeding;
}

/** A league goes on with its own seed, and takes no other game. */
function openLeague(game: Game, { records, seed }: Plan): League {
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

function defaultMatches(plan: Plan, bots: number): number {
  if (plan.untilSure) return MATCHES_UNTIL_SURE;
  if (plan.steps) return MATCHES_TO_GRADE;
  return plan.gauntlet ? MATCHES : roundRobinMatches(bots);
}

/** Numbers the bots for their league, and says which of them are new to it or have changed. */
function tournamentOf(
  game: Game,
  plan: Plan,
  { specs }: Field,
  { roster, seeding }: League,
): { tournament: Tournament; changes: Changes | undefined } {
  const { config, timeMs, startMs, untilSure, records, log, html, feedback } = plan;
  const conditions = {
    game: game.id,
    rules: game.rules.version,
    code: game.source?.digest,
    config,
    ...seeding,
    timeMs,
    startMs,
  };
  // Reading all that a command line names is worth its time only in a league.
  const hashed = specs.map((spec) => ({
    ...spec,
    hash: records === undefined ? "" : hashOf(spec, outputsOf(plan)),
  }));
  const { entrants, unchecked, ...changes } = enrol(hashed, conditions, roster);
  if (unchecked.length > 0)
    warn(
      printable(
        `${records} has results of ${listOf(unchecked)} that name no version of the code. They are reused: if a bot has changed since, name a new folder.`,
      ),
    );
  const tournament = {
    ...conditions,
    entrants:
      records === undefined
        ? entrants
        : withForfeitersPlayingAgain(entrants, new RecordFolder([game], records)),
    matches: plan.matches ?? defaultMatches(plan, specs.length),
    panel: panelOf(plan),
    percents: plan.steps?.map(({ percent }) => percent),
    untilSure,
    records,
    log,
    wantsRecords: (records ?? html ?? feedback) !== undefined,
  };
  return { tournament, changes: roster.length > 0 ? changes : undefined };
}

function describeSize(tournament: Tournament): string {
  const { entrants, matches, panel, percents } = tournament;
  const all = counted(pairingsOf(tournament).length * matches, "match", "matches");
  if (!percents)
    return `Playing ${all} among ${grouped(entrants.length)} bots, ${grouped(matches)} for each two that meet.`;
  return `Grading ${counted(entrants.length - (panel ?? 0), "bot")} in at most ${all}, up to ${grouped(matches)} for each step.`;
}

async function openVenue(
  game: Game,
  { entrants }: Tournament,
  { queue, jobs, memoryMb }: Plan,
): Promise<Venue> {
  if (queue === undefined) return threadVenue(jobs ?? availableParallelism());
  const { QueueVenue } = await import("../../arena/queue/queue-venue.ts");
  const confinement = { isRequired: entrants.some(({ launch }) => launch?.memoryMb), memoryMb };
  return QueueVenue.open(queue, { game, lanes: jobs ?? QUEUE_LANES, confinement, notify: warnOverStatus });
}

/** Plays to the end, or until Ctrl-C. */
async function play(
  tournament: Tournament,
  plan: Plan,
  options: Pick<RunOptions, "game" | "signal" | "onRecord">,
): Promise<Tally> {
  const venue = await openVenue(options.game, tournament, plan);
  const isClass = plan.handIns !== undefined || tournament.entrants.length >= CLASS_SIZE;
  if (isClass) warn(describeSize(tournament));
  const progress = new Progress(isClass);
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

/** Hand-ins are unpacked in `scratch`. */
async function run(
  game: Game,
  bots: readonly string[],
  plan: Plan,
  scratch: string,
  signal: AbortSignal,
): Promise<void> {
  const { records, csv, html, feedback, json } = plan;
  const league = openLeague(game, plan);
  const csvOutput = CsvOutput.open(plan);
  const field = await enterField(game, bots, plan, scratch, signal)
    .catch((error) => Promise.reject(signal.aborted ? new Error("Stopped before the first match.") : error))
    .finally(() => showStatus(""));
  csvOutput?.checkStudents(handInsOf(field));
  prepareFolders(plan, field);
  if (records !== undefined) keepSeed(league.seeding);

  const { tournament, changes } = tournamentOf(game, plan, field, league);
  const folder =
    records === undefined
      ? tournament.wantsRecords && scratchRecords(game)
      : new RecordFolder([game], records);
  const tally = await play(tournament, plan, {
    game,
    signal,
    onRecord(result, text, soFar) {
      if (folder && (records !== undefined || mayNeedRecord(result, soFar, html !== undefined)))
        folder.write(formatMatchId(tournament, result), text);
    },
  });
  const pathOf = (match: string): string | undefined =>
    tournament.records && recordPath(tournament.records, match);
  const report = makeReport(game, tournament, tally, { excluded: field.excluded, pathOf });
  if (json) printJson(report);
  else print(formatReport(game, tournament, report, changes));
  if (tally.gameErrors.count > 0) {
    const { count, first } = tally.gameErrors;
    warn(
      printable(
        `The game failed in ${counted(count, "match", "matches")}, which the table counts as drawn. ${first}`,
      ),
    );
    process.exitCode = 1;
  }
  if (!report.finished) {
    const unwritten = [csv, html, feedback].filter((path) => path !== undefined);
    if (unwritten.length > 0)
      warn(printable(`The run is unfinished, so nothing was written to ${listOf(unwritten, "or")}.`));
    process.exitCode = 1;
    return;
  }
  const tell = (lines: readonly string[]): void => {
    if (!json && lines.length > 0) print(lines);
  };
  tell(csvOutput?.write(report) ?? []);
  if (folder)
    tell(
      await writePages(game, plan, { report, field, played: { lineup: tournament, tally, folder } }, signal),
    );
}

export async function arena(
  game: Game,
  bots: readonly string[],
  flags: ArenaFlags,
  ruleFlags: RawSettings,
): Promise<void> {
  const plan = planOf(game, flags, ruleFlags);
  if (plan.gradebook !== undefined && plan.handIns === undefined)
    throw new WrongUsage("--gradebook needs --hand-ins, which hold the students' ids.");
  checkOverlaps(plan);
  const signal = stopSignal();
  // Without hand-ins nothing is unpacked, and the data folder need not be writable.
  if (plan.handIns === undefined) return run(game, bots, plan, "", signal);
  return withScratchPath((scratch) => run(game, bots, plan, scratch, signal));
}
