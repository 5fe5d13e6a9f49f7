/** Opens a zip that anybody may have made. */
import { closeSync, mkdirSync, openAsBlob, openSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BlobReader, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { done, type Result, refuse } from "../../core/result.ts";
import { grouped } from "../../core/text.ts";
import { causeOf, isFaultOfTheDisk } from "../../node/files.ts";

/** No bot needs these, and they can hold more files than all the rest. */
const SKIPPED = /^(\.git|__MACOSX|__pycache__|\.?venv)$/;

/** What several zips may still unpack to, between them. */
export class Allowance {
  readonly #limits: { readonly files: number; readonly gib: number };
  #files = 0;
  #bytes = 0;

  constructor(limits: { readonly files: number; readonly gib: number }) {
    this.#limits = limits;
  }

  /** Counts one more file. */
  spend(bytes: number): Result {
    const { files, gib } = this.#limits;
    this.#bytes += bytes;
    if (++this.#files > files)
      return refuse("limit", `it holds more than the limit of ${grouped(files)} files`);
    return this.#bytes > gib * 2 ** 30
      ? refuse("limit", `it unpacks to more than the limit of ${gib} GiB`)
      : done;
  }
}

/** The folders and name of an entry, without whatever could lead out of our folder or that Windows forbids. */
function safePartsOf(filename: string): string[] {
  return filename
    .split(/[\\/]/)
    .filter((part) => !/^[. ]*$/.test(part))
    .map((part) => part.replace(/[:*?"<>|\p{Cc}]/gu, "_"));
}

async function writeEntry(entry: FileEntry, path: string, signal: AbortSignal): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, "w", entry.executable ? 0o755 : 0o644);
  try {
    // The library stops an entry that grows past the size that it declared.
    await entry.getData(new WritableStream({ write: (chunk) => writeFileSync(file, chunk) }), { signal });
  } finally {
    closeSync(file);
  }
}

/** Writes only plain files, and only inside `folder`. A refusal's message is a cause, to follow a colon. */
export async function unzip(
  zip: string,
  folder: string,
  allowance: Allowance,
  signal: AbortSignal,
): Promise<Result> {
  try {
    const reader = new ZipReader(new BlobReader(await openAsBlob(zip)), {
      useWebWorkers: false,
      checkSignature: true,
      filenameValidation: "tolerant",
    });
    const wanted: [FileEntry, string][] = [];
    for await (const entry of reader.getEntriesGenerator()) {
      const parts = safePartsOf(entry.filename);
      const isFolder = entry.directory || entry.filename.endsWith("\\");
      if (
        isFolder ||
        entry.symlink ||
        parts.length === 0 ||
        parts.slice(0, -1).some((part) => SKIPPED.test(part))
      )
        continue;
      if (entry.encrypted) return refuse("file", "it needs a password");
      const spent = allowance.spend(entry.uncompressedSize);
      if (!spent.ok) return spent;
      wanted.push([entry, join(folder, ...parts)]);
    }
    mkdirSync(folder, { recursive: true });
    for (const [entry, path] of wanted) await writeEntry(entry, path, signal);
    return done;
  } catch (error) {
    if (signal.aborted) throw error;
    if (isFaultOfTheDisk(error)) throw new Error(`Cannot unpack to ${folder}: ${causeOf(error)}.`);
    return refuse("file", `it is damaged, or is no zip (${causeOf(error)})`);
  }
}
