/** The file of `--csv`: the standings, or with `--gradebook` the course's own export. */
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fillGradebook, type Gradebook, readGradebook } from "../arena/grading/gradebook.ts";
import { formatStandingsCsv, whyNotStandings } from "../arena/report/csv.ts";
import { gradedRowsOf } from "../arena/report/format-grades.ts";
import type { Report } from "../arena/report/report.ts";
import { sha256Hex } from "../core/random.ts";
import { unwrap } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { dataFolder, makePrivateFolder } from "../node/data-folder.ts";
import { causeOf, isFile, isFolder, readLimited, writing } from "../node/files.ts";
import { checkReplaceable, replaceOwnFile } from "../node/own-file.ts";
import { warn } from "../terminal/output.ts";
import { WrongUsage } from "./usage.ts";

export interface CsvFlags {
  readonly csv?: string;
  readonly gradebook?: string;
  readonly column?: string;
}

/** Nothing in a file of grades shows whether a teacher has changed one, so we remember the hash of each that we write. */
function receiptOf(content: Buffer): string {
  return join(dataFolder(), "written", sha256Hex(content.toString("latin1")));
}

function whyNotOurs(old: Buffer): string | undefined {
  return isFile(receiptOf(old)) ? undefined : whyNotStandings(old);
}

function openGradebook(path: string, column: string | undefined): Gradebook {
  try {
    return unwrap(readGradebook(readLimited(path), column));
  } catch (error) {
    throw new Error(printable(`Cannot use ${path} as the gradebook: ${causeOf(error)}.`));
  }
}

function filled(book: Gradebook, report: Report): Buffer {
  const marks = gradedRowsOf(report).map(({ name, id, grade }) => ({
    name,
    id: id ?? name,
    grade: grade ?? 0,
  }));
  const { bytes, problems } = fillGradebook(book, marks);
  for (const problem of problems) warn(printable(problem));
  return bytes;
}

/** Finds out before play whether the file can be written, and gives the function that writes it. */
export function prepareCsv({ csv, gradebook, column }: CsvFlags): (report: Report) => void {
  if (column !== undefined && gradebook === undefined) throw new WrongUsage("--column needs --gradebook.");
  if (gradebook !== undefined && csv === undefined)
    throw new WrongUsage("--gradebook needs --csv, to name the copy that is filled in.");
  if (csv === undefined) return () => {};
  if (csv === "" || isFolder(csv)) throw new WrongUsage("--csv needs the name of a file.");
  const book = gradebook === undefined ? undefined : openGradebook(gradebook, column);
  if (gradebook !== undefined && isFile(csv) && realpathSync(csv) === realpathSync(gradebook))
    throw new WrongUsage("--csv must name another file than --gradebook, which is left as it is.");
  writing(csv, () => mkdirSync(dirname(csv), { recursive: true }));
  checkReplaceable(csv, whyNotOurs);
  return (report) => {
    const content = book ? filled(book, report) : Buffer.from(formatStandingsCsv(report));
    replaceOwnFile(csv, content, whyNotOurs);
    if (whyNotOurs(content) === undefined) return;
    const receipt = receiptOf(content);
    writing(receipt, () => {
      makePrivateFolder(dirname(receipt));
      writeFileSync(receipt, "");
    });
  };
}
