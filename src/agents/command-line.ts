/** The command line of an outside bot. The system's shell runs it; this finds mistakes without running it. */
import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, readFileSync, statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { ok, type Result, refuse } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { isFile } from "../node/files.ts";
import { IS_WINDOWS } from "./process-group.ts";
import { cmdWord, pastedPath, withInterpreter } from "./windows-command.ts";
import { findProgram, singleCommand } from "./windows-program.ts";

/** The languages of the starters, with a script's file extension and the program that runs it. */
export const LANGUAGES = {
  js: { ending: ".js", interpreter: "node" },
  python: { ending: ".py", interpreter: IS_WINDOWS ? "python" : "python3" },
} as const;

/** Programs whose first argument, unless it is a flag, is a script. */
const INTERPRETER = /^(node|python[\d.]*|pypy[\d.]*|ruby|perl|lua|php|sh|bash)$/;
/** Python's usual flags, which take no value. */
const BARE_FLAGS = /^-[uBO]+$/;
/** A file larger than this is assumed not to be a script. */
const MAX_SCRIPT_BYTES = 1024 * 1024;
/** Shell built-ins and keywords, which `exec` cannot run. */
const SHELL_WORDS = [".", "command", "eval", "exec", "exit", "source", "time"];
/** A word of plain characters, quotes and escapes, which the shell will not expand or interpret. */
const LITERAL_WORD = /\s*((?:[^\s'"\\$`~*?[{;&|<>()#=!]|'[^']*'|"[^"\\$`]*"|\\.)+)(?=\s|$)/gy;

/** Quotes text as one word of a command line. */
export function shellWord(text: string): string {
  if (IS_WINDOWS) return cmdWord(text);
  if (/^[\w./:@%+,-]+$/.test(text)) return text;
  return text.includes("'") && !/["$`\\!]/.test(text) ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}

/** What a person types to name a folder as a bot. */
export function pathArgument(path: string): string {
  return IS_WINDOWS ? pastedPath(path) : shellWord(path);
}

/** What a person types to name a script as a bot. On Windows it is the bare path, as cmd and PowerShell nest quotes differently. */
export function scriptArgument({ interpreter }: { readonly interpreter: string }, path: string): string {
  return IS_WINDOWS ? pastedPath(path) : shellWord(`${interpreter} ${shellWord(path)}`);
}

/** The words that a line starts with, as far as they can be known without the shell. */
function leadingWords(line: string): string[] {
  return [...line.matchAll(LITERAL_WORD)].map(([, word = ""]) =>
    word.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, "$1$2$3"),
  );
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return isFile(path);
  } catch {
    return false;
  }
}

function shellAccepts(...args: string[]): boolean {
  return spawnSync("/bin/sh", args, { stdio: "ignore" }).status === 0;
}

export function isOnPath(name: string): boolean {
  if (IS_WINDOWS) return findProgram(name) !== undefined;
  return !name.includes("/") && shellAccepts("-c", 'command -v -- "$1"', "sh", name);
}

/** Explains a broken `#!` line, which the system would report only as "not found". */
function shebangProblem(path: string, shown: string): string | undefined {
  const start = statSync(path).size < MAX_SCRIPT_BYTES ? readFileSync(path, "latin1") : "";
  const [line, interpreter = ""] = /^#![ \t]*(\S+)[^\n]*/.exec(start) ?? [];
  if (line?.endsWith("\r"))
    return `the #! line of ${shown} ends in a carriage return. Save it with Unix line ends (LF), not Windows ones (CRLF)`;
  return line && !existsSync(interpreter)
    ? `the #! line of ${shown} names ${interpreter}, which is missing`
    : undefined;
}

function programProblem(program: string, cwd: string): string | undefined {
  const [path, shown] = [resolve(cwd, program), shellWord(program)];
  if (isOnPath(program)) return undefined;
  if (!existsSync(path)) return `there is no program ${shown}`;
  if (!isFile(path)) return `${shown} is a folder`;
  if (isProgram(path) && program.includes("/")) return shebangProblem(path, shown);
  if (isProgram(path)) return `a program in this folder needs its path. Try ${shellWord(`./${program}`)}`;
  const language = Object.values(LANGUAGES).find(({ ending }) => ending === extname(program));
  if (language) return `${shown} is not executable. Try ${scriptArgument(language, program)}`;
  return `${shown} is not executable. Source code is built and run if you name its folder`;
}

/** The file that an interpreter is asked to run, if that is clear. */
function scriptOf(program: string, args: readonly string[]): string | undefined {
  if (basename(program) === "java")
    return args.includes("-jar") ? args[args.indexOf("-jar") + 1] : args[0]?.match(/^[^-].*\.java$/)?.[0];
  const script = args.find((word) => !BARE_FLAGS.test(word));
  return INTERPRETER.test(basename(program)) ? script?.match(/^[^-].*\.\w+$/)?.[0] : undefined;
}

function withoutQuoted(line: string): string {
  return line.replace(/\\.|'[^']*'|"[^"\\]*"/g, "");
}

function problemOnWindows(line: string, cwd: string): string | undefined {
  const name = singleCommand(line)?.name;
  return name === undefined || findProgram(name, cwd) ? undefined : `there is no program ${shellWord(name)}`;
}

function problemWith(line: string, cwd: string): string | undefined {
  if (line.trim() === "") return "its command line is empty";
  if (IS_WINDOWS) return problemOnWindows(withInterpreter(line), cwd);
  if (line.includes("\0") || !shellAccepts("-n", "-c", "--", line))
    return "the shell cannot read it. Is a quote left open?";
  if (/(^|[;&|(\n])\s*source\s/.test(withoutQuoted(line)) && !isOnPath("source"))
    return "it is run by /bin/sh, which has no source. Write a dot in its place, as in '. venv/bin/activate && python bot.py'";
  const [program, ...args] = leadingWords(line);
  if (program === undefined) return undefined;
  const script = scriptOf(program, args);
  const isMissing = script !== undefined && !existsSync(resolve(cwd, script));
  return programProblem(program, cwd) ?? (isMissing ? `there is no file ${shellWord(script)}` : undefined);
}

/** Puts `exec` before a single command. Otherwise the shell would hold its pipes open and hide its exit signal. */
export function withExec(line: string): string {
  const [program] = leadingWords(line);
  const isSingleCommand = program !== undefined && !/[;&|\n]/.test(withoutQuoted(line));
  return isSingleCommand && !SHELL_WORDS.includes(program) ? `exec ${line}` : line;
}

function checkLine(subject: string, line: string, cwd: string): Result<string> {
  const problem = problemWith(line, cwd)?.replace(/[^?]$/, "$&.");
  return problem
    ? refuse("command", printable(`${subject} cannot start: ${problem}`))
    : ok(IS_WINDOWS ? withInterpreter(line) : withExec(line));
}

/** The line for the shell to run, or why it cannot start. The bare path of a file needs no quotes. */
export function checkCommand(given: string): Result<string> {
  const isBarePath = isFile(given) && (IS_WINDOWS || !isOnPath(given));
  const line = isBarePath ? shellWord(IS_WINDOWS || isProgram(given) ? resolve(given) : given) : given;
  return checkLine(`The bot "${given}"`, line, ".");
}

/** The same for the line that starts a folder's bot. */
export function checkFolderCommand(line: string, cwd: string): Result<string> {
  return checkLine("It", line, cwd);
}

/** The words of a command line that are paths of files or folders. */
export function pathsIn(line: string): string[] {
  const words = [line, ...leadingWords(line), ...line.split(/[\s;&|<>()='"]+/)];
  return [...new Set(words)].filter((word) => existsSync(word));
}
