/** The standings as CSV, with a row for every hand-in. */
import { folderNameOf } from "../../agents/folders/bot-folder.ts";
import { type CsvCell, formatCsv, readCsv } from "../../core/csv.ts";
import { at } from "../../core/lists.ts";
import type { Graded } from "../grading/grade.ts";
import { matchesIn, scoreOf } from "../tally.ts";
import type { Report } from "./report.ts";
import { placesOf } from "./words.ts";

const COLUMNS = [
  ...["rank", "name", "bot", "matches", "wins", "draws", "losses", "forfeits", "score"],
  ...["elo", "elo_low", "elo_high", "measure", "excluded", "file"],
];

type Row = Readonly<Record<string, CsvCell | undefined>>;

/** Whether a row's score still follows from its results. A hand-in that was left out has neither. */
function isAsWritten(cells: readonly string[], columns: number): boolean {
  const cell = (column: string): string => cells[COLUMNS.indexOf(column)] ?? "";
  const results = {
    wins: Number(cell("wins")),
    draws: Number(cell("draws")),
    losses: Number(cell("losses")),
  };
  return cells.length === columns && cell("score") === `${scoreOf(results) ?? ""}` && cell("bot") !== "";
}

/** Refuses to replace a file that was edited after the arena wrote it, as the teacher's changes would be lost. */
export function whyNotStandings(old: Buffer): string | undefined {
  const [heading, ...rows] = readCsv(new TextDecoder().decode(old).trimEnd(), ",").map((row) =>
    row.map(({ text }) => text),
  );
  // Release 1.1 wrote no last column.
  const columns = [COLUMNS, COLUMNS.slice(0, -1)].find((each) => each.join() === heading?.join());
  if (!columns) return "it is not as --csv wrote it. Name another file.";
  const edited = rows.findIndex((row) => !isAsWritten(row, columns.length));
  return edited < 0 ? undefined : `its row ${edited + 2} has been edited. Name another file.`;
}

function gradeCells(row: Partial<Graded> & { readonly name?: string }, { identical }: Report): Row {
  const { name = "", id, late, grade, close, starter, steps } = row;
  if (!steps) return {};
  const mark = (isSo: boolean | undefined): CsvCell => (isSo ? "yes" : null);
  const alike = identical.find((names) => names.includes(name));
  return {
    // As text, an id would get an apostrophe, and a look-up by id would fail.
    id: id && /^[1-9]\d{0,14}$/.test(id) ? Number(id) : id,
    late: mark(late),
    grade,
    close: mark(close),
    starter: mark(starter),
    same_code_as: alike?.find((other) => other !== name),
    ...Object.fromEntries(
      steps.flatMap((step) => [
        [`score_v_${step.opponent}`, scoreOf(step)],
        [`matches_v_${step.opponent}`, matchesIn(step)],
      ]),
    ),
  };
}

export function formatStandingsCsv(report: Report): string {
  const places = placesOf(report.standings);
  const played = report.standings.map((standing, row): Row => {
    const { name, bot, wins, draws, losses, forfeits, elo, eloInterval, measure, file } = standing;
    const results = [matchesIn(standing), wins, draws, losses, forfeits, scoreOf(standing)];
    const cells = [at(places, row), name, bot, ...results, elo, ...eloInterval, measure.value, null, file];
    return {
      ...Object.fromEntries(COLUMNS.map((column, place) => [column, cells[place]])),
      ...gradeCells(standing, report),
    };
  });
  const leftOut = report.excluded.map(
    (row): Row => ({
      name: row.name ?? folderNameOf(row.bot),
      bot: row.bot,
      excluded: row.reason.replaceAll("\n", " "),
      ...gradeCells(row, report),
    }),
  );
  const rows = [...played, ...leftOut];
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return formatCsv([columns, ...rows.map((row) => columns.map((column) => row[column] ?? null))]);
}
