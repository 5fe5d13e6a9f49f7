/** Runs the built command's arena, and makes classes of bots for it. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Report } from "../../src/arena/report/report.ts";
import { packagePath, readPackageFile } from "../../src/node/package-files.ts";

export const COMMAND = packagePath("dist/cli/rushambo.js");
/** Each thread prints the whole process's peak as it ends, in KiB. */
const PRINT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

/** `home` is the data folder, if it is not to be the usual one. */
export function runArena(
  args: readonly string[],
  home = process.env.RUSHAMBO_HOME,
): { report: Report; seconds: number; peakMiB: number } {
  const begun = performance.now();
  const words = ["--import", PRINT_PEAK, COMMAND, "arena", ...args, "--json"];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, RUSHAMBO_HOME: home },
  });
  if (status !== 0) throw new Error(stderr);
  const report: Report = JSON.parse(stdout);
  if (report.forfeits.length > 0) throw new Error(`A bot forfeited: ${JSON.stringify(report.forfeits[0])}`);
  const peakKiB = Math.max(...(stderr.match(/^\d+$/gm) ?? []).map(Number));
  return { report, seconds: (performance.now() - begun) / 1000, peakMiB: Math.round(peakKiB / 1024) };
}

export async function inScratchFolder(work: (folder: string) => void | Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "rushambo-bench-"));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Writes a folder with the JavaScript starter for Rock-Paper-Scissors, made different by a comment, and gives its path. */
export function handIn(parent: string, name: string, comment: string = name): string {
  const folder = join(parent, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "bot.js"), `// ${comment}\n${readPackageFile("starters/rps/bot.js")}`);
  return folder;
}
