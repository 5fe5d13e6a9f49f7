/** The files and folders that `arena` writes. */
import { accessSync, constants, mkdirSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { whyNotGradeBook } from "../arena/report/grade-book.ts";
import { checkSiteFolder } from "../arena/site/site-folder.ts";
import { isFolder, writing } from "../node/files.ts";
import { checkReplaceable } from "../node/own-file.ts";
import { WrongUsage } from "./usage.ts";

export interface OutputFlags {
  readonly records?: string;
  readonly log?: string;
  readonly html?: string;
  readonly csv?: string;
}

/** Their absolute paths. */
export function outputsOf({ records, log, html, csv }: OutputFlags): string[] {
  return [records, log, html, csv].flatMap((path) => (path ? resolve(path) : []));
}

/** Makes their folders, and finds out before play if one cannot be written or would replace something of the user's. */
export function prepareOutputs({ records, log, html, csv }: OutputFlags): void {
  for (const [flag, path] of Object.entries({ records, log })) {
    if (path && html && (resolve(path) + sep).startsWith(resolve(html) + sep))
      throw new WrongUsage(
        `--${flag} holds what bots wrote, so it cannot lie in the folder of --html, which is for publishing.`,
      );
  }
  for (const [flag, path] of Object.entries({ records, log, html })) {
    if (path === "") throw new WrongUsage(`--${flag} needs the name of a folder.`);
    if (path === undefined) continue;
    writing(path, () => {
      mkdirSync(path, { recursive: true });
      accessSync(path, constants.R_OK | constants.W_OK);
    });
  }
  if (html !== undefined) checkSiteFolder(html);
  if (csv === undefined) return;
  if (csv === "" || isFolder(csv)) throw new WrongUsage("--csv needs the name of a file.");
  writing(csv, () => mkdirSync(dirname(csv), { recursive: true }));
  checkReplaceable(csv, whyNotGradeBook);
}
