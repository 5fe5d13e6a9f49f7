import { existsSync, realpathSync, statSync } from "node:fs";
import { formatBackup, parseBackup } from "../../client/backup/file.ts";
import { collectBackup, describeBackup, restoreBackup } from "../../client/backup/transfer.ts";
import { looksLikeBackup } from "../../client/history/import.ts";
import { MAX_BACKUP_BYTES } from "../../core/limits.ts";
import { unwrap } from "../../core/result.ts";
import { printable } from "../../core/text.ts";
import { isFile, writeAtomically, writing } from "../../node/files.ts";
import { print, warn } from "../../terminal/output.ts";
import { openDevice, openSyncedDevice } from "../device.ts";
import { readText } from "../find-match.ts";

interface BackupFlags {
  readonly ratings?: string;
}

/** Only its owner may read a backup: it holds the computer's hidden moves. */
const FILE_MODE = 0o600;

/** A slip such as `backup rating.txt` must not cost the file. */
function checkReplaceable(path: string): void {
  if (!existsSync(path)) return;
  const isFree =
    isFile(path) && (statSync(path).size === 0 || looksLikeBackup(readText(path, MAX_BACKUP_BYTES)));
  if (!isFree) throw new Error(`${printable(path)} exists and is not a backup. Choose another name.`);
}

export async function backup(path: string, flags: BackupFlags): Promise<void> {
  if (path !== "-") checkReplaceable(path);
  const device = await openSyncedDevice();
  const contents = await collectBackup(device, device.ratings(flags.ratings));
  const { text, damaged } = unwrap(formatBackup(contents));
  const report = describeBackup(contents, damaged);
  if (path === "-") {
    process.stdout.write(text);
    return warn(report.join("\n"));
  }
  const real = existsSync(path) ? realpathSync(path) : path;
  const temporary = `${real}.${process.pid}.new`;
  writing(path, () => writeAtomically(real, text, { temporary, mode: FILE_MODE, flush: true }));
  print(report);
}

export async function restore(path: string, flags: BackupFlags): Promise<void> {
  const contents = parseBackup(readText(path, MAX_BACKUP_BYTES));
  if (!contents.ok) throw new Error(`${printable(path)}: ${contents.message} Nothing was restored.`);
  const device = openDevice();
  print([await restoreBackup(device, device.ratings(flags.ratings), contents.value)]);
}
