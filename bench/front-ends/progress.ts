/** `rushambo progress` over a long history: the first time, when it has reviews to do, and afterwards. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { summarise } from "../../src/client/history/summary.ts";
import { makeSetup } from "../../src/client/setup/setup.ts";
import { builtInAgent } from "../../src/core/agent.ts";
import { at, range } from "../../src/core/lists.ts";
import { playOut } from "../../src/core/play.ts";
import { formatRecord } from "../../src/core/record.ts";
import { unwrap } from "../../src/core/result.ts";
import { games } from "../../src/games/index.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { sqlMatchStore } from "../../src/store/sql/match-store.ts";
import { migrate } from "../../src/store/sql/schema.ts";
import { openSqlite } from "../../src/store/sql/sqlite.ts";
import { printTable, type Suite } from "../suite.ts";

const MATCHES = 10_000;
/** This many are played, and saved over and over under new ids. */
const DIFFERENT = 60;
const LATER_RUNS = 3;
const REPORT_CPU =
  "data:text/javascript,process.on('exit',()=>console.error(Object.values(process.cpuUsage()).reduce((a,b)=>a+b)))";

async function fillStore(home: string, count: number, seed: string): Promise<void> {
  const played = [];
  for (const index of range(DIFFERENT)) {
    const game = at(games, index % games.length);
    const { header } = unwrap(makeSetup(game, { names: ["Ann"], level: "hard", settings: { throws: 40 } }));
    const agents = [builtInAgent(game, "medium"), builtInAgent(game, "hard")];
    const match = await playOut(game, header, agents, `${seed} ${index}`);
    played.push({ match, lines: formatRecord(match) });
  }
  const db = openSqlite(join(home, "rushambo.db"));
  await migrate(db);
  await sql`pragma synchronous = off`.execute(db);
  const store = sqlMatchStore(db);
  for (const index of range(count)) {
    const { match, lines } = at(played, index % DIFFERENT);
    const time = Date.now() - (count - index) * 60_000;
    const summary = summarise(match, { id: `m${index}`, startedAt: time, updatedAt: time });
    await store.save({ summary, notes: {}, seq: 0, lines });
  }
  await db.destroy();
}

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
