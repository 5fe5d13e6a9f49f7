/** Notices when a hand-in's own commands fail for want of a program, which is the machine's fault. */
import { printable } from "../../core/text.ts";
import { isOnPath } from "../command-line.ts";

/** If one of these is missing, the machine is to blame. Any other missing program is assumed to be a typing mistake. */
const WELL_KNOWN =
  /^(cc|c\+\+|gcc|g\+\+|clang(\+\+)?|make|cmake|javac?|mvn|gradle|kotlinc?|scalac?|python[\d.]*|pypy3?|node|npm|deno|bun|go|rustc|cargo|dotnet|mono|ruby|perl|php|lua|julia|Rscript|ghc|ocaml|racket|swift|zig|bash)$/;
const PROGRAM = String.raw`['‘]?(?:/\S*bin/)?([\w+][\w.+-]*?)['’]?`;
/** How shells, `env`, `make` and our own check of a command line say that a program is missing. */
const COMPLAINTS = [
  String.raw`(?:\d|exec|env|make\S*): ${PROGRAM}: (?:not found|command not found|No such file)`,
  String.raw`there is no program ${PROGRAM}\.$`,
  `names ${PROGRAM}, which is missing`,
].map((pattern) => new RegExp(pattern, "m"));

/** What to tell the teacher, if the output of a bot's failure names a program that should be installed. */
export function missingProgramIn(output: string, bot: string): string | undefined {
  const program = COMPLAINTS.map((complaint) => complaint.exec(output)?.[1]).find(Boolean);
  if (program === undefined) return undefined;
  const isInstalled = isOnPath(program);
  if (!isInstalled && !WELL_KNOWN.test(program)) return undefined;
  const where = isInstalled ? " under /usr, where a confined bot can see it," : "";
  return printable(
    `Cannot run ${bot}. Install ${program}${where} and run this again, or leave that hand-in out.`,
  );
}
