import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { withScratchPath } from "../../agents/folders/copies.ts";
import { chooseSandbox } from "../../agents/sandbox/choose-sandbox.ts";
import { readHandIns } from "../../arena/hand-ins/download.ts";
import { type BotPaths, foldersIn, scanBots } from "../../arena/queue/local-bots.ts";
import { work } from "../../arena/queue/worker.ts";
import type { Games } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import { counted, printable } from "../../core/text.ts";
import { isFolder } from "../../node/files.ts";
import { warn } from "../../terminal/output.ts";
import { stopSignal } from "../stop-signal.ts";
import { WrongUsage } from "../usage.ts";

interface WorkerFlags {
  readonly queue: string;
  readonly bots?: string;
  readonly handIns?: string;
  readonly jobs?: number;
  readonly sandbox?: boolean;
}

async function workWith(
  games: Games,
  paths: BotPaths | undefined,
  flags: WorkerFlags,
  signal: AbortSignal,
): Promise<void> {
  const { queue, bots, handIns, jobs = availableParallelism(), sandbox } = flags;
  const count = paths ? scanBots(paths).length : 0;
  const found = paths ? ` and ${counted(count, "bot")} in ${bots ?? handIns}` : "";
  // Hand-ins may yet arrive in a folder that is empty now, so that counts as a class.
  const folders = paths && (handIns !== undefined || count === 0) ? Number.POSITIVE_INFINITY : count;
  const secrets = [bots ?? dirname(handIns ?? ".")];
  const notify = (message: string): void => warn(printable(message));
  await work({
    url: queue,
    games,
    bots: paths,
    secrets,
    jobs,
    sandbox: unwrap(chooseSandbox({ sandbox, folders, secrets, warn })),
    signal,
    onReady: () =>
      notify(`Waiting for matches, ${jobs} at a time, of the built-in levels${found}. Ctrl-C stops.`),
    notify,
  });
}

export async function worker(games: Games, flags: WorkerFlags): Promise<void> {
  const { bots, handIns } = flags;
  if (bots !== undefined && !isFolder(bots))
    throw new WrongUsage(
      `--bots must be the folder that holds the bots' folders, and ${printable(bots)} is not a folder.`,
    );
  const signal = stopSignal();
  if (handIns === undefined)
    return workWith(games, bots === undefined ? undefined : foldersIn(bots), flags, signal);
  return withScratchPath(async (scratch) => {
    const candidates = await readHandIns(handIns, { scratch, ignored: [], signal });
    const paths = candidates.flatMap(({ folder }) => (folder?.ok ? folder.value : []));
    return workWith(games, () => paths, flags, signal);
  });
}
