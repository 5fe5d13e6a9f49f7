/** A folder's optional `bot.json`. */
import { join } from "node:path";
import * as z from "zod/mini";
import { messageOf, ok, type Result, refuse } from "../../core/result.ts";
import { printable, quote } from "../../core/text.ts";
import { readTextFile } from "../../node/read-text.ts";
import { isOwnFile } from "./files.ts";

export const MANIFEST = "bot.json";

const manifestShape = z.object({
  name: z.optional(z.string()),
  /** The source file that the bot starts in. */
  main: z.optional(z.string()),
  build: z.optional(z.string()),
  run: z.optional(z.string().check(z.regex(/\S/))),
});

export type Manifest = z.infer<typeof manifestShape>;

export function readManifest(folder: string): Result<Manifest> {
  const path = join(folder, MANIFEST);
  if (!isOwnFile(path)) return ok({});
  let text = "";
  let json: unknown;
  try {
    text = readTextFile(path);
    json = JSON.parse(text);
  } catch (error) {
    const hint = /,\s*}\s*$/.test(text) ? " Remove the comma before its last }." : "";
    return refuse("manifest", `Its ${MANIFEST} is not JSON: ${printable(messageOf(error))}.${hint}`);
  }
  const manifest = manifestShape.safeParse(json);
  if (manifest.success) return ok(manifest.data);
  const [field] = manifest.error.issues[0]?.path ?? [];
  const problem = field ? `${quote(String(field))} must be some text` : "there must be one object";
  return refuse("manifest", `In its ${MANIFEST}, ${problem}, as in {"run": "ruby bot.rb"}.`);
}
