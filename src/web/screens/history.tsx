import { type ChangeEvent, type ReactNode, useState } from "react";
import { worthListing } from "../../client/history/listing.ts";
import { mergeMatches } from "../../client/history/merge.ts";
import { fileTooLarge, MAX_FILE_BYTES } from "../../core/limits.ts";
import { messageOf } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import { device } from "../device/device.ts";
import { runInNewWorker } from "../device/job-worker.ts";
import { useSync } from "../online/use-sync.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Lines } from "../ui/lines.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { MatchList } from "./match-list.tsx";

const PAGE_LENGTH = 30;

/** Imports a record, and returns a sentence that says whether it worked. */
async function importFile(file: File): Promise<string> {
  const name = quote(file.name);
  if (file.size > MAX_FILE_BYTES) return fileTooLarge(name).message;
  try {
    const match = await runInNewWorker((jobs) => jobs.prepareImport(file));
    const { known } = await mergeMatches(device.store, [match]);
    return known === 0 ? `Imported ${name}.` : `${name} is here already.`;
  } catch (error) {
    return `${name} was not imported: ${messageOf(error)}`;
  }
}

export function History(): ReactNode {
  const [reports, setReports] = useState<readonly string[]>([]);
  const [deletions, setDeletions] = useState(0);
  const [length, setLength] = useState(PAGE_LENGTH);
  const isSynced = useSync();
  const loaded = useLoad(
    async () => worthListing(await device.store.list()),
    `${isSynced} ${reports} ${deletions}`,
  );

  const importFiles = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const files = [...(target.files ?? [])];
    const done: string[] = [];
    // Without this, choosing the same file again would fire no change event.
    target.value = "";
    for (const file of files) {
      setReports([...done, `Checking ${quote(file.name)}…`]);
      done.push(await importFile(file));
    }
    setReports(done);
  };
  const importer = (
    <label className="button">
      <Icon name="import" />
      Import records
      <input className="visually-hidden" type="file" multiple onChange={importFiles} />
    </label>
  );

  return whenReady(loaded, (matches) => (
    <Page
      title="History"
      subtitle="The matches that are kept in this browser, newest first."
      tools={importer}
    >
      <div role="status" className="reports">
        <Lines lines={reports} />
      </div>
      {matches.length === 0 ? (
        <p className="card empty">
          No matches yet. Play one, or import a record from the terminal or a friend.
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
