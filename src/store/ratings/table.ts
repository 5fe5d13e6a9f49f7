/** Ratings in columns, under a header that names them. */
import Papa from "papaparse";
import { LONGEST_SPELLING } from "../../core/limits.ts";
import { fold } from "../../core/text.ts";
import type { Rating } from "../types.ts";
import {
  type Context,
  endsInThousands,
  maySplitNumber,
  type ParsedLine,
  parseLine,
  spansCells,
  UNREADABLE,
} from "./line.ts";
import { rankLength } from "./rank.ts";
import {
  CELL_NUMBER,
  COMMENT,
  escapeName,
  halfWidth,
  NUMBER,
  type Reading,
  readingOf,
  UNIT,
} from "./score.ts";

export interface Table {
  /** A space stands for any run of them. */
  readonly delimiter: string;
  readonly width: number;
  /** The indexes of the two columns. Either is -1 if the header leaves it in doubt. */
  readonly name: number;
  readonly score: number;
}

interface Cell {
  readonly text: string;
  /** Its index in the line, inside any quote. */
  readonly start: number;
}

const DELIMITERS = [..."\t;,|；，:：= "];
const MAX_HEADER_LENGTH = 4096;

const NAME = "names?|nom|nombre|nome|naam|namn|navn|имя|名前|氏名|姓名|名字|이름";
const PLAYER = "players?|user(?:name)?|nick(?:name)?|who|joueur|spieler|jugador|jogador|giocatore|игрок|玩家";
const SCORE = "score|rating";
const POINTS =
  "scores|ratings|points?|pts|elo|punkte|wertung|puntos|puntuación|pontos|pontuação|punti|punteggio|punten|poäng|очки|рейтинг|得点|点数|スコア|分数|得分|积分|점수";
const INDEX = String.raw`#|no\.?|nr\.?|id|index|rank|pos|position|place|rang|platz|`;
const OTHER =
  "games|played|matches|throws|wins?|won|draws?|drawn|loss(?:es)?|lost|[wdl]|streak|level|age|date";

const exactly = (words: string): RegExp => new RegExp(`^(?:${words})$`, "u");
const holding = (words: string): RegExp => new RegExp(String.raw`(?<!\p{L})(?:${words})(?!\p{L})`, "iu");

/** The titles that a column may have, the best first. */
const NAME_TITLES = [exactly(NAME), exactly(PLAYER), holding(NAME), holding(PLAYER)];
const SCORE_TITLES = [exactly(SCORE), exactly(POINTS), holding(`${SCORE}|${POINTS}`)];
const ANY_SCORE_TITLE = new RegExp(`${SCORE}|${POINTS}`, "i");
const INDEX_TITLE = exactly(INDEX);
const KNOWN_TITLE = exactly([NAME, PLAYER, SCORE, POINTS, INDEX, OTHER].join("|"));

