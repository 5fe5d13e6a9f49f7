/** Linked terminals with a long history: the first sync each way, and later ones. */
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { games } from "../../src/games/index.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { DEFAULT_RATE_LIMIT } from "../../src/server/limits.ts";
import { startServer } from "../../src/server/server.ts";
import { openSqlite } from "../../src/store/sql/sqlite.ts";
import { printTable, type Suite } from "../suite.ts";
import { fillStore } from "./history.ts";

const MATCHES = 5_000;

export const run: Suite = async ({ scale, seed }) => {
  const folder = mkdtempSync(join(tmpdir(), "rushambo-bench-"));
  const [first, second, file] = [join(folder, "first"), join(folder, "second"), join(folder, "server.db")];
  const count = Math.ceil(MATCHES * scale);
  mkdirSync(first);
  await fillStore(first, count, seed);
  const listening = { host: "127.0.0.1", port: 0, rateLimit: DEFAULT_RATE_LIMIT, logLevel: "silent" };
  const server = await startServer({ games, database: { file }, ...listening });
  const db = openSqlite(file);
  const seen = new Set<string>();
  const rows: string[][] = [];

  async function time(label: string, home: string, args: readonly string[], input = ""): Promise<string> {
    const started = performance.now();
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, RUSHAMBO_HOME: home };
    const command = [packagePath("dist/cli/rushambo.js"), ...args];
    const running = promisify(execFile)(process.execPath, command, { env, cwd: folder });
    running.child.stdin?.end(input);
    const { stdout } = await running;
    const seconds = (performance.now() - started) / 1000;
    let bytes = 0;
    for (const { name, data } of await db.selectFrom("blobs").select(["name", "data"]).execute()) {
      if (!seen.has(name)) bytes += data.byteLength;
      seen.add(name);
    }
    rows.push([label, `${seconds.toFixed(1)} s`, `${(bytes / 1000).toFixed(1)} KB`]);
    return stdout;
  }

  const link = await time("Making the link", first, ["link", "--server", server.url]);
  await time("Joining it", second, ["link", link]);
  await time("A sync with nothing new", second, ["sync"]);
  await time(
    "Playing one throw, and sending it",
    second,
    ["rps", "--name", "Ann", "--throws", "1"],
    "\nrock\n",
  );
  await time("Fetching it", first, ["sync"]);
  printTable([`${count} matches`, "Time", "Sent"], rows);
  await db.destroy();
  await server.close();
  rmSync(folder, { recursive: true });
};
