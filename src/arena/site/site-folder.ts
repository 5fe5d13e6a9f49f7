/** The folder of `--html`, which may also hold the user's own files. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { printable } from "../../core/text.ts";
import { isFolder, writing } from "../../node/files.ts";
import { checkReplaceable } from "../../node/own-file.ts";
import { packagePath } from "../../node/package-files.ts";
import { GAME_SCRIPT, GENERATOR_TAG } from "./parts.ts";

export type Page = readonly [name: string, html: string];

const PAGE_NAME = /^(index|bot-\d+|match-\d+-\d+-\d+)\.html$/;
/** Each file of a site besides its pages, and where this package has it. */
const ASSETS = {
  "assets/icon.svg": "dist/web/icon.svg",
  "assets/replay.js": "dist/league-site/replay.js",
  "assets/site.css": "dist/league-site/site.css",
};
const NOT_OURS = "Rushambo did not write it. Name another folder for --html.";

function pagesIn(folder: string): string[] {
  return isFolder(folder) ? readdirSync(folder).filter((name) => PAGE_NAME.test(name)) : [];
}

/** Throws if writing a site here would replace a file that is not ours. */
export function checkSiteFolder(folder: string): void {
  const pages = pagesIn(folder);
  for (const name of pages)
    checkReplaceable(join(folder, name), (old) => (old.includes(GENERATOR_TAG) ? undefined : NOT_OURS));
  // Assets have no generator tag, so they count as ours if our pages are in the folder.
  const foreign =
    pages.length > 0 ? [] : [...Object.keys(ASSETS), GAME_SCRIPT].map((name) => join(folder, name));
  for (const path of foreign.filter(existsSync)) checkReplaceable(path, () => NOT_OURS);
}

/** Replaces an earlier run's site, once every page of the new one is written. Other files are left as they are. */
export async function replaceSite(
  folder: string,
  pages: AsyncIterable<Page>,
  signal: AbortSignal,
): Promise<void> {
  const draft = writing(folder, () => mkdtempSync(join(folder, ".unfinished-")));
  try {
    const names = new Set(Object.keys(ASSETS));
    writing(folder, () => {
      for (const [name, source] of Object.entries(ASSETS)) cpSync(packagePath(source), join(draft, name));
    });
    for await (const [name, html] of pages) {
      writing(folder, () => writeFileSync(join(draft, name), html));
      names.add(name);
      await setImmediate();
      if (signal.aborted) throw new Error(`Stopped, and left ${printable(folder)} as it was.`);
    }
    checkSiteFolder(folder);
    writing(folder, () => {
      mkdirSync(join(folder, "assets"), { recursive: true });
      for (const name of names) renameSync(join(draft, name), join(folder, name));
      if (!names.has(GAME_SCRIPT)) rmSync(join(folder, GAME_SCRIPT), { force: true });
      for (const name of pagesIn(folder)) if (!names.has(name)) rmSync(join(folder, name));
    });
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
