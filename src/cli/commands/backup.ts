import { lossesOf } from "../../client/backup/compare.ts";
import { type Backup, formatBackup, parseBackup } from "../../client/backup/file.ts";
import { collectBackup, describeBackup, restoreBackup } from "../../client/backup/transfer.ts";
import { looksLikeBackup } from "../../client/history/import.ts";
import { decode } from "../../core/decode.ts";
import type { Games } from "../../core/game.ts";
import { MAX_BACKUP_BYTES } from "../../core/limits.ts";
import { unwrap } from "../../core/result.ts";
import { listOf, printable } from "../../core/text.ts";
import { writing } from "../../node/files.ts";
import { isStandardOutput, replaceOwnFile } from "../../node/own-file.ts";
import { print, warn } from "../../terminal/output.ts";
import { openDevice, openSyncedDevice } from "../device.ts";
import { readText } from "../read-text.ts";

interface BackupFlags {
  readonly ratings?: string;
}

/** Only its owner may read a backup: it holds the computer's hidden moves. */
const FILE_MODE = 0o600;

/** A slip, such as `backup` for `restore` or `backup rating.txt`, must not cost anything that the file holds. */
function whyKeep(games: Games, bytes: Buffer, next: Backup): string | undefined {
  const text = decode(bytes);
  const old = text.ok ? text.value : bytes.toString();
  if (old.trim() === "") return undefined;
  if (!looksLikeBackup(old)) return "it is not a backup. Choose another name.";
  const held = parseBackup(games, old);
  if (!held.ok) return `it is a backup that cannot be read. ${held.message} Choose another name.`;
  if (held.value.unknownLines > 0)
    return "it holds data that needs a newer version of Rushambo. Choose another name.";
  const losses = lossesOf(held.value, next);
  if (losses.length === 0) return undefined;
  return `it holds ${listOf(losses)} that a new backup would lack. To add that to this device, use \`rushambo restore\`. If you deleted it on purpose, choose another name, or delete the file first.`;
}

export async function backup(games: Games, path: string, flags: BackupFlags): Promise<void> {
  const device = await openSyncedDevice(games);
  const contents = await collectBackup(device, device.ratings(flags.ratings));
  const { text, damaged } = unwrap(formatBackup(games, contents));
  const report = describeBackup(contents, damaged);
  if (path === "-" || writing(path, () => isStandardOutput(path))) {
    process.stdout.write(text);
    return warn(report.join("\n"));
  }
  // What counts is what the new file will give back, and that leaves out damaged matches.
  const whyNot = (old: Buffer) => whyKeep(games, old, unwrap(parseBackup(games, text)));
  replaceOwnFile(path, text, whyNot, FILE_MODE);
  print(report);
}

export async function restore(games: Games, path: string, flags: BackupFlags): Promise<void> {
  const contents = parseBackup(games, readText(path, MAX_BACKUP_BYTES));
  if (!contents.ok) throw new Error(`${printable(path)}: ${contents.message} Nothing was restored.`);
  const device = openDevice(games);
  print([await restoreBackup(device, device.ratings(flags.ratings), contents.value)]);
}
