import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Lobby } from "../client/tournament/lobby.ts";
import type { Organiser } from "../client/tournament/requests.ts";
import { messageOf, ok, type Result, refuse } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { writing } from "../node/files.ts";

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
    writing(path, () => writeFileSync(path, bytes));
    return ok(`Saved as ${printable(path)}`);
  } catch (error) {
    return refuse("file", messageOf(error));
  }
}
