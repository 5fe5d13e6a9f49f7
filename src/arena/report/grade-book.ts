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

/** Only a file with our own heading is replaced: a column that a teacher has added would be lost. */
export function whyNotGradeBook(old: Buffer): string | undefined {
  const [heading = ""] = new TextDecoder().decode(old).split(/\r?\n/, 1);
  const isOurs = [COLUMNS, COLUMNS.slice(0, -1)].some((columns) => columns.join() === heading);
  return isOurs ? undefined : "it does not have the columns that --csv writes. Name another file.";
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
