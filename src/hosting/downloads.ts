import { lstatSync, readFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { messageOf, Refused } from "../core/result.ts";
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

/** Saves a file in the current folder, and says where. */
export async function saveDownload(name: string, content: Blob): Promise<string> {
  const bytes = Buffer.from(await content.arrayBuffer());
  try {
    return `Saved as ${printable(saveBeside(resolve(name), bytes))}`;
  } catch (error) {
    throw new Refused({ code: "file", message: messageOf(error) });
  }
}
