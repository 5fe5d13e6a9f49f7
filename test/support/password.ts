/** A server that is kept to its owner's friends. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./command.ts";

/** It has characters that a header cannot carry as they are, and that the full screen uses as keys. */
export const PASSWORD = "?quiet café 100% ✂";

export function passwordFile(text = `${PASSWORD}\n`): string {
  const file = join(scratchFolder(), "password");
  writeFileSync(file, text);
  return file;
}
