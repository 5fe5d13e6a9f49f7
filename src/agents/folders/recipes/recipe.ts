/** What each language's recipe is made from, and what it gives. */
import { join } from "node:path";
import { shellWord } from "../../command-line.ts";
import { IS_WINDOWS } from "../../process-group.ts";

export interface Code {
  /** Its path in the folder. */
  readonly file: string;
  /** Empty for a file that is not code. */
  readonly text: string;
  /** The text without its comments. */
  readonly code: string;
}

export interface Sources {
  /** The file that the program starts in. */
  readonly main: Code;
  /** `main`, and the other sources of its language that are not programs of their own. */
  readonly parts: readonly Code[];
  /** The same of every other language. */
  readonly foreignParts: readonly Code[];
  /** The folder's files, except tests and what tools have left. */
  readonly files: readonly Code[];
  /** Where a compiler is to put the program. */
  readonly program: string;
}

export interface Recipe {
  /** A command line, which runs in a copy of the folder. */
  readonly build?: string;
  /** The bot's command line, given the path of that copy. It works from any working directory. */
  run(built: string): string;
}

/** The usual name of the program that a compiler makes. */
export const PROGRAM = IS_WINDOWS ? "bot.exe" : "bot";
export const NODE = shellWord(process.execPath);

/** Quotes file names as arguments, so that none can be mistaken for a flag. */
export function words(...files: readonly string[]): string {
  return files.map((file) => shellWord(/^[-@]/.test(file) ? `./${file}` : file)).join(" ");
}

export function pathsOf(files: readonly Code[]): string[] {
  return files.map(({ file }) => file);
}

/** A build that runs in an inner folder. */
export function inFolder(folder: string, build: string): string {
  return folder === "." ? build : `cd ${words(join(folder))} && ${build}`;
}

/** Runs a command, if there is one, with paths in the built copy after it. */
export function runWith(command: string, ...paths: readonly string[]): Recipe["run"] {
  return (built) => [command, ...paths.map((path) => shellWord(join(built, path)))].join(" ").trim();
}
