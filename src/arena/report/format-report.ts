/** The report of a tournament, for people. */

import { shellWord } from "../../agents/command-line.ts";
import { scriptBeside } from "../../agents/transcript.ts";
import type { Game } from "../../core/game.ts";
import { counted, grouped, listOf, printable, shorten } from "../../core/text.ts";
import { colour } from "../../terminal/colour.ts";
import { offerCommand, prose } from "../../terminal/prose.ts";
import { recordPath } from "../league/records.ts";
import type { Enrolment } from "../league/roster.ts";
import { matchesIn } from "../tally.ts";
import type { Lineup, Tournament } from "../tournament.ts";
import { formatClassNotes, formatGrades } from "./format-grades.ts";
import type { ForfeitReport, LeftOut, Report, Standing } from "./report.ts";
import { type Column, numberColumn, table } from "./table.ts";
import {
  describeExample,
  describeForfeits,
  describeLeaning,
  describeRun,
  describeVerdict,
  formatInterval,
  formatMeasure,
  formatMs,
  NOTHING,
  signed,
} from "./words.ts";

/** With more bots than this, the report is one table and a short note for each kind of forfeit. */
const MAX_DETAILED_BOTS = 8;
const SHORT_LINE = 100;
const SHORT_NAME = 24;
const NAMES_LISTED = 5;

export type Changes = Pick<Enrolment, "added" | "changed">;

function nameColumns({ standings }: Report): Column[] {
  return [
    ["#", standings.map((_, row) => row + 1)],
    ["Bot", standings.map(({ name }) => name)],
  ];
}

function worstLossColumn({ standings, worstLosses }: Report): Column {
  const losses = standings.map(({ name }) => worstLosses.find((loss) => loss.name === name));
  return [
    "Worst loss",
    losses.map((loss) => (loss ? `${loss.match} to ${shorten(loss.opponent, SHORT_NAME)}` : NOTHING)),
  ];
}

function standingColumns(report: Report): Column[] {
  const column = <Value>(cell: (standing: Standing) => Value): Value[] => report.standings.map(cell);
  const files: Column = ["File", column(({ file }) => printable(file ?? NOTHING))];
  return [
    ...nameColumns(report),
    numberColumn(
      "Elo",
      column(({ elo }) => signed(elo)),
    ),
    numberColumn("95% interval", column(formatInterval)),
    ["Wins", column(({ wins }) => wins)],
    ["Draws", column(({ draws }) => draws)],
    ["Losses", column(({ losses }) => losses)],
    ["Forfeits", column(({ forfeits }) => forfeits)],
    ...(report.standings.some(({ steps }) => steps)
      ? [
          numberColumn(
            "Grade",
            column(({ grade }) => `${grade ?? NOTHING}`),
          ),
        ]
      : []),
    ...(report.standings.some(({ file }) => file) ? [files] : []),
  ];
}

function formatDetails(report: Report): string[] {
  const { measure, standings, times } = report;
  return table([
    ...nameColumns(report),
    ...(measure === null ? [] : [numberColumn(measure, standings.map(formatMeasure))]),
    numberColumn(
      "Mean move",
      times.map(({ meanMs }) => formatMs(meanMs)),
    ),
    numberColumn(
      "Longest move",
      times.map(({ longestMs }) => formatMs(longestMs)),
    ),
    worstLossColumn(report),
  ]);
}

function formatCrossTable(report: Report): string[] {
  const { crossTable } = report;
  const columns = crossTable.map((_, opponent) =>
    numberColumn(
      `v ${opponent + 1}`,
      crossTable
        .map((row) => row[opponent])
        .map((cell) => (cell && matchesIn(cell) > 0 ? `${cell.wins}-${cell.draws}-${cell.losses}` : NOTHING)),
    ),
  );
  return ["Wins-draws-losses against each opponent:", ...table([...nameColumns(report), ...columns])];
}

/** `output` is a program's own, and is not wrapped. */
function note(headline: string, sentences: readonly string[], output: readonly string[]): string[] {
  return [
    ...prose([printable(headline)]).map((line) => colour.red(line)),
    ...prose(sentences.map((sentence) => `  ${printable(sentence)}`)),
    ...output.map((line) => `  | ${printable(line)}`),
  ];
}

/** The line that runs a bot as the arena does. */
function commandOf(bot: string, transcript: string, { entrants }: Lineup): string {
  const launch = entrants.find((entrant) => entrant.bot === bot)?.launch;
  if (launch?.memoryMb) return `sh ${shellWord(scriptBeside(transcript))}`;
  if (launch?.cwd) return `(cd ${shellWord(launch.cwd)} && ${launch.command})`;
  return /[;&|]/.test(bot) ? `(${bot})` : bot;
}

