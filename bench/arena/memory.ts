/** The built command's peak memory in a short tournament, and in one ten times as long. */
import { spawnSync } from "node:child_process";
import { shellWord } from "../../src/agents/command-line.ts";
import { grouped } from "../../src/core/text.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { printTable, type Suite } from "../suite.ts";

const SIZES = [10_000, 100_000];
const COMMAND = packagePath("dist/cli/rushambo.js");
/** Each thread prints the whole process's peak as it ends, in KiB. */
const PRINT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
const OUTSIDE_BOT = `${shellWord(process.execPath)} ${shellWord(packagePath("starters/rps/bot.js"))}`;

const TOURNAMENTS: Readonly<Record<string, readonly string[]>> = {
  "Battleship, two `easy`": ["battleship", "easy", "easy"],
  "Three throws, an outside bot and `easy`": ["rps", OUTSIDE_BOT, "easy", "--throws", "3"],
};

function peakMiB(args: readonly string[]): number {
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", PRINT_PEAK, COMMAND, "arena", ...args],
    {
      encoding: "utf8",
    },
  );
  if (status !== 0) throw new Error(stderr);
  return Math.round(Math.max(...(stderr.match(/^\d+$/gm) ?? []).map(Number)) / 1024);
}

export const run: Suite = async ({ scale, seed }) => {
  const sizes = SIZES.map((matches) => Math.ceil(matches * scale));
  printTable(
    ["Tournament", ...sizes.map((matches) => `Peak MiB, ${grouped(matches)} matches`)],
    Object.entries(TOURNAMENTS).map(([name, args]) => [
      name,
      ...sizes.map((matches) =>
        peakMiB([...args, "--matches", String(matches), "--seed", seed, "--jobs", "2"]),
      ),
    ]),
  );
};