const MARKUP = /[*<]/;
/** A name seldom ends in two numbers, so the row `Player 2 1,350` was typed without its delimiter. */
const TWO_NUMBERS = /\d\s+[+\-−]?\d+$/;
/** The start of `Ada 350 # best score, player of the year`, which is no header for all its words. */
const SCORE_AND_COMMENT = /\s[+\-−]?\d+\s*(?:#|\/\/|\(|[-–—]+\s)/;
const BLANK = String.raw`[\s\p{Cf}]*`;
const SCORE_CELL = new RegExp(`^(${BLANK})(${NUMBER}|${CELL_NUMBER})${UNIT}${BLANK}(?:${COMMENT})?$`, "isu");

function splitCsv(line: string, delimiter: string): Cell[] {
  const [texts = []] = Papa.parse<string[]>(line, { delimiter, newline: "\n" }).data;
  let next = 0;
  return texts.map((text) => {
    const isQuoted = line[next] === '"';
    const start = isQuoted ? next + 1 : next;
    next = line.indexOf(delimiter, start + (isQuoted ? text.replaceAll('"', '""') : text).length) + 1;
    return { text, start };
  });
}

function cellsMatching(line: string, pattern: RegExp): Cell[] {
  return Array.from(line.matchAll(pattern), (match) => ({ text: match[0], start: match.index }));
}

const alignedCells = (line: string): Cell[] => cellsMatching(line, /\S+(?: \S+)*/g);
const words = (line: string): Cell[] => cellsMatching(line, /\S+/g);

/** The one column with the best title: -1 if two are as good, and `undefined` if there is none. */
function findColumn(titles: readonly string[], patterns: readonly RegExp[]): number | undefined {
  const best = patterns.find((pattern) => titles.some((title) => pattern.test(title)));
  if (!best) return undefined;
  const fits = titles.map((title) => best.test(title));
  return fits.indexOf(true) === fits.lastIndexOf(true) ? fits.indexOf(true) : -1;
}

/** Words with single spaces between them are a header only if each is a usual title: `Player Rating List` is not. */
function titlesOf(line: string, delimiter: string): string[] {
  const folded = (cells: Cell[]): string[] => cells.map(({ text }) => fold(text));
  if (delimiter !== " ") return folded(splitCsv(line, delimiter));
  const titles = folded(words(line));
  return titles.every((title) => KNOWN_TITLE.test(title)) ? titles : folded(alignedCells(line));
}

/** Whether a line's cells hold a player's score, as no header's do. */
function holdsScore(cells: readonly string[]): boolean {
  return (
    cells.some((cell) => SCORE_CELL.test(cell) || spansCells(cell)) || SCORE_AND_COMMENT.test(cells[0] ?? "")
  );
}

/** The table that a line is the header of, if it is one. */
export function parseHeader(line: string): Table | undefined {
  if (line.length > MAX_HEADER_LENGTH || !ANY_SCORE_TITLE.test(line)) return undefined;
  for (const delimiter of DELIMITERS.filter((each) => line.includes(each))) {
    const titles = titlesOf(line, delimiter);
    const score = findColumn(titles, SCORE_TITLES);
    if (score === undefined || titles.length < 2 || holdsScore(titles)) continue;
    const others = titles.map((title, column) => (column === score ? "" : title));
    const firstOther = others.findIndex((title) => !INDEX_TITLE.test(title));
    const isScoreExact = KNOWN_TITLE.test(titles[score] ?? "?") && firstOther >= 0;
    const name = findColumn(others, NAME_TITLES) ?? (isScoreExact ? firstOther : undefined);
    if (name !== undefined) return { delimiter, width: titles.length, name, score };
  }
  return undefined;
}

/** Spaces also come within a name, so it takes whatever words the other columns, which are numbers, leave over. */
function splitSpaced(line: string, { width, name }: Table): Cell[] {
  const row = line.slice(0, MAX_HEADER_LENGTH).replace(/\s(?:#\s|\/\/).*/s, "");
  const aligned = alignedCells(row);
  if (aligned.length === width) return aligned;
  const cells = words(row);
  if (cells.length < width || name < 0) return [];
  const parts = cells.splice(name, cells.length - width + 1);
  if (!cells.every(({ text }) => /\d/.test(text))) return [];
  return cells.toSpliced(name, 0, { text: parts.map(({ text }) => text).join(" "), start: 0 });
}

function readRow(cells: readonly Cell[], table: Table): Reading | undefined {
  const [name, score] = [cells[table.name], cells[table.score]];
  const hasExtraCells = cells.slice(table.width).some(({ text }) => !/^\s*(?:$|#|\/\/)/.test(text));
  if (!name || !score || hasExtraCells || name.text.length > LONGEST_SPELLING) return undefined;
  const [, indent = "", written] = SCORE_CELL.exec(halfWidth(score.text)) ?? [];
  const bare = table.delimiter === " " ? name.text.replace(/[\s,;:=]+$/, "") : name.text.trim();
  return written === undefined ? undefined : readingOf(bare, written, score.start + indent.length);
}

/** A row, whose name cell may start with a rank. */
function withRank(row: Reading, isDoubtful: boolean, { isRanked }: Context): ParsedLine {
  const rank = row.name.slice(0, rankLength(halfWidth(row.name), isRanked));
  if (rank === "" || rank === row.name) return { readings: [row], isDoubtful, listed: row };
  const bare = { ...row, name: row.name.slice(rank.length) };
  return { readings: [bare, row], isDoubtful, listed: { ...bare, rank } };
}

/** A line under a header. One that is not laid out as a row is read as it would be outside a table. */
export function parseRow(line: string, table: Table, context: Context): ParsedLine {
  const { delimiter, width } = table;
  const isSpaced = delimiter === " ";
  if (isSpaced && (line.startsWith('"') || (width === 2 && table.name === 0)))
    return parseLine(line, context);
  const cells = isSpaced ? splitSpaced(line, table) : splitCsv(line, delimiter);
  const row = readRow(cells, table);
  if (row) {
    const isQuoted = line[(cells[table.name]?.start ?? 0) - 1] === '"';
    const isLoose = width === 2 && !isQuoted;
    const maySplit = isLoose && delimiter === "," && maySplitNumber(row);
    if ((isLoose && spansCells(row.name)) || (maySplit && TWO_NUMBERS.test(row.name)))
      return parseLine(line, context);
    const isDoubtful = maySplit || MARKUP.test(row.name);
    return isQuoted ? { readings: [row], isDoubtful, listed: row } : withRank(row, isDoubtful, context);
  }
  if (cells.length >= 2 && width > 2) return UNREADABLE;
  const parsed = parseLine(line, context);
  const spansRow = !isSpaced && cells.length >= 2 && parsed.listed?.name.includes(delimiter);
  if (!spansRow) return parsed;
  // In `Byron, Ada,350` the space tells the name's own comma from the delimiter.
  const isOneName = cells
    .slice(1)
    .every(({ text }, index) => text.startsWith(" ") === index < cells.length - 2);
  return { ...parsed, isDoubtful: true, listed: isOneName ? parsed.listed : undefined };
}

/** A new row, with the other cells empty. There is none if spaces part the columns, as empty cells would not show. */
export function formatRow({ name, score }: Rating, table: Table): string | undefined {
  if (table.delimiter === " " || table.name < 0 || table.score < 0) return undefined;
  const cells = Array<string>(table.width)
    .fill("")
    .with(table.name, escapeName(name))
    .with(table.score, `${score}`);
  // Without quotes, a name could be taken for a comment, or to hold a rank or a part of the score.
  const quotes = (cell: string): boolean =>
    /^[#/]/.test(cell) || rankLength(halfWidth(cell), true) > 0 || endsInThousands(cell);
  return Papa.unparse([cells], { delimiter: table.delimiter, quotes });
}
