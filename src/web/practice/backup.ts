/** Backing up and restoring this browser's data. Each gives the sentences that say how it went. */
import { collectBackup, describeBackup, restoreBackup } from "../../client/backup/transfer.ts";
import { today } from "../../client/practice/today.ts";
import { fileTooLarge, MAX_BACKUP_BYTES } from "../../core/limits.ts";
import { messageOf } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import { device } from "../device/device.ts";
import { runInNewWorker } from "../device/job-worker.ts";
import { saveFile } from "../ui/save-file.ts";

export async function backUp(): Promise<string[]> {
  const backup = await collectBackup(device, device.ratings());
  const { text, damaged } = await runInNewWorker((jobs) => jobs.formatBackup(backup));
  saveFile(`rushambo-backup-${today()}.jsonl`, new Blob([text], { type: "application/jsonl" }));
  return describeBackup(backup, damaged);
}

export async function restore(file: File): Promise<string> {
  const name = quote(file.name);
  if (file.size > MAX_BACKUP_BYTES) return fileTooLarge(name, MAX_BACKUP_BYTES).message;
  return runInNewWorker((jobs) => jobs.parseBackup(file)).then(
    (backup) => restoreBackup(device, device.ratings(), backup),
    (error: unknown) => `${name}: ${messageOf(error)} Nothing was restored.`,
  );
}
