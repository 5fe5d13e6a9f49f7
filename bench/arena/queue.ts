/** Two workers of one job each, through a PostgreSQL on this machine, beside `--jobs 2`. The two take turns. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { at, range } from "../../src/core/lists.ts";
import { startPostgres } from "../../test/support/postgres.ts";
import { median } from "../statistics.ts";
import { printTable, type Suite } from "../suite.ts";
import { COMMAND, handIn, inScratchFolder, runArena } from "./command.ts";

const TARGET = "80%";
const ROUNDS = 3;

async function startWorker(url: string, bots: string): Promise<ChildProcess> {
  const worker = spawn(process.execPath, [COMMAND, "worker", "--queue", url, "--bots", bots, "--jobs", "1"]);
  await once(worker.stderr, "data");
  return worker;
}

export const run: Suite = ({ scale, seed }) =>
  inScratchFolder(async (folder) => {
    const count = (matches: number): string[] => ["--matches", `${Math.ceil(matches * scale)}`];
    const tournaments = {
      "Four folders, 1,000 throws": [
        "rps",
        ...range(4).map((number) => handIn(folder, `bot-${number}`)),
        ...count(40),
      ],
      "Battleship, `medium` and `hard`": ["battleship", "medium", "hard", ...count(10_000)],
    };
    const postgres = await startPostgres();
    const url = await postgres.newDatabase();
    const workers = await Promise.all(range(2).map(() => startWorker(url, folder)));
    try {
      const rows = Object.entries(tournaments).map(([title, args]) => {
        const secondsWith = (...flags: string[]): number =>
          runArena([...args, "--seed", seed, ...flags]).seconds;
        const rounds = range(ROUNDS).map(() => [secondsWith("--jobs", "2"), secondsWith("--queue", url)]);
        const [threads = 0, queued = 0] = range(2).map((way) =>
          median(rounds.map((round) => at(round, way))),
        );
        return [
          title,
          threads.toFixed(1),
          queued.toFixed(1),
          `${Math.round((100 * threads) / queued)}%`,
          TARGET,
        ];
      });
      printTable(["Tournament", "`--jobs 2`, s", "Two workers, s", "Speed", "Target"], rows);
    } finally {
      await Promise.all(workers.map((worker) => worker.kill() && once(worker, "exit")));
      await postgres.remove();
    }
  });
