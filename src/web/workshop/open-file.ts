import type { Shared } from "../../client/workshop/sharing.ts";
import { MAX_CODE_LENGTH } from "../../client/workshop/versions.ts";
import { messageOf, ok, type Result, refuse } from "../../core/result.ts";
import { decodeSaved } from "../../core/saved-text.ts";
import { grouped, quote } from "../../core/text.ts";
import { ALL_LANGUAGES, LANGUAGES } from "./languages.ts";

export const TOO_LONG = `is longer than the limit of ${grouped(MAX_CODE_LENGTH)} characters.`;
/** No encoding takes more for a character. */
const BYTES_PER_CHARACTER = 4;

/** Reads a bot or an assignment from disk. */
export async function openFile(file: File): Promise<Result<Shared>> {
  const failure = (why: string): Result<never> => refuse("file", `${quote(file.name)} ${why}`);
  // Notepad adds an ending of its own.
  const name = file.name.replace(/\.txt$/i, "");
  const language = ALL_LANGUAGES.find((each) => LANGUAGES[each].endings.test(name));
  if (!language && !/\.json$/i.test(name))
    return failure("is neither a bot (.py, .js or .ts) nor an assignment (.json).");
  if (file.size > BYTES_PER_CHARACTER * MAX_CODE_LENGTH) return failure(TOO_LONG);
  const text = decodeSaved(new Uint8Array(await file.arrayBuffer())).text.replace(/\r\n?/g, "\n");
  if (text.length > MAX_CODE_LENGTH) return failure(TOO_LONG);
  if (text.trim() === "") return failure("is empty.");
  if (text.includes("\0")) return failure("is not text. Save it as plain text, in UTF-8.");
  if (language) return ok({ code: { language, text } });
  try {
    return ok({ assignment: JSON.parse(text) });
  } catch (error) {
    return failure(`cannot be used as an assignment. ${messageOf(error)}`);
  }
}
