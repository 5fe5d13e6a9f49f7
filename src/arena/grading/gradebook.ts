/** `--gradebook`: a course's own export, in which one column is filled in and every other byte stays as it is. */
import { type ReadCell, readCsv } from "../../core/csv.ts";
import { at, range } from "../../core/lists.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { decodeSaved, type SavedText } from "../../core/saved-text.ts";
import { foldName, listOf, quote } from "../../core/text.ts";
import { encodeSaved } from "../../node/encode-saved.ts";

const SEPARATORS = [",", ";", "\t"];
/** Canvas heads an assignment's column with its title and its id. */
const CANVAS_ASSIGNMENT = /^(.*) \((\d+)\)$/s;
/** Canvas's marks for a student who is excused, or who was not given the assignment. */
const EXEMPT = /^(EX|N\/A)$/i;
/** Moodle's identifier is a word in the teacher's language and a number, such as `Participant 4000001`. */
const MOODLE_ID = /^\D*\p{L}\D*(\d+)$/u;

type Row = readonly ReadCell[];

/** A row that stops short of the cell needs `missing` more separators before it. */
type GradeCell = ReadCell & { readonly missing?: number };

interface Layout {
  /** The cell of each student's grade, by their id. */
  readonly cells: ReadonlyMap<string, GradeCell>;
  readonly maximum: number;
  readonly heading: string;
}

export interface Gradebook extends Layout {
  readonly file: SavedText;
  readonly separator: string;
  readonly decimalMark: string;
}

export interface Mark {
  readonly name: string;
  readonly id: string;
  /** In percent. */
  readonly grade: number;
}

function textAt(row: Row | undefined, column: number): string {
  return row?.[column]?.text.trim() ?? "";
}

function cellAt(row: Row, column: number): GradeCell {
  const { end } = at(row, row.length - 1);
  return row[column] ?? { text: "", start: end, end, missing: column + 1 - row.length };
}

