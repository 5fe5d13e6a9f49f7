/** The standings as CSV, with a row for every hand-in. */
import { basename, resolve } from "node:path";
import { type CsvCell, formatCsv } from "../../core/csv.ts";
import { at } from "../../core/lists.ts";
import type { Report } from "./report.ts";
import { matchesIn, placesOf, scoreOf } from "./words.ts";

const COLUMNS = [
  ...["rank", "name", "bot", "matches", "wins", "draws", "losses", "forfeits", "score"],
  ...["elo", "elo_low", "elo_high", "measure", "excluded"],
];

export function formatGradeBook({ standings, excluded }: Report): string {
  const places = placesOf(standings);
  const played = standings.map((standing, row): CsvCell[] => {
    const { name, bot, wins, draws, losses, forfeits, elo, eloInterval, measure } = standing;
    const results = [matchesIn(standing), wins, draws, losses, forfeits, scoreOf(standing)];
    return [at(places, row), name, bot, ...results, elo, ...eloInterval, measure.value, null];
  });
  const leftOut = excluded.map(({ bot, reason }) => {
    const cells: Record<string, CsvCell> = {
      name: basename(resolve(bot)),
      bot,
      excluded: reason.replaceAll("\n", " "),
    };
    return COLUMNS.map((column) => cells[column] ?? null);
  });
  return formatCsv([COLUMNS, ...played, ...leftOut]);
}
