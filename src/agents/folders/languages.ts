/** The languages that a folder is recognised by, and how each is built and run. */
import { delimiter, join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../node/package-files.ts";
import { LANGUAGES as STARTERS, shellWord } from "../command-line.ts";

/** A folder's files in one language. Paths are relative to the folder. */
export interface Sources {
  /** The file that the program starts in, and its text. */
  readonly main: string;
  readonly text: string;
  /** `main`, and the language's other files that are neither tests nor programs of their own. */
  readonly parts: readonly string[];
  /** Every file of the folder. */
  readonly files: readonly string[];
}

export interface Recipe {
  /** A command line, which runs in a copy of the folder. */
  readonly build?: string;
  /** The bot's command line, given the path of that copy. */
  run(built: string): string;
}

export interface Language {
  readonly title: string;
  readonly ending: RegExp;
  /** What the file that starts a bot is likely to contain. */
  readonly main: RegExp;
  /** Whether importing a file runs it. */
  readonly isScript?: boolean;
  /** A minimal program, used to check that this machine can build and run the language. */
  readonly sample: { readonly file: string; readonly text: string };
  /** What to install if it cannot. */
  readonly needs: string;
  recipe(sources: Sources): Recipe;
}

const NODE = shellWord(process.execPath);
/** By default the JVM starts with a heap and threads for the whole machine, and a class runs many at once. */
const JAVA = "java -XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Dfile.encoding=UTF-8";
const READS_INPUT = /stdin|(readFileSync|open)\(0\b|\binput\(\)|\bfileinput\b/;

/** Quotes file names as arguments, so that none can be mistaken for a flag. */
function words(...files: readonly string[]): string {
  return files.map((file) => shellWord(/^[-@]/.test(file) ? `./${file}` : file)).join(" ");
}

function typeScriptTool(name: string): string {
  return packagePath(`dist/typescript/${name}.js`);
}

/** For a compiler that makes one program. */
function compiled(build: (sources: Sources, program: string) => string): Language["recipe"] {
  return (sources) => {
    const program = sources.files.some((file) => file.startsWith("bot/")) ? "bot.out" : "bot";
    return { build: build(sources, program), run: (built) => shellWord(join(built, program)) };
  };
}

/** The folder of the nearest file of this name above `main`, such as a manifest's. */
function projectOf({ main, files }: Sources, manifest: string): string | undefined {
  for (let folder = posix.dirname(main); ; folder = posix.dirname(folder)) {
    if (files.includes(posix.join(folder, manifest))) return folder;
    if (folder === ".") return undefined;
  }
}

function javaRecipe({ main, text, parts, files }: Sources): Recipe {
  const inPackage = /^[ \t]*package\s+([\w.]+)\s*;/m.exec(text)?.[1];
  const named = posix.basename(main, ".java");
  const declared = [...text.matchAll(/\bclass\s+(\w+)/g)].map(([, name]) => name);
  const mainClass = [inPackage, declared.includes(named) ? named : (declared[0] ?? named)].filter(Boolean);
  const jars = files.filter((file) => file.endsWith(".jar"));
  const classPath = (classes: string): string => shellWord([classes, ...jars].join(delimiter));
  return {
    build: `javac -encoding UTF-8 -proc:none -cp ${classPath(".")} -d . ${words(...parts)}`,
    run: (built) => `${JAVA} -cp ${classPath(built)} ${shellWord(mainClass.join("."))}`,
  };
}

function buildGo(sources: Sources, program: string): string {
  const folder = posix.dirname(sources.main);
  const module = projectOf(sources, "go.mod");
  const files = sources.parts.filter((part) => posix.dirname(part) === folder);
  const build = `go build -o ${shellWord(posix.relative(folder, program))}`;
  const target = module ? "-buildvcs=false ." : words(...files.map((file) => posix.basename(file)));
  return `cd ${words(folder)} && ${build} ${target}`;
}

function buildRust(sources: Sources, program: string): string {
  const crate = projectOf(sources, "Cargo.toml");
  // Installing is the one way to have Cargo put a program in a known folder.
  return crate
    ? `cargo install --quiet --path ${words(crate)} --root .installed && mv .installed/bin/* ${program}`
    : `rustc -O --edition 2021 --crate-name bot -o ${program} ${words(sources.main)}`;
}

export const LANGUAGES: readonly Language[] = [
  {
    title: "TypeScript",
    ending: /(?<!\.d)\.[cm]?ts$/,
    main: READS_INPUT,
    isScript: true,
    sample: { file: "bot.ts", text: 'import "rushambo";' },
    needs: "Node",
    recipe: ({ main, parts }) => ({
      build: `${NODE} ${shellWord(typeScriptTool("check"))} ${words(...parts)}`,
      run: () => `${NODE} --import ${shellWord(pathToFileURL(typeScriptTool("hooks")).href)} ${words(main)}`,
    }),
  },
  {
    title: "JavaScript",
    ending: /\.[cm]?js$/,
    main: READS_INPUT,
    isScript: true,
    sample: { file: "bot.js", text: "JSON.parse(0);" },
    needs: "Node",
    recipe: ({ main }) => ({ run: () => `${NODE} ${words(main)}` }),
  },
  {
    title: "Python",
    ending: /\.py$/,
    main: READS_INPUT,
    isScript: true,
    sample: { file: "bot.py", text: "import json, random" },
    needs: "Python 3 (Debian's python3)",
    recipe: ({ main }) => ({ run: () => `${STARTERS.python.interpreter} -B ${words(main)}` }),
  },
  {
    title: "Java",
    ending: /\.java$/,
    main: /\bvoid\s+main\s*\(/,
    sample: { file: "Bot.java", text: "class Bot { public static void main(String[] args) {} }" },
    needs: "a JDK (Debian's default-jdk)",
    recipe: javaRecipe,
  },
  {
    title: "C",
    ending: /\.c$/,
    main: /\b(int|void)\s+main\s*\(/,
    sample: { file: "bot.c", text: "#include <stdio.h>\nint main(void) { return 0; }" },
    needs: "a C compiler (Debian's build-essential)",
    recipe: compiled(({ parts }, program) => `cc -O2 -I. -o ${program} ${words(...parts)} -lm -pthread`),
  },
  {
    title: "C++",
    ending: /\.(cc|cpp|cxx)$/,
    main: /\b(int|auto|signed)\s+main\s*\(/,
    sample: { file: "bot.cpp", text: "#include <iostream>\nint main() {}" },
    needs: "a C++20 compiler (Debian's build-essential)",
    recipe: compiled(
      ({ parts }, program) => `c++ -O2 -std=gnu++20 -I. -o ${program} ${words(...parts)} -pthread`,
    ),
  },
  {
    title: "Go",
    ending: /\.go$/,
    main: /^func\s+main\s*\(/m,
    sample: { file: "bot.go", text: "package main\nfunc main() {}" },
    needs: "Go (Debian's golang)",
    recipe: compiled(buildGo),
  },
  {
    title: "Rust",
    ending: /\.rs$/,
    main: /\bfn\s+main\s*\(/,
    sample: { file: "bot.rs", text: "fn main() {}" },
    needs: "Rust (Debian's rustc and cargo)",
    recipe: compiled(buildRust),
  },
];
