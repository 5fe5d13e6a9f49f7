/** Questions that more than one game asks. */
import { checkNameIsFree } from "../client/setup.ts";
import { type Result, refuse } from "../core/result.ts";
import { parseName, quote } from "../core/text.ts";

/** A typed name, or `otherwise` for an empty line. */
export function answerName(line: string, otherwise: string, taken: readonly string[]): Result<string> {
  if (line.trim().startsWith("!"))
    return refuse("name", `${quote(line.trim())} is no command here, and no name. Try !help.`);
  const name = parseName(line.trim() || otherwise);
  return name.ok ? checkNameIsFree(name.value, taken) : name;
}
