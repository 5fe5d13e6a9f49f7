/** The standings as CSV, with a row for every hand-in. */
import { folderNameOf } from "../../agents/folders/bot-folder.ts";
import { type CsvCell, formatCsv } from "../../core/csv.ts";
import { at } from "../../core/lists.ts";
import type { Report } from "./report.ts";
import { matchesIn, placesOf, scoreOf } from "./words.ts";

const COLUMNS = [
  ...["rank", "name", "bot", "matches", "wins", "draws", "losses", "forfeits", "score"],
  ...["elo", "elo_low", "elo_high", "measure", "excluded", "file"],
];

const QUOTED_CELL = /"(?:[^"]|"")*"/g;

/** Whether a row's score still follows from its results. A hand-in that was left out has neither. */
function isAsWritten(row: string, columns: number): boolean {
  const cells = row.split(",");
  const cell = (column: string): string => cells[COLUMNS.indexOf(column)] ?? "";
  const results = {
    wins: Number(cell("wins")),
    draws: Number(cell("draws")),
    losses: Number(cell("losses")),
  };
  return cells.length === columns && cell("score") === `${scoreOf(results) ?? ""}` && cell("bot") !== "";
}

/** Refuses to replace a file that was edited after the arena wrote it, as the teacher's changes would be lost. */
export function whyNotGradeBook(old: Buffer): string | undefined {
  const [heading, ...rows] = new TextDecoder()
    .decode(old)
    .replace(QUOTED_CELL, "text")
    .trimEnd()
    .split(/\r?\n/);
  // Release 1.1 wrote no last column.
  const columns = [COLUMNS, COLUMNS.slice(0, -1)].find((each) => each.join() === heading);
  if (!columns) return "it does not have the columns that --csv writes. Name another file.";
  const edited = rows.findIndex((row) => !isAsWritten(row, columns.length));
  return edited < 0 ? undefined : `its row ${edited + 2} has been edited. Name another file.`;
}

export function formatGradeBook({ standings, excluded }: Report): string {
  const places = placesOf(standings);
  const played = standings.map((standing, row): CsvCell[] => {
    const { name, bot, wins, draws, losses, forfeits, elo, eloInterval, measure, file } = standing;
    const results = [matchesIn(standing), wins, draws, losses, forfeits, scoreOf(standing)];
    return [at(places, row), name, bot, ...results, elo, ...eloInterval, measure.value, null, file];
  });
  const leftOut = excluded.map(({ bot, reason }) => {
    const cells: Record<string, CsvCell> = {
      name: folderNameOf(bot),
      bot,
      excluded: reason.replaceAll("\n", " "),
    };
    return COLUMNS.map((column) => cells[column] ?? null);
  });
  return formatCsv([COLUMNS, ...played, ...leftOut]);
}
