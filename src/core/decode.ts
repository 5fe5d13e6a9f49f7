import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { ok, type Result, refuse } from "./result.ts";

/** The text of a JSON file, in the terminal and the browser. It is UTF-8, unless a byte order mark says UTF-16. */
export function decode(bytes: Uint8Array): Result<string> {
  try {
    return ok(new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes));
  } catch {
    return refuse(
      "file",
      "the file is not text in UTF-8 or UTF-16. Choose another file, or save this one as UTF-8",
    );
  }
}
