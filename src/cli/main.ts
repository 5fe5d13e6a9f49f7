/** Runs the program, and turns whatever goes wrong into a message and a status. */

import { CommanderError } from "commander";
import { abandonRequests } from "../client/online/pending-requests.ts";
import { messageOf } from "../core/result.ts";
import { games } from "../games/index.ts";
import { causeOf } from "../node/files.ts";
import { warn } from "../terminal/output.ts";
import { finishAutoSync } from "./auto-sync.ts";
import { takeLoadFlags } from "./load-flag.ts";
import { makeProgram } from "./program.ts";
import { WrongUsage } from "./usage.ts";

const FAILED = 1;
const WRONG_USAGE = 2;

function report(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  warn(`rushambo: ${messageOf(error)}`);
  if (!process.features.require_module)
    warn(`Rushambo needs Node 20.19 or a later 20, or else 22.12 or later. This is ${process.version}.`);
  if (process.env.RUSHAMBO_DEBUG) console.error(error);
  return error instanceof WrongUsage ? WRONG_USAGE : FAILED;
}

export async function main(): Promise<void> {
  // A reader that has seen enough, as `| head` soon has, is no failure. All that was shown is saved already.
  process.stdout.on("error", (error: NodeJS.ErrnoException) =>
    process.exit(
      error.code === "EPIPE" ? 0 : report(new Error(`Cannot write the output: ${causeOf(error)}.`)),
    ),
  );
  process.stderr.on("error", () => {});
  process.on("uncaughtException", (error) => process.exit(report(error)));
  try {
    const { paths, others } = takeLoadFlags(process.argv.slice(2));
    const all = paths.length > 0 ? await (await import("./load-games.ts")).loadGames(games, paths) : games;
    await makeProgram(all).parseAsync(others, { from: "user" });
  } catch (error) {
    process.exitCode = report(error);
  }
  const problem = await finishAutoSync();
  if (problem) warn(problem);
  // A request that Ctrl-C left unanswered would keep the process alive until its timeout.
  abandonRequests();
}
