/** `rushambo progress` over a long history: the first time, when it has reviews to do, and afterwards. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../../src/core/lists.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { printTable, type Suite } from "../suite.ts";
import { fillStore } from "./history.ts";

const MATCHES = 10_000;
const LATER_RUNS = 3;

async function timeProgress(home: string): Promise<string[]> {
  const started = performance.now();
  const elapsed = (): string => `${(performance.now() - started).toFixed(0)} ms`;
  const child = spawn(process.execPath, [packagePath("dist/cli/rushambo.js"), "progress"], {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, RUSHAMBO_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const first = once(child.stdout, "data").then(elapsed);
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`progress ended with status ${status}.`);
  return [await first, elapsed()];
}

export const run: Suite = async ({ scale, seed }) => {
  const home = mkdtempSync(join(tmpdir(), "rushambo-bench-"));
  const count = Math.ceil(MATCHES * scale);
  await fillStore(home, count, seed);
  const rows = [["The first run, with 60 matches to review", ...(await timeProgress(home))]];
  for (const _ of range(LATER_RUNS)) rows.push(["A later run", ...(await timeProgress(home))]);
  printTable([`\`progress\` over ${count} matches`, "First screen", "All of it"], rows);
  rmSync(home, { recursive: true });
};
