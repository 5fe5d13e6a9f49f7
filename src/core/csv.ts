/** CSV for spreadsheets (RFC 4180), in which a user's text stays text. */

/** `null` is an empty cell. */
export type CsvCell = string | number | null;

/** A spreadsheet splits on semicolons where the comma is the decimal mark. */
export const SEPARATORS = ["comma", "semicolon"] as const;
export type Separator = (typeof SEPARATORS)[number];

/** Without a byte order mark, Excel reads UTF-8 as the system's legacy encoding. */
const BYTE_ORDER_MARK = "\ufeff";
/** A spreadsheet runs a cell that starts like this as a formula, even in quotes. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** A spreadsheet would turn these into a number, a date or a truth value: `007`, `1e5`, `3/4`, `TRUE`. */
const VALUE = /^(?:(?=\D*\d)[\d.,:/%$()\s-]+(?:e[+-]?\d+)?|true|false)$/i;

function formatCell(cell: CsvCell, decimalMark: string): string {
  if (typeof cell !== "string") return cell === null ? "" : String(cell).replace(".", decimalMark);
  const text = FORMULA.test(cell) || VALUE.test(cell) ? `'${cell}` : cell;
  // Some locales split on semicolons or tabs, so those are quoted too.
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The text of a `.csv` file. Text that would be read as a formula or a value gets an apostrophe in front. */
export function formatCsv(rows: readonly (readonly CsvCell[])[], separator: Separator = "comma"): string {
  const [between, decimalMark] = separator === "comma" ? [",", "."] : [";", ","];
  const lines = rows.map((row) => `${row.map((cell) => formatCell(cell, decimalMark)).join(between)}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}

/** A cell of a file, and where it lies there with its quotes. */
export interface ReadCell {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** The rows of a file. Each cell knows its place, so that it can be replaced without rewriting any other. */
export function readCsv(text: string, separator: string): ReadCell[][] {
  const pattern = new RegExp(
    `(?:"([^"]*(?:""[^"]*)*)"|([^${separator}\\r\\n]*))(${separator}|\\r\\n|\\r|\\n|$)`,
    "gy",
  );
  const rows: ReadCell[][] = [];
  let row: ReadCell[] = [];
  for (const { 0: whole, 1: quoted, 2: bare = "", 3: after = "", index: start } of text.matchAll(pattern)) {
    if (whole === "" && row.length === 0) break;
    row.push({
      text: quoted?.replaceAll('""', '"') ?? bare,
      start,
      end: start + whole.length - after.length,
    });
    if (after === separator) continue;
    rows.push(row);
    row = [];
  }
  return rows;
}
