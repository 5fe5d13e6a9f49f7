/** The command line of an outside bot. The system's shell runs it; this finds mistakes without running it. */
import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { ok, type Result, refuse } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { IS_WINDOWS } from "./process-group.ts";
import { cmdWord, pastedPath, withInterpreter } from "./windows-command.ts";

/** The languages of the starters, with a script's file extension and the program that runs it. */
export const LANGUAGES = {
  js: { ending: ".js", interpreter: "node" },
  python: { ending: ".py", interpreter: IS_WINDOWS ? "python" : "python3" },
} as const;

/** Programs whose first argument, unless it is a flag, is a script. */
const INTERPRETER = /^(node|python[\d.]*|pypy[\d.]*|ruby|perl|lua|php|sh|bash)$/;
/** Python's usual flags, which take no value. */
const BARE_FLAGS = /^-[uBO]+$/;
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

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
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

function isOnPath(name: string): boolean {
  return !name.includes("/") && shellAccepts("-c", 'command -v -- "$1"', "sh", name);
}

function programProblem(program: string): string | undefined {
  if (program.includes("/") ? isProgram(program) : isOnPath(program)) return undefined;
  if (!existsSync(program)) return `there is no program ${shellWord(program)}`;
  if (!isFile(program)) return `${shellWord(program)} is a folder`;
  if (isProgram(program)) return `a program in this folder needs its path. Try ${shellWord(`./${program}`)}`;
  const language = Object.values(LANGUAGES).find(({ ending }) => ending === extname(program));
  const advice = language ? `. Try ${scriptArgument(language, program)}` : "";
  return `${shellWord(program)} is not executable${advice}`;
}

function problemWith(line: string): string | undefined {
  if (line.trim() === "") return "its command line is empty";
  if (IS_WINDOWS) return undefined;
  if (!shellAccepts("-n", "-c", "--", line)) return "the shell cannot read it. Is a quote left open?";
  const [program, ...rest] = leadingWords(line);
  if (program === undefined) return undefined;
  const script = rest.find((word) => !BARE_FLAGS.test(word));
  const needsScript =
    INTERPRETER.test(basename(program)) && script !== undefined && /^[^-].*\.\w+$/.test(script);
  const missing = needsScript && !existsSync(script) ? `there is no file ${shellWord(script)}` : undefined;
  return programProblem(program) ?? missing;
}

/** Puts `exec` before a single command. Otherwise the shell would hold its pipes open and hide its exit signal. */
function withExec(line: string): string {
  const [program] = leadingWords(line);
  const isSingleCommand =
    program !== undefined && !/[;&|\n]/.test(line.replace(/\\.|'[^']*'|"[^"\\]*"/g, ""));
  return isSingleCommand && !SHELL_WORDS.includes(program) ? `exec ${line}` : line;
}

/** The line for the shell to run, or why it cannot start. The bare path of a file needs no quotes. */
export function checkCommand(given: string): Result<string> {
  const isBarePath = isFile(given) && !isOnPath(given);
  const line = isBarePath ? shellWord(IS_WINDOWS || isProgram(given) ? resolve(given) : given) : given;
  const problem = problemWith(line)?.replace(/[^?]$/, "$&.");
  return problem
    ? refuse("command", printable(`The bot "${given}" cannot start: ${problem}`))
    : ok(IS_WINDOWS ? withInterpreter(line) : withExec(line));
}
