/** Classes of several sizes, from a course's zip to the gradebook and the feedback. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { downloadZip } from "client-zip";
import { range } from "../../src/core/lists.ts";
import { grouped } from "../../src/core/text.ts";
import { readPackageFile } from "../../src/node/package-files.ts";
import { printTable, type Suite } from "../suite.ts";
import { inScratchFolder, runArena } from "./command.ts";

const SIZES = [30, 300, 1000];
const FLAGS =
  "--grade easy=60,medium=80,hard=100 --throws 20 --matches 20 --jobs 2 --time-ms 60000 --start-ms 60000".split(
    " ",
  );

async function writeCourse(folder: string, students: number): Promise<string[]> {
  const ids = range(students).map((student) => 1000 + student);
  const starter = readPackageFile("starters/rps/bot.js");
  const files = ids.map((id) => ({ name: `student${id}_${id}_1_bot.js`, input: `// ${id}\n${starter}` }));
  const path = (name: string): string => join(folder, name);
  writeFileSync(path("in.zip"), await downloadZip(files).bytes());
  writeFileSync(
    path("export.csv"),
    ["Student,ID,Bot (1)", "Points Possible,,20", ...ids.map((id) => `S,${id},`)].join("\n"),
  );
  const paths = { "hand-ins": "in.zip", gradebook: "export.csv", csv: "import.csv", feedback: "feedback" };
  return Object.entries(paths).flatMap(([flag, name]) => [`--${flag}`, path(name)]);
}

export const run: Suite = async ({ scale, seed }) => {
  const rows: string[][] = [];
  for (const students of SIZES.map((size) => Math.ceil(size * scale))) {
    await inScratchFolder(async (folder) => {
      const course = await writeCourse(folder, students);
      const { report, seconds, peakMiB } = runArena(
        ["rps", ...course, ...FLAGS, "--seed", seed],
        join(folder, "data"),
      );
      const failedEasy = report.standings.filter(({ steps }) => steps?.[0]?.passed === false).length;
      rows.push([
        grouped(students),
        grouped(report.played),
        `${failedEasy}`,
        seconds.toFixed(0),
        `${peakMiB}`,
      ]);
    });
  }
  printTable(["Hand-ins", "Matches", "Failed `easy`", "Seconds", "Peak MiB"], rows);
};
