/** The file of `--csv`: the standings, or with `--gradebook` the course's own export. */

import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fillGradebook, type Gradebook, readGradebook } from "../arena/grading/gradebook.ts";
import type { Student } from "../arena/hand-ins/layouts.ts";
import { formatStandingsCsv, whyNotStandings } from "../arena/report/csv.ts";
import { gradedRowsOf } from "../arena/report/format-grades.ts";
import type { Report } from "../arena/report/report.ts";
import { sha256Hex } from "../core/random.ts";
import { unwrap } from "../core/result.ts";
import { counted, printable, quote, someOf } from "../core/text.ts";
import { dataFolder, makePrivateFolder } from "../node/data-folder.ts";
import { causeOf, isFile, isFolder, readLimited, writing } from "../node/files.ts";
import { checkReplaceable, replaceOwnFile } from "../node/own-file.ts";
import { warn } from "../terminal/output.ts";
import { WrongUsage } from "./usage.ts";

const IDS_LISTED = 5;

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

function write(path: string, content: Buffer): void {
  replaceOwnFile(path, content, whyNotOurs);
  if (whyNotOurs(content) === undefined) return;
  const receipt = receiptOf(content);
  writing(receipt, () => {
    makePrivateFolder(dirname(receipt));
    writeFileSync(receipt, "");
  });
}

export class CsvOutput {
  readonly #path: string;
  readonly #book: Gradebook | undefined;

  /** Finds out before play whether the file can be written. There is none without `--csv`. */
  static open({ csv, gradebook, column }: CsvFlags): CsvOutput | undefined {
    if (column !== undefined && gradebook === undefined) throw new WrongUsage("--column needs --gradebook.");
    if (gradebook !== undefined && csv === undefined)
      throw new WrongUsage("--gradebook needs --csv, to name the copy that is filled in.");
    if (csv === undefined) return undefined;
    if (csv === "" || isFolder(csv)) throw new WrongUsage("--csv needs the name of a file.");
    const book = gradebook === undefined ? undefined : openGradebook(gradebook, column);
    if (gradebook !== undefined && isFile(csv) && realpathSync(csv) === realpathSync(gradebook))
      throw new WrongUsage("--csv must name another file than --gradebook, which is left as it is.");
    writing(csv, () => mkdirSync(dirname(csv), { recursive: true }));
    checkReplaceable(csv, whyNotOurs);
    return new CsvOutput(csv, book);
  }

  private constructor(path: string, book: Gradebook | undefined) {
    this.#path = path;
    this.#book = book;
  }

  /** Throws if the gradebook is another class's. */
  checkStudents(students: readonly Student[]): void {
    const ids = students.map(({ id, name }) => id ?? name);
    if (!this.#book || ids.some((id) => this.#book?.cells.has(id))) return;
    throw new Error(
      printable(
        `The gradebook has none of the hand-ins' ids, which are ${someOf(ids, IDS_LISTED)}. Is it another class's?`,
      ),
    );
  }

  /** Gives the lines that say what was entered in a gradebook. */
  write(report: Report): string[] {
    if (!this.#book) {
      write(this.#path, Buffer.from(formatStandingsCsv(report)));
      return [];
    }
    const marks = gradedRowsOf(report).map(({ name, id, grade }) => ({
      name,
      id: id ?? name,
      grade: grade ?? 0,
    }));
    const { bytes, entered, replaced, problems, lowered } = fillGradebook(this.#book, marks);
    write(this.#path, bytes);
    for (const problem of problems) warn(printable(problem));
    const over = replaced > 0 ? `, in place of ${counted(replaced, "earlier one")}` : "";
    const summary = `Entered ${counted(entered, "grade")} under ${quote(this.#book.heading)} in ${this.#path}${over}.`;
    return [summary, ...lowered].map(printable);
  }
}
