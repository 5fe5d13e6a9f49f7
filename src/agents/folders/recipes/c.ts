/** Builds C and C++, by following each `#include` to the file that it means. */
import { posix } from "node:path";
import { IS_WINDOWS } from "../../process-group.ts";
import { stemOf } from "../paths.ts";
import { type Code, pathsOf, type Sources, words } from "./recipe.ts";

export const C_ENDING = /\.c$/;
export const CPP_ENDING = /\.(cc|cpp|cxx|c\+\+)$/;
export const HEADER_ENDING = /\.(h|hh|hpp|hxx|inl|ipp|tpp)$/;

/** MinGW has no `cc`. */
const C_COMPILER = `${IS_WINDOWS ? "gcc" : "cc"} -O2`;
const CPP_COMPILER = `${IS_WINDOWS ? "g++" : "c++"} -O2 -std=gnu++20`;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*(["<])([^">\n]+)/gm;

interface Includes {
  /** By their paths. */
  readonly included: ReadonlyMap<string, Code>;
  /** What the compiler must be told to find them. */
  readonly flags: string;
}

/** The only file whose path ends in this name, or else the only one in a folder called `include`. */
function headerNamed(name: string, files: readonly Code[]): Code | undefined {
  const named = files.filter(({ file }) => file.endsWith(`/${name}`));
  const usual = named.filter(({ file }) => `/${file}`.endsWith(`/include/${name}`));
  return [named, usual].find(({ length }) => length === 1)?.[0];
}

function followIncludes(sources: readonly Code[], files: readonly Code[]): Includes {
  const byPath = new Map(files.map((each) => [each.file, each]));
  const included = new Map<string, Code>();
  const flags = new Set(["-I."]);
  const toRead = new Set(sources);
  for (const { file, code } of toRead) {
    for (const [, mark, name = ""] of code.matchAll(INCLUDE)) {
      const beside = mark === '"' ? byPath.get(posix.join(posix.dirname(file), name)) : undefined;
      const near = beside ?? byPath.get(posix.normalize(name));
      const header = near ?? headerNamed(name, files);
      if (!header) continue;
      // Unlike -I, these flags do not let a student's "time.h" hide the system's <time.h>.
      const flag = mark === '"' ? "-iquote" : "-idirafter";
      if (!near) flags.add(`${flag} ${words(header.file.slice(0, -name.length - 1))}`);
      included.set(header.file, header);
      toRead.add(header);
    }
  }
  return { included, flags: [...flags].join(" ") };
}

function linksWithC({ code }: Code): boolean {
  return /\bextern\s*"C"/.test(code);
}

/** The parts, and the sources in the other of the two languages if something shows that the parts use them. */
function sourcesUsed({ parts, foreignParts, files }: Sources): Code[] {
  const included = [...followIncludes(parts, files).included.values()];
  const headers = new Set(included.map(({ file }) => stemOf(file)));
  const callsC = [...parts, ...included].some(linksWithC);
  const others = foreignParts.filter(({ file }) => C_ENDING.test(file) || CPP_ENDING.test(file));
  return [...parts, ...others.filter((each) => callsC || linksWithC(each) || headers.has(stemOf(each.file)))];
}

export function buildC(sources: Sources): string {
  const used = sourcesUsed(sources);
  const { included, flags } = followIncludes(used, sources.files);
  // A source that another includes is compiled as part of that one.
  const units = pathsOf(used).filter((file) => file === sources.main.file || !included.has(file));
  const link = (compiler: string, inputs: readonly string[]): string =>
    `${compiler} ${flags} -o ${words(sources.program, ...inputs)} -lm -pthread`;
  const inC = units.filter((file) => C_ENDING.test(file));
  if (inC.length === units.length) return link(C_COMPILER, units);
  // Without `extern "C"`, the two languages link only if all is compiled as C++.
  if (![...used, ...included.values()].some(linksWithC)) return link(CPP_COMPILER, units);
  const compiles = inC.map((file) => `${C_COMPILER} ${flags} -c -o ${words(`${file}.o`, file)}`);
  const inputs = units.map((file) => (inC.includes(file) ? `${file}.o` : file));
  return [...compiles, link(CPP_COMPILER, inputs)].join(" && ");
}