/** Reads `20`, `20,00` or `1,000.00`, and gives NaN for anything else. */
function numberIn(text: string): number {
  const [, whole, fraction = "0"] = /^(\d[\d\s.,']*?)(?:[.,](\d{1,2}))?$/.exec(text) ?? [];
  return Number(`${whole?.replace(/\D/g, "")}.${fraction}`);
}

function choicesOf(heading: Row, columns: readonly number[]): string {
  return listOf(
    columns.map((column) => quote(textAt(heading, column))),
    "or",
  );
}

function findAssignment(heading: Row, wanted: string | undefined): Result<number> {
  const namesOf = (column: number): string[] => CANVAS_ASSIGNMENT.exec(textAt(heading, column)) ?? [];
  const all = range(heading.length).filter((column) => namesOf(column).length > 0);
  const found = all.filter(
    (column) => wanted === undefined || namesOf(column).map(foldName).includes(foldName(wanted)),
  );
  if (found.length === 1) return ok(at(found, 0));
  if (all.length === 0) return refuse("file", "it has no column for an assignment. Export it again");
  const choices = choicesOf(heading, found.length > 0 ? found : all);
  const problem =
    found.length > 0 ? "it has several assignments" : `it has no assignment ${quote(wanted ?? "")}`;
  return refuse("file", `${problem}. Give --column ${choices}`);
}

function canvasLayout(
  [heading = [], ...rows]: readonly Row[],
  wanted: string | undefined,
): Result<Layout> | undefined {
  const idColumn = heading.findIndex(({ text }) => text.trim() === "ID");
  // In some languages, that is also the heading of Moodle's first column.
  if (idColumn < 1) return undefined;
  const column = findAssignment(heading, wanted);
  if (!column.ok) return column;
  const points = rows.find((row) => textAt(row, 0) === "Points Possible");
  const maximum = numberIn(textAt(points, column.value));
  if (!(maximum > 0))
    return refuse("file", `it gives no Points Possible for ${quote(textAt(heading, column.value))}`);
  // A spreadsheet may have grouped an id's digits, or given it decimals.
  const idOf = (row: Row): string =>
    textAt(row, idColumn)
      .replace(/[.,]0{1,2}$/, "")
      .replace(/[\s.,']/g, "");
  return ok({
    maximum,
    heading: textAt(heading, column.value),
    cells: new Map(rows.map((row) => [idOf(row), cellAt(row, column.value)])),
  });
}

/**
 * Moodle's headings are in the teacher's language, so its columns are known by what they hold: a grade, and then one
 * maximum. The teacher may have added columns and rows.
 */
function moodleLayout([heading = [], ...all]: readonly Row[], wanted = "Grade"): Result<Layout> | undefined {
  const idOf = (row: Row): string => MOODLE_ID.exec(textAt(row, 0))?.[1] ?? "";
  const rows = all.filter(idOf);
  if (heading.length < 2 || rows.length === 0) return undefined;
  const maximumAfter = (column: number): number => numberIn(textAt(rows[0], column + 1));
  const isGrade = (column: number): boolean =>
    rows.every(
      (row) =>
        /^[\d.,-]*$/.test(textAt(row, column)) && numberIn(textAt(row, column + 1)) === maximumAfter(column),
    );
  const grades = range(heading.length).filter((column) => maximumAfter(column) > 0 && isGrade(column));
  const headed = (name: string): number[] =>
    grades.filter((column) => foldName(textAt(heading, column)) === foldName(name));
  const found = [headed(wanted), headed("Grade"), grades].find(({ length }) => length > 0);
  if (!found)
    return refuse(
      "file",
      "it does not give one Maximum Grade in every row. The assignment must be graded in points",
    );
  if (found.length > 1)
    return refuse("file", `it has several columns of grades. Give --column ${choicesOf(heading, found)}`);
  const column = at(found, 0);
  return ok({
    maximum: maximumAfter(column),
    heading: textAt(heading, column),
    cells: new Map(rows.map((row) => [idOf(row), cellAt(row, column)])),
  });
}

function decimalMarkOf(rows: readonly Row[], separator: string): string {
  const marks = rows.flat().flatMap(({ text }) => /^\d+([.,])\d{1,2}$/.exec(text)?.[1] ?? []);
  return marks.at(-1) ?? (separator === ";" ? "," : ".");
}

/** `column` picks one of several assignments. A refusal's message is a cause, to follow a colon. */
export function readGradebook(bytes: Buffer, column: string | undefined): Result<Gradebook> {
  const file = decodeSaved(bytes);
  for (const separator of SEPARATORS) {
    const rows = readCsv(file.text, separator).filter(
      (row) => row.some(({ text }) => text.trim() !== "") && !/^sep=/.test(textAt(row, 0)),
    );
    const layout = canvasLayout(rows, column) ?? moodleLayout(rows, column);
    if (layout)
      return layout.ok
        ? ok({ ...layout.value, file, separator, decimalMark: decimalMarkOf(rows, separator) })
        : layout;
  }
  return refuse(
    "file",
    "it is neither Canvas's gradebook export nor Moodle's grading worksheet, saved as CSV",
  );
}

interface Filled {
  readonly bytes: Buffer;
  /** How many grades were entered, and how many of those took the place of another. */
  readonly entered: number;
  readonly replaced: number;
  /** A sentence for each grade that could not be entered. */
  readonly problems: readonly string[];
  /** A sentence for each that is lower than the one it replaced, which a teacher may have typed. */
  readonly lowered: readonly string[];
}

export function fillGradebook(book: Gradebook, marks: readonly Mark[]): Filled {
  const { file, cells, maximum, separator, decimalMark } = book;
  const problems: string[] = [];
  const lowered: string[] = [];
  const edits: [ReadCell, string][] = [];
  for (const { name, id, grade } of marks) {
    const cell = cells.get(id);
    const points = ((grade * maximum) / 100).toFixed(2).replace(".", decimalMark);
    const skip = (why: string): void =>
      void problems.push(`${name}'s grade of ${grade}% was not entered: ${why}.`);
    if (!cell) skip(`the gradebook has no id ${id}`);
    else if (marks.some((other) => other.id === id && other.name !== name))
      skip(`another hand-in has the id ${id} too`);
    else if (EXEMPT.test(cell.text.trim())) skip(`the gradebook says ${cell.text.trim()}`);
    else {
      const quoted = decimalMark === separator ? `"${points}"` : points;
      edits.push([cell, separator.repeat(cell.missing ?? 0) + quoted]);
      const earlier = cell.text.trim();
      if (numberIn(earlier) > numberIn(points))
        lowered.push(`${name}'s grade went down from ${earlier} to ${points}.`);
    }
  }
  edits.sort(([a], [b]) => a.start - b.start);
  const pieces = edits.map(
    ([{ start }, points], index) => file.text.slice(edits[index - 1]?.[0].end, start) + points,
  );
  const text = pieces.join("") + file.text.slice(edits.at(-1)?.[0].end);
  return {
    bytes: encodeSaved({ ...file, text }),
    entered: edits.length,
    replaced: edits.filter(([cell]) => /\d/.test(cell.text)).length,
    problems,
    lowered,
  };
}
