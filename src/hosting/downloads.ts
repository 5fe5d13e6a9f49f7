import { lstatSync, readFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import type { Lobby } from "../client/tournament/lobby.ts";
import type { Organiser } from "../client/tournament/requests.ts";
import { messageOf, ok, type Result, refuse } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { writing } from "../node/files.ts";
import { replaceOwnFile } from "../node/own-file.ts";

/** An earlier download may have been edited since, so one that differs stays, and the new one gets a number. */
function saveBeside(wanted: string, bytes: Buffer): string {
  const { dir, name, ext } = parse(wanted);
  for (let number = 1; ; number++) {
    const path = number === 1 ? wanted : join(dir, `${name}-${number}${ext}`);
    const old = writing(path, () => lstatSync(path, { throwIfNoEntry: false }));
    if (!old) replaceOwnFile(path, bytes, () => "another program has just made it.");
    if (!old || (old.isFile() && old.size === bytes.length && readFileSync(path).equals(bytes))) return path;
  }
}

/** Saves one of a tournament's files in the current folder, and says where. */
export async function saveDownload(
  lobby: Lobby,
  organiser: Organiser,
  file: Parameters<Organiser["download"]>[0],
): Promise<Result<string>> {
  const blob = await organiser.download(file);
  if (!blob.ok) return blob;
  const [path, bytes] = [resolve(lobby.fileName(file)), Buffer.from(await blob.value.arrayBuffer())];
  try {
    return ok(`Saved as ${printable(saveBeside(path, bytes))}`);
  } catch (error) {
    return refuse("file", messageOf(error));
  }
}