export function formatForfeit(forfeit: ForfeitReport, tournament: Lineup): string[] {
  const { bot, reason, stderr, record, transcript } = forfeit;
  const sentences = [
    describeExample(forfeit),
    ...(reason === "illegal"
      ? ["Standard output is only for moves. Print anything else to standard error."]
      : []),
    ...(stderr.length > 0 ? ["The end of its standard error:"] : []),
  ];
  return [
    ...note(describeForfeits(forfeit), sentences, stderr),
    ...(record === null
      ? []
      : offerCommand("  To watch:", printable(`rushambo replay ${shellWord(record)}`))),
    ...(transcript === null
      ? []
      : offerCommand(
          "  To reproduce:",
          printable(`${commandOf(bot, transcript, tournament)} < ${shellWord(transcript)}`),
        )),
  ];
}

/** Of standard error it shows one line: the last that names an error, or else the last. */
function formatShortForfeit(forfeit: ForfeitReport): string[] {
  const line =
    forfeit.stderr.findLast((each) => /^\S.*(error|exception)|^error|panic/i.test(each)) ??
    forfeit.stderr.at(-1);
  return note(describeForfeits(forfeit), [describeExample(forfeit)], line ? [shorten(line, SHORT_LINE)] : []);
}

export function formatExclusion({ bot, reason }: LeftOut): string[] {
  const [first, ...output] = reason.split("\n");
  return note(`${bot} was left out. ${first}`, [], output);
}

function formatReuse(
  { played, reused }: Report,
  { records }: Tournament,
  changes: Changes | undefined,
): string[] {
  if (records === undefined || !changes) return [];
  const named = (label: string, names: readonly string[]): string[] => {
    if (names.length === 0) return [];
    return [`${label}: ${names.length > NAMES_LISTED ? counted(names.length, "bot") : listOf(names)}.`];
  };
  const sentences = [
    `Reused ${counted(reused, "match", "matches")} from ${records}, and played ${grouped(played - reused)}.`,
    ...named("New", changes.added),
    ...named("Changed in code, rules or limits", changes.changed),
  ];
  return [printable(sentences.join(" "))];
}

/**
 * Suggests commands to run next. The example is the weakest outside bot that lost, since users cannot improve
 * a built-in level.
 */
function formatPointers(
  game: Game,
  { worstLosses, standings }: Report,
  { records, entrants, percents }: Tournament,
): string[] {
  const outside = entrants.flatMap(({ player }) => (player.bot ? player.name : []));
  const loss = worstLosses.findLast(({ name }) => outside.includes(name)) ?? worstLosses.at(-1);
  const lines = [
    ...(records !== undefined && loss
      ? [`To watch a match: rushambo replay ${shellWord(recordPath(records, loss.match))}`]
      : []),
    ...(records !== undefined && loss && game.reviewer
      ? [`To sum up a bot's faults: rushambo review ${shellWord(records)} ${shellWord(loss.name)}`]
      : []),
    ...(standings.length > MAX_DETAILED_BOTS && !percents
      ? ["The cross-table and times are in --html and --json, and whole error messages in --json."]
      : []),
  ];
  return lines.map(printable);
}

function formatEnding(report: Report, { untilSure, records }: Tournament): string[] {
  const verdict = describeVerdict(report);
  if (verdict) return prose([verdict]).map((line) => colour.bold(line));
  if (report.finished)
    return untilSure
      ? prose([
          `Not sure after ${counted(report.played, "match", "matches")}.${describeLeaning(report)} Raise --matches.`,
        ])
      : [];
  const next =
    records === undefined
      ? "With --records, a stopped run can go on later."
      : "The same command goes on from here.";
  return prose([`Stopped early.${describeLeaning(report)} ${next}`]);
}

/** Puts an empty line between sections. */
export function joinSections(sections: readonly (readonly string[])[]): string[] {
  return sections
    .filter((section) => section.length > 0)
    .flatMap((section, index) => (index === 0 ? section : ["", ...section]));
}

/** `changes` is for a league that has played before. */
export function formatReport(
  game: Game,
  tournament: Tournament,
  report: Report,
  changes?: Changes,
): string[] {
  const { standings, forfeits, excluded, seed } = report;
  const isLarge = standings.length > MAX_DETAILED_BOTS;
  const tables = isLarge
    ? () => [table([...standingColumns(report), worstLossColumn(report)])]
    : () => [table(standingColumns(report)), formatDetails(report), formatCrossTable(report)];
  return joinSections([
    [printable(`${describeRun(game, report)}, seed ${seed}`), ...formatReuse(report, tournament, changes)],
    ...(tournament.percents ? formatGrades(report) : tables()),
    ...(isLarge
      ? [forfeits.flatMap(formatShortForfeit)]
      : forfeits.map((forfeit) => formatForfeit(forfeit, tournament))),
    excluded.flatMap(formatExclusion),
    prose(formatClassNotes(report)),
    formatPointers(game, report, tournament),
    formatEnding(report, tournament),
  ]);
}
