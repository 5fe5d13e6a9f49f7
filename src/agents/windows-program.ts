/** Finds the program that a command line starts on Windows, as cmd would. */
import { accessSync } from "node:fs";
import { delimiter, extname, resolve } from "node:path";

const FIRST_WORD = /^\s*(?:"([^"]+)"|([^\s"@,;=]+))(\s.*)?$/;
/** What cmd does by itself, of the things that might start a bot. */
const BUILT_IN = /^(call|cd|echo|exit|for|if|pushd|rem|set|start|type)$/i;

export interface SingleCommand {
  readonly name: string;
  /** The rest of the line, with its quotes. */
  readonly args: string;
}

/** Splits a line that only starts a program. Any other line needs cmd. */
export function singleCommand(line: string): SingleCommand | undefined {
  const [, quoted, bare, args = ""] = FIRST_WORD.exec(line) ?? [];
  const name = quoted ?? bare;
  const needsCmd = line.includes("%") || /[&|<>^()]/.test(line.replace(/"[^"]*"/g, ""));
  return name === undefined || needsCmd || BUILT_IN.test(name) ? undefined : { name, args: args.trim() };
}

/** `existsSync` and the package `which` use `stat`, which fails on programs from the Microsoft Store, such as Python. */
function exists(path: string): boolean {
  try {
    accessSync(path);
    return true;
  } catch {
    return false;
  }
}

export function findProgram(name: string, cwd = "."): string | undefined {
  const { PATH = "", PATHEXT = ".COM;.EXE;.BAT;.CMD" } = process.env;
  const folders = /[/\\]/.test(name) ? [cwd] : [cwd, ...PATH.replaceAll('"', "").split(delimiter)];
  const endings = [...(extname(name) ? [""] : []), ...PATHEXT.toLowerCase().split(";").filter(Boolean)];
  return folders.flatMap((folder) => endings.map((ending) => resolve(folder, name + ending))).find(exists);
}
