/** The report of a tournament, for people. */

import { shellWord } from "../agents/command-line.ts";
import type { Game } from "../core/game.ts";
import { at, range } from "../core/lists.ts";
import type { ForfeitReason } from "../core/protocol.ts";
import { counted, grouped, printable } from "../core/text.ts";
import { colour } from "../terminal/colour.ts";
import { type Cell, formatColumns } from "../terminal/columns.ts";
import type { ForfeitReport, Report, Standing } from "./report.ts";
import { EVEN_ELO } from "./sequential-test.ts";
import type { Tournament } from "./tournament.ts";

/** A wider cross-table is cut into blocks of this many opponents. */
const CROSS_COLUMNS = 8;
const NOTHING = "-";

const CAUSES: Readonly<Record<ForfeitReason, string>> = {
  time: "on time",
  illegal: "by an illegal reply",
  crash: "by a crash",
};

function signed(value: number): string {
  const whole = Math.round(value);
  return whole > 0 ? `+${whole}` : `${whole + 0}`;
}

/** Pads texts on the left to one width, so that their digits line up. */
function alignRight(texts: readonly string[]): string[] {
  const width = Math.max(...texts.map(({ length }) => length));
  return texts.map((text) => text.padStart(width));
}

/** A table from its columns, each a heading and its cells. */
function table(columns: readonly (readonly [string, readonly Cell[]])[]): string[] {
  return formatColumns(
    columns.map(([heading]) => heading),
    at(columns, 0)[1].map((_, row) => columns.map(([, cells]) => at(cells, row))),
  );
}

function numberColumn(heading: string, texts: readonly string[]): [string, string[]] {
  const [padded = heading, ...cells] = alignRight([heading, ...texts]);
  return [padded, cells];
}

function nameColumns({ standings }: Report): [string, Cell[]][] {
  return [
    ["#", standings.map((_, row) => row + 1)],
    ["Bot", standings.map(({ name }) => name)],
  ];
}

function formatStandings(report: Report): string[] {
  const column = <Value>(cell: (standing: Standing) => Value): Value[] => report.standings.map(cell);
  return table([
    ...nameColumns(report),
    numberColumn(
      "Elo",
      column(({ elo }) => signed(elo)),
    ),
    numberColumn(
      "95% interval",
      column(({ eloInterval }) => eloInterval.map(signed).join(" to ")),
    ),
    ["Wins", column(({ wins }) => wins)],
    ["Draws", column(({ draws }) => draws)],
    ["Losses", column(({ losses }) => losses)],
    ["Forfeits", column(({ forfeits }) => forfeits)],
  ]);
}

function formatMeasure({ measure: { value, error } }: Standing): string {
  if (value === null) return NOTHING;
  const digits = error !== null && error < 0.1 && error > 0 ? 2 : 1;
  return `${value.toFixed(digits)} ± ${error?.toFixed(digits) ?? "?"}`;
}

function formatMs(ms: number | null): string {
  return ms === null ? NOTHING : `${ms.toFixed(ms < 10 ? 3 : 0)} ms`;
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
  ]);
}

function formatCrossTable(report: Report): string[][] {
  const { crossTable } = report;
  const columns = crossTable.map((_, opponent) =>
    numberColumn(
      `v ${opponent + 1}`,
      crossTable
        .map((row) => row[opponent])
        .map((cell) => (cell ? `${cell.wins}-${cell.draws}-${cell.losses}` : NOTHING)),
    ),
  );
  return range(Math.ceil(columns.length / CROSS_COLUMNS)).map((block) => [
    "Wins-draws-losses against each opponent:",
    ...table([...nameColumns(report), ...columns.slice(block * CROSS_COLUMNS, (block + 1) * CROSS_COLUMNS)]),
  ]);
}

function formatForfeit(forfeit: ForfeitReport): string[] {
  const { bot, name, count, reason, match, step, detail, stderr, record, transcript } = forfeit;
  const command = /[;&|]/.test(bot) ? `(${bot})` : bot;
  const lines = [
    `${count === 1 ? "In" : "For one, in"} match ${match} at step ${step}: ${detail}`,
    ...(stderr.length > 0 ? ["The end of its standard error:", ...stderr.map((line) => `| ${line}`)] : []),
    ...(record === null ? [] : [`To watch: rushambo replay ${shellWord(record)}`]),
    ...(transcript === null ? [] : [`To reproduce: ${command} < ${shellWord(transcript)}`]),
  ];
  const headline = `${name} forfeited ${counted(count, "match", "matches")} ${CAUSES[reason]}.`;
  return [colour.red(headline), ...lines.map((line) => `  ${printable(line)}`)];
}

function formatEnding({ verdict, finished, played }: Report, { untilSure, records }: Tournament): string[] {
  if (verdict?.better) return [colour.bold(`${verdict.better} is better, with 95% confidence.`)];
  if (verdict) return [colour.bold(`They are even to within ${EVEN_ELO} Elo, with 95% confidence.`)];
  if (finished)
    return untilSure ? [`Not sure after ${counted(played, "match", "matches")}. Raise --matches.`] : [];
  const next =
    records === undefined
      ? "With --records, a stopped run can go on later."
      : "The same command goes on from here.";
  return [`Stopped early. ${next}`];
}

export function formatReport(game: Game, tournament: Tournament, report: Report): string[] {
  const { played, planned, finished, config, seed } = report;
  const count = finished
    ? counted(played, "match", "matches")
    : `${grouped(played)} of ${counted(planned, "match", "matches")}`;
  return [
    [printable(`${game.title} (${game.wording.variant(config)}): ${count}, seed ${seed}`)],
    formatStandings(report),
    formatDetails(report),
    ...formatCrossTable(report),
    ...report.forfeits.map(formatForfeit),
    formatEnding(report, tournament),
  ]
    .filter((section) => section.length > 0)
    .flatMap((section, index) => (index === 0 ? section : ["", ...section]));
}
