/** How long the command takes to start, beside bare Node, and how piped play grows with its length. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { at, range } from "../../src/core/lists.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { printTable, type Suite } from "../suite.ts";

const ROUNDS = 41;

interface Case {
  readonly name: string;
  readonly args: readonly string[];
  readonly input?: string;
  /** The most that it may take, as a multiple of the first case. */
  readonly budget?: number;
}

const command = packagePath("dist/cli/rushambo.js");

function pipedThrows(name: string, count: number): Case {
  return { name, args: [command, "rps"], input: `Tim\n\n${"rock\n".repeat(count)}!exit\n` };
}

/** The cases take turns, so that a busy moment slows them all alike. The first is the baseline. */
function compare(cases: readonly Case[], rounds: number): void {
  const home = mkdtempSync(join(tmpdir(), "rushambo-bench-"));
  // Extra certificates slow every start of Node by the same amount, which would flatter the ratios.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, RUSHAMBO_HOME: home };
  const times = cases.map((): number[] => []);
  for (const _ of range(rounds)) {
    for (const [index, { name, args, input }] of cases.entries()) {
      const started = performance.now();
      const { status } = spawnSync(process.execPath, args, { input, cwd: home, env, maxBuffer: 2 ** 26 });
      if (status !== 0) throw new Error(`${name} failed.`);
      at(times, index).push(performance.now() - started);
    }
  }
  rmSync(home, { recursive: true });
  const medians = times.map((each) =>
    at(
      each.sort((a, b) => a - b),
      Math.floor(rounds / 2),
    ),
  );
  printTable(
    ["", `Median of ${rounds} runs`, "Times the first", "Budget"],
    cases.map(({ name, budget }, index) => [
      name,
      `${at(medians, index).toFixed(0)} ms`,
      (at(medians, index) / at(medians, 0)).toFixed(1),
      budget ?? "",
    ]),
  );
}

export const run: Suite = async ({ scale }) => {
  const bareNode = { name: "Bare Node", args: ["-e", ""] };
  compare(
    [
      bareNode,
      { name: "`--help`", args: [command, "--help"], budget: 2.5 },
      { ...pipedThrows("Three throws, saved", 3), budget: 5 },
    ],
    Math.ceil(ROUNDS * scale),
  );
  compare(
    [pipedThrows("10,000 piped throws", 10_000), pipedThrows("100,000 piped throws", 100_000)],
    Math.ceil(3 * scale),
  );
};
