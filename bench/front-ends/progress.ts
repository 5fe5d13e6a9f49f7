/** `rushambo progress` over a long history: the first time, when it has reviews to do, and afterwards. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../../src/core/lists.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { printTable, type Suite } from "../suite.ts";
import { fillStore } from "./history.ts";

const MATCHES = 10_000;
const LATER_RUNS = 3;
const REPORT_CPU =
  "data:text/javascript,process.on('exit',()=>console.error(Object.values(process.cpuUsage()).reduce((a,b)=>a+b)))";

function timeProgress(home: string): string[] {
  const started = performance.now();
  const args = ["--import", REPORT_CPU, packagePath("dist/cli/rushambo.js"), "progress"];
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, RUSHAMBO_HOME: home };
  const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return [performance.now() - started, Number(stderr) / 1000].map((ms) => `${ms.toFixed(0)} ms`);
}

export const run: Suite = async ({ scale, seed }) => {
  const home = mkdtempSync(join(tmpdir(), "rushambo-bench-"));
  const count = Math.ceil(MATCHES * scale);
  await fillStore(home, count, seed);
  printTable(
    [`\`progress\` over ${count} matches`, "Time", "CPU time"],
    [
      ["The first run, with 60 matches to review", ...timeProgress(home)],
      ...range(LATER_RUNS).map(() => ["A later run", ...timeProgress(home)]),
    ],
  );
  rmSync(home, { recursive: true });
};
