import { type ReactNode, useState } from "react";
import { importMatch } from "../../client/backup/import-match.ts";
import { useSeatChanges } from "../../client/hooks/use-seats.ts";
import { listWholeHistory } from "../../client/online/listing.ts";
import { fileTooLarge, MAX_FILE_BYTES } from "../../core/limits.ts";
import { messageOf } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import { device } from "../device/device.ts";
import { runInNewWorker } from "../device/job-worker.ts";
import { SyncProblem } from "../link/sync-problem.tsx";
import { useStored } from "../link/use-stored.ts";
import { href } from "../routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { Lines } from "../ui/lines.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { MatchList } from "./match-list.tsx";

const PAGE_LENGTH = 30;

const backups = (): Promise<typeof import("../practice/backup.ts")> => import("../practice/backup.ts");

/** Imports a record, and returns a sentence that says whether it worked. */
async function importFile(file: File): Promise<string> {
  const name = quote(file.name);
  if (file.size > MAX_FILE_BYTES) return fileTooLarge(name).message;
  try {
    const match = await runInNewWorker((jobs) => jobs.prepareImport(file));
    const effect = await importMatch(device, match);
    return effect ? `Imported ${name}. ${effect}` : `${name} is here already.`;
  } catch (error) {
    return `${name} was not imported: ${messageOf(error)}`;
  }
}

export function History(): ReactNode {
  const [reports, setReports] = useState<readonly string[]>([]);
  const [deletions, setDeletions] = useState(0);
  const [length, setLength] = useState(PAGE_LENGTH);
  const changes = useSeatChanges(device);
  const loaded = useStored(() => listWholeHistory(device), `${changes} ${reports} ${deletions}`);

  /** Takes files one at a time, and reports on each. */
  const eachFile = (take: (file: File) => Promise<string>) => async (files: readonly File[]) => {
    const done: string[] = [];
    for (const file of files) {
      setReports([...done, `Checking ${quote(file.name)}…`]);
      done.push(await take(file).catch(messageOf));
    }
    setReports(done);
  };
  const backUp = async (): Promise<void> => {
    setReports(["Making the backup…"]);
    setReports(
      await backups()
        .then((loaded) => loaded.backUp())
        .catch((error) => [messageOf(error)]),
    );
  };
  const tools = (
    <>
      <LinkButton icon="link" href={href("link")}>
        Linked devices
      </LinkButton>
      <Button icon="export" onPress={backUp}>
        Back up
      </Button>
      <FileButton onChoose={eachFile(async (file) => (await backups()).restore(file))}>Restore</FileButton>
      <FileButton multiple onChoose={eachFile(importFile)}>
        Import records
      </FileButton>
    </>
  );

  return whenReady(loaded, (matches) => (
    <Page title="History" subtitle="The matches that are kept in this browser, newest first." tools={tools}>
      <SyncProblem />
      <div role="status" className="reports">
        <Lines lines={reports} />
      </div>
      {matches.length === 0 ? (
        <p className="card empty">
          No matches yet. Play one, restore a backup, or import a record from the terminal or a friend.
        </p>
      ) : (
        <MatchList matches={matches.slice(0, length)} onDeleted={() => setDeletions(deletions + 1)} />
      )}
      {matches.length > length && (
        <Button onPress={() => setLength(length + PAGE_LENGTH)}>Show older matches</Button>
      )}
    </Page>
  ));
}
