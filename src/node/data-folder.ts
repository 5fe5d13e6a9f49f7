import { resolve } from "node:path";
import envPaths from "env-paths";

/** `RUSHAMBO_HOME`, else the platform's usual place for a program's data. */
export function dataFolder(): string {
  return resolve(process.env.RUSHAMBO_HOME || envPaths("rushambo", { suffix: "" }).data);
}
