import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BotFolder } from "../../agents/folders/bot-folder.ts";
import { isOwnFile, listFiles } from "../../agents/folders/files.ts";
import { DOCUMENT } from "../../agents/folders/kinds.ts";
import { sha256Hex } from "../../core/random.ts";
import { decodeSaved } from "../../core/saved-text.ts";

/** The same for two folders whose code differs only in file names, spacing and encoding. */
export function fingerprintOf({ path, ignored, hash }: BotFolder): string {
  const code = listFiles(path, ignored).filter((file) => !DOCUMENT.test(file) && isOwnFile(join(path, file)));
  const hashes = code.map((file) =>
    sha256Hex(decodeSaved(readFileSync(join(path, file))).text.replace(/\s+/g, "")),
  );
  return code.length === 0 ? hash : sha256Hex(hashes.sort().join());
}
