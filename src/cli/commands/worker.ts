import { availableParallelism } from "node:os";
import { scanBots } from "../../arena/queue/local-bots.ts";
import { work } from "../../arena/queue/worker.ts";
import { counted, printable } from "../../core/text.ts";
import { isFolder } from "../../node/files.ts";
import { warn } from "../../terminal/output.ts";
import { stopSignal } from "../stop-signal.ts";
import { WrongUsage } from "../usage.ts";

interface WorkerFlags {
  readonly queue: string;
  readonly bots?: string;
  readonly jobs?: number;
  readonly sandbox?: boolean;
}

export async function worker({
  queue,
  bots,
  jobs = availableParallelism(),
  sandbox = false,
}: WorkerFlags): Promise<void> {
  if (bots !== undefined && !isFolder(bots))
    throw new WrongUsage(
      `--bots must be the folder that holds the bots' folders, and ${printable(bots)} is not a folder.`,
    );
  const found = bots === undefined ? "" : ` and ${counted(scanBots(bots).length, "bot")} in ${bots}`;
  const notify = (message: string): void => warn(printable(message));
  await work({
    url: queue,
    bots,
    jobs,
    sandbox,
    signal: stopSignal(),
    onReady: () =>
      notify(`Waiting for matches, ${jobs} at a time, of the built-in levels${found}. Ctrl-C stops.`),
    notify,
  });
}
