import { availableParallelism } from "node:os";
import { chooseSandbox } from "../../agents/sandbox/choose-sandbox.ts";
import { scanBots } from "../../arena/queue/local-bots.ts";
import { work } from "../../arena/queue/worker.ts";
import { unwrap } from "../../core/result.ts";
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
  sandbox,
}: WorkerFlags): Promise<void> {
  if (bots !== undefined && !isFolder(bots))
    throw new WrongUsage(
      `--bots must be the folder that holds the bots' folders, and ${printable(bots)} is not a folder.`,
    );
  const count = bots === undefined ? 0 : scanBots(bots).length;
  const found = bots === undefined ? "" : ` and ${counted(count, "bot")} in ${bots}`;
  // Hand-ins may yet arrive in a folder that is empty now, so that counts as a class.
  const folders = bots === undefined ? 0 : count || Number.POSITIVE_INFINITY;
  const notify = (message: string): void => warn(printable(message));
  await work({
    url: queue,
    bots,
    jobs,
    sandbox: unwrap(chooseSandbox({ sandbox, folders, secrets: [bots ?? "."], warn })),
    signal: stopSignal(),
    onReady: () =>
      notify(`Waiting for matches, ${jobs} at a time, of the built-in levels${found}. Ctrl-C stops.`),
    notify,
  });
}
