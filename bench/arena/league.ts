/** A league of 30 folders and a resubmission, and the same with ten times the matches. */
import { join } from "node:path";
import { range } from "../../src/core/lists.ts";
import { grouped } from "../../src/core/text.ts";
import { printTable, type Suite } from "../suite.ts";
import { handIn, inScratchFolder, runArena } from "./command.ts";

const BOTS = 30;
const SIZES = [10, 100];
const THROWS = "10";

export const run: Suite = async ({ scale, seed }) => {
  const rows: string[][] = [];
  for (const matches of SIZES.map((size) => `${Math.ceil(size * scale)}`)) {
    await inScratchFolder((folder) => {
      const bots = range(BOTS).map((number) => handIn(folder, `bot-${number}`));
      const flags = [
        "--throws",
        THROWS,
        "--matches",
        matches,
        "--seed",
        seed,
        "--jobs",
        "2",
        "--time-ms",
        "60000",
      ];
      for (const title of ["First run", "After a resubmission"]) {
        const { report, seconds, peakMiB } = runArena([
          "rps",
          ...bots,
          ...flags,
          "--records",
          join(folder, "league"),
        ]);
        const counts = [report.played - report.reused, report.reused].map(grouped);
        rows.push([`${title}, \`--matches ${matches}\``, ...counts, seconds.toFixed(1), `${peakMiB}`]);
        handIn(folder, "bot-7", "mended");
      }
    });
  }
  printTable(["30 bots", "Played", "Reused", "Seconds", "Peak MiB"], rows);
};
