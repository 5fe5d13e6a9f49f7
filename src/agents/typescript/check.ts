/** The build of a TypeScript bot: it fails if one of the files that it is given has a syntax error. */
import { readFileSync } from "node:fs";
import { messageOf } from "../../core/result.ts";
import { transpile } from "./transpile.ts";

for (const path of process.argv.slice(2)) {
  try {
    transpile(readFileSync(path, "utf8"), path);
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
