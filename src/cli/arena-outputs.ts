/** The files and folders that `arena` writes. */

import { accessSync, constants, mkdirSync, readdirSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { listFiles } from "../agents/folders/files.ts";
import { isSourceOrHeader, ZIP } from "../agents/folders/kinds.ts";
import { feedbackOf } from "../arena/feedback/feedback.ts";
import { checkFeedbackFolder, writeFeedback } from "../arena/feedback/folder.ts";
import { type Field, handInsOf } from "../arena/field.ts";
import type { Played } from "../arena/league/faults.ts";
import type { Report } from "../arena/report/report.ts";
import { pagesOf } from "../arena/site/site.ts";
import { checkSiteFolder, replaceSite } from "../arena/site/site-folder.ts";
import type { Game } from "../core/game.ts";
import { counted, printable } from "../core/text.ts";
import { isFolder, writing } from "../node/files.ts";
import { showStatus } from "../terminal/status.ts";
import type { CsvFlags } from "./arena-csv.ts";
import { WrongUsage } from "./usage.ts";

export interface OutputFlags extends CsvFlags {
  readonly records?: string;
  readonly log?: string;
  readonly html?: string;
  readonly feedback?: string;
  readonly handIns?: string;
  readonly grade?: string;
}

/** Their absolute paths. */
export function outputsOf({ records, log, html, feedback, csv }: OutputFlags): string[] {
  return [records, log, html, feedback, csv].flatMap((path) => (path ? resolve(path) : []));
}

function liesIn(path: string | undefined, folder: string | undefined): boolean {
  return Boolean(path && folder && (resolve(path) + sep).startsWith(resolve(folder) + sep));
}

/** Refuses folders whose overlap would publish something private, or hand one student's work to another. */
export function checkOverlaps({ records, log, html, feedback, handIns, grade, csv }: OutputFlags): void {
  for (const [flag, path] of Object.entries({ records, log, feedback, "hand-ins": handIns }))
    if (liesIn(path, html))
      throw new WrongUsage(
        `--${flag} holds what bots wrote, so it cannot lie in the folder of --html, which is for publishing.`,
      );
  if ((handIns ?? grade) && liesIn(csv, html))
    throw new WrongUsage(
      "--csv holds grades, so it cannot lie in the folder of --html, which is for publishing.",
    );
  for (const [flag, path] of Object.entries({ records, log, feedback, html })) {
    if (liesIn(path, csv)) throw new WrongUsage(`--${flag} needs a folder, and --csv names it as a file.`);
    if (!path || flag === "html" || !liesIn(path, handIns)) continue;
    if (liesIn(handIns, path)) throw new WrongUsage(`--${flag} needs another folder than --hand-ins.`);
    if (isFolder(path) && listFiles(path).some((file) => isSourceOrHeader(file) || ZIP.test(file)))
      throw new WrongUsage(`--${flag} needs a folder of its own, and ${printable(path)} holds a hand-in.`);
  }
}

/** Makes the folders, and finds out before play if one cannot be written or would lose a file of the user's. */
export function prepareFolders({ records, log, html, feedback }: OutputFlags, field: Field): void {
  for (const [flag, path] of Object.entries({ records, log, html, feedback })) {
    if (path === "") throw new WrongUsage(`--${flag} needs the name of a folder.`);
    if (path === undefined) continue;
    writing(path, () => {
      mkdirSync(path, { recursive: true });
      accessSync(path, constants.R_OK | constants.W_OK);
    });
  }
  if (html !== undefined) checkSiteFolder(html);
  if (feedback === undefined) return;
  const handIns = handInsOf(field);
  if (handIns.length === 0)
    throw new WrongUsage("--feedback needs hand-ins, or bots that are named by their folders.");
  checkFeedbackFolder(feedback, handIns);
}

/** Writes the feedback and the site, and gives a line about each. */
export async function writePages(
  game: Game,
  { html, feedback }: OutputFlags,
  { report, played, field }: { readonly report: Report; readonly played: Played; readonly field: Field },
  signal: AbortSignal,
): Promise<string[]> {
  const onStudent = (name: string): void => showStatus(`Writing the page of ${printable(name)}...`);
  try {
    if (feedback)
      await writeFeedback(game, feedback, feedbackOf(game, report, played, field.excluded), {
        signal,
        onStudent,
      });
    if (html) await replaceSite(html, pagesOf(game, report, played, onStudent), signal);
  } finally {
    showStatus("");
  }
  const others = feedback ? readdirSync(feedback).length - handInsOf(field).length : 0;
  return [
    ...(feedback ? [`Each student's feedback is in ${feedback}`] : []),
    ...(others > 0
      ? [`That folder also has ${counted(others, "file")} not from this run, so check before you upload it.`]
      : []),
    ...(html ? [`To see the site, open ${join(html, "index.html")}`] : []),
  ].map(printable);
}
