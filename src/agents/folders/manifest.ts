/** A folder's optional `bot.json`. */
import { posix } from "node:path";
import * as z from "zod/mini";
import { messageOf, ok, type Result, refuse } from "../../core/result.ts";
import { printable, quote } from "../../core/text.ts";
import type { FolderFile } from "./contents.ts";
import { isAside, isSourceOrHeader, MANIFEST } from "./kinds.ts";
import { isWithin } from "./paths.ts";

const manifestShape = z.object({
  name: z.optional(z.string()),
  /** The source file that the bot starts in. */
  main: z.optional(z.string()),
  build: z.optional(z.string()),
  run: z.optional(z.string().check(z.regex(/\S/))),
});

export interface Manifest extends z.infer<typeof manifestShape> {
  /** The folder that it lies in, which its paths and commands start from. */
  readonly folder: string;
}

/** The `bot.json` whose folder holds all the sources, and any other `bot.json`. */
function findManifest(contents: readonly FolderFile[]): FolderFile | undefined {
  const own = contents.filter(({ file, isLink }) => !isLink && !isAside(file));
  const isManifest = (file: string): boolean => posix.basename(file) === MANIFEST;
  const code = own.filter(({ file }) => isManifest(file) || isSourceOrHeader(file));
  return code.find(
    ({ file }) => isManifest(file) && code.every((each) => isWithin(posix.dirname(file), each.file)),
  );
}

export function readManifest(contents: readonly FolderFile[]): Result<Manifest> {
  const found = findManifest(contents);
  if (!found) return ok({ folder: "." });
  const { file, text } = found;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const hint = /,\s*}\s*$/.test(text) ? " Remove the comma before its last }." : "";
    return refuse("manifest", `Its ${MANIFEST} is not JSON: ${printable(messageOf(error))}.${hint}`);
  }
  const manifest = manifestShape.safeParse(json);
  if (manifest.success) return ok({ ...manifest.data, folder: posix.dirname(file) });
  const [field] = manifest.error.issues[0]?.path ?? [];
  const problem = field ? `${quote(String(field))} must be some text` : "there must be one object";
  return refuse("manifest", `In its ${MANIFEST}, ${problem}, as in {"run": "ruby bot.rb"}.`);
}
