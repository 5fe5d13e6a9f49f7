/** What a link to the workshop carries after its `#`, which a browser sends to no server. */
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import * as z from "zod/mini";
import { ok, type Result, refuse } from "../../core/result.ts";
import { gunzip, gzip } from "../gzip.ts";
import { codeShape, MAX_CODE_LENGTH } from "./versions.ts";

/** JSON writes a character in at most six bytes. */
const MAX_BYTES = 7 * MAX_CODE_LENGTH;

const sharedShape = z.object({ code: z.optional(codeShape), assignment: z.optional(z.unknown()) });

/** A bot, or the JSON of an assignment's file. */
export type Shared = z.infer<typeof sharedShape>;

export async function formatShared(shared: Shared): Promise<string> {
  return toBase64url(await gzip(JSON.stringify(shared)));
}

export async function parseShared(token: string): Promise<Result<Shared>> {
  try {
    return ok(sharedShape.parse(JSON.parse(await gunzip(fromBase64url(token), MAX_BYTES))));
  } catch {
    return refuse("link", "This link was cut short or changed on its way. Ask for the whole of it again.");
  }
}
