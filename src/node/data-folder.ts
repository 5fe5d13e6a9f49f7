import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";

/** `RUSHAMBO_HOME`, else the platform's usual place for a program's data. */
export function dataFolder(): string {
  return resolve(process.env.RUSHAMBO_HOME || envPaths("rushambo", { suffix: "" }).data);
}

/** Makes a folder, and any that is missing above it, for its owner alone. One that exists keeps its mode. */
export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
}
