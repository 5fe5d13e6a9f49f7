/** Ratings in columns, under a header that names them. */
import { LONGEST_SPELLING } from "../../core/limits.ts";
import { fold } from "../../core/text.ts";
import { type Reading, readLine, readNames, scoreAt, shapeOf, spansCells } from "./line.ts";

export interface Columns {
  /** A space stands for any run of them. */
  readonly delimiter: string;
  readonly width: number;
  /** The indexes of the two columns. Either is -1 if two titles fit it equally. */
  readonly name: number;
  readonly score: number;
}

interface Cell {
  readonly text: string;
  readonly start: number;
}

const DELIMITERS = [..."\t;,|；，:：= "];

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

export const SCORE_WORD = holding(`${SCORE}|${POINTS}`);
/** The titles that a column may have, the best first. */
const NAME_TITLES = [exactly(NAME), exactly(PLAYER), holding(NAME), holding(PLAYER)];
const SCORE_TITLES = [exactly(SCORE), exactly(POINTS), SCORE_WORD];
const INDEX_TITLE = exactly(INDEX);
const KNOWN_TITLE = exactly([NAME, PLAYER, SCORE, POINTS, INDEX, OTHER].join("|"));

const WORDS = /\S+/g;
const ALIGNED_CELLS = /\S+(?: \S+)*/g;
const CELLS = new Map(
  DELIMITERS.map((each) => [each, new RegExp(`(?<=^|[${each}])(?: ?"(?:[^"]|"")*")?[^${each}]*`, "g")]),
).set(" ", ALIGNED_CELLS);

function cellsOf(line: string, pattern: RegExp = WORDS): Cell[] {
  return Array.from(line.matchAll(pattern), (match) => ({ text: match[0], start: match.index }));
}

function findColumn(titles: readonly string[], patterns: readonly RegExp[]): number | undefined {
  const best = patterns.find((pattern) => titles.some((title) => pattern.test(title)));
  if (!best) return undefined;
  const fits = titles.map((title) => best.test(title));
  return fits.indexOf(true) === fits.lastIndexOf(true) ? fits.indexOf(true) : -1;
}

/** Words with single spaces between them are a header only if each is a usual title: `Player Rating List` is not. */
function titlesOf(line: string, delimiter: string): string[] {
  const titles = (cells: Cell[]): string[] =>
    cells.map(({ text }) => fold(text.trim().replace(/^"(.*)"$/, "$1")));
  const words = titles(cellsOf(line));
  const isPlain = delimiter === " " && words.every((word) => KNOWN_TITLE.test(word));
  return isPlain ? words : titles(cellsOf(line, CELLS.get(delimiter)));
}

/** The table that a line is the header of, if it is one. A row of the table above it is none. */
export function readHeader(line: string, above: Columns | undefined): Columns | undefined {
  if (!SCORE_WORD.test(line)) return undefined;
  const [rating] = above ? readRow(line, above, false) : readLine(line, false);
  if (rating?.boundedBy) return undefined;
  for (const delimiter of DELIMITERS.filter((each) => line.includes(each))) {
    const titles = titlesOf(line, delimiter);
    const score = findColumn(titles, SCORE_TITLES);
    const isRating = rating && !rating.name.includes(delimiter);
    if (score === undefined || titles.length < 2 || isRating) continue;
    if (titles.some((title) => scoreAt(title, 0) || spansCells(title))) continue;
    const others = titles.map((title, column) => (column === score ? "" : title));
    const firstOther = others.findIndex((title) => !INDEX_TITLE.test(title));
    // A column with no usual title may hold the names, unless that title ends in this line's own score.
    const mayHoldNames = firstOther >= 0 && !(rating && firstOther === titles.length - 1);
    const isScoreExact = KNOWN_TITLE.test(titles[score] ?? "?");
    const name = findColumn(others, NAME_TITLES) ?? (isScoreExact && mayHoldNames ? firstOther : undefined);
    if (name !== undefined) return { delimiter, width: titles.length, name, score };
  }
  return undefined;
}

/** Spaces also come within a name, so it takes whatever words the other columns, which are numbers, leave over. */
function spacedCells(line: string, { width, name }: Columns): Cell[] {
  const row = line.replace(/\s(?:#\s|\/\/).*/, "");
  const aligned = cellsOf(row, ALIGNED_CELLS);
  if (aligned.length === width) return aligned;
  const cells = cellsOf(row);
  const parts = cells.splice(name, cells.length - width + 1).map(({ text }) => text);
  if (parts.length === 0 || !cells.every(({ text }) => /\d/.test(text))) return [];
  return cells.toSpliced(name, 0, { text: parts.join(" ").replace(/[,;:=]$/, ""), start: 0 });
}

/** A line under a header. One that is not laid out in cells is read as it would be outside a table. */
export function readRow(line: string, table: Columns, isRanked: boolean): Reading[] {
  const { delimiter, width } = table;
  const isSpaced = delimiter === " ";
  if (isSpaced && (line.startsWith('"') || (width === 2 && table.name === 0)))
    return readLine(line, isRanked);
  const cells = isSpaced ? spacedCells(line, table) : cellsOf(line, CELLS.get(delimiter));
  const [name, cell] = [cells[table.name]?.text.trim(), cells[table.score]];
  const score = cell && scoreAt(shapeOf(cell.text).trimEnd(), 0);
  const hasExtraCells = cells.slice(width).some(({ text }) => !/^\s*(?:$|#|\/\/)/.test(text));
  if (!name || name.length > LONGEST_SPELLING || !score || hasExtraCells)
    return cells.length < 2 || width === 2 ? readLine(line, isRanked) : [];
  const place = { start: cell.start + score.start, end: cell.start + score.end };
  return readNames(name, isRanked).map(({ name, boundedBy = "cell" }) => ({
    ...score,
    ...place,
    name,
    boundedBy,
  }));
}

/** A new row, with the other cells empty. There is none if spaces part the columns, as empty cells would not show. */
export function formatRow(name: string, score: bigint, table: Columns): string | undefined {
  if (table.delimiter === " " || table.name < 0 || table.score < 0) return undefined;
  const cells = Array<string>(table.width).fill("");
  return cells.with(table.name, name).with(table.score, `${score}`).join(table.delimiter);
}
