/** The languages that a folder is recognised by, and how each is built and run. */
import { posix } from "node:path";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../node/package-files.ts";
import { shellWord } from "../command-line.ts";
import { foldersAbove } from "./paths.ts";
import { buildC, C_ENDING, CPP_ENDING } from "./recipes/c.ts";
import { JAVA_MAIN, javaRecipe } from "./recipes/java.ts";
import { pythonRecipe } from "./recipes/python.ts";
import { inFolder, NODE, pathsOf, type Recipe, runWith, type Sources, words } from "./recipes/recipe.ts";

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

const READS_INPUT = /stdin|(readFileSync|open)\(0\b|\binput\(\)|\bfileinput\b/;
/** Moves the one file of a folder. Node does it, because sh and cmd have no such command in common. */
const MOVE_ONLY_FILE = `${NODE} -e ${shellWord("const [, from, to] = process.argv; fs.renameSync(path.join(from, fs.readdirSync(from)[0]), to)")}`;

function typeScriptTool(name: string): string {
  return packagePath(`dist/typescript/${name}.js`);
}

/** For a compiler that makes one program. */
function compiled(build: (sources: Sources) => string): Language["recipe"] {
  return (sources) => ({ build: build(sources), run: runWith("", sources.program) });
}

/** The folder of the nearest file of this name above `main`, such as a manifest's. */
function projectOf({ main, files }: Sources, manifest: string): string | undefined {
  return foldersAbove(main.file).find((folder) => pathsOf(files).includes(posix.join(folder, manifest)));
}

function buildGo(sources: Sources): string {
  const folder = posix.dirname(sources.main.file);
  const module = projectOf(sources, "go.mod");
  const files = pathsOf(sources.parts).filter((part) => posix.dirname(part) === folder);
  const target = module ? "-buildvcs=false ." : words(...files.map((file) => posix.basename(file)));
  return inFolder(folder, `go build -o ${words(posix.relative(folder, sources.program))} ${target}`);
}

function buildRust(sources: Sources): string {
  const { main, program } = sources;
  const crate = projectOf(sources, "Cargo.toml");
  if (!crate) return `rustc -O --edition 2021 --crate-name bot -o ${words(program, main.file)}`;
  const [, folder, file] = /(?:^|\/)src\/bin\/(?:([^/]+)\/main|([^/]+))\.rs$/.exec(main.file) ?? [];
  const binary = folder ?? file;
  // Installing is the one way to have Cargo put a program in a known folder.
  const install = `cargo install --quiet --path ${words(crate)} --root .installed`;
  return `${install}${binary ? ` --bin ${shellWord(binary)}` : ""} && ${MOVE_ONLY_FILE} .installed/bin ${words(program)}`;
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
      build: `${NODE} ${shellWord(typeScriptTool("check"))} ${words(...pathsOf(parts))}`,
      run: runWith(`${NODE} --import ${shellWord(pathToFileURL(typeScriptTool("hooks")).href)}`, main.file),
    }),
  },
  {
    title: "JavaScript",
    ending: /\.[cm]?js$/,
    main: READS_INPUT,
    isScript: true,
    sample: { file: "bot.js", text: "JSON.parse(0);" },
    needs: "Node",
    recipe: ({ main }) => ({ run: runWith(NODE, main.file) }),
  },
  {
    title: "Python",
    ending: /\.py$/,
    main: READS_INPUT,
    isScript: true,
    sample: { file: "bot.py", text: "import json, random" },
    needs: "Python 3 (Debian's python3)",
    recipe: pythonRecipe,
  },
  {
    title: "Java",
    ending: /\.java$/,
    main: JAVA_MAIN,
    sample: { file: "Bot.java", text: "class Bot { public static void main(String[] args) {} }" },
    needs: "a JDK (Debian's default-jdk)",
    recipe: javaRecipe,
  },
  {
    title: "C",
    ending: C_ENDING,
    main: /\b(int|void)\s+main\s*\(/,
    sample: { file: "bot.c", text: "#include <stdio.h>\nint main(void) { return 0; }" },
    needs: "a C compiler (Debian's build-essential)",
    recipe: compiled(buildC),
  },
  {
    title: "C++",
    ending: CPP_ENDING,
    main: /\b(int|auto|signed)\s+main\s*\(/,
    sample: { file: "bot.cpp", text: "#include <iostream>\nint main() {}" },
    needs: "a C++20 compiler (Debian's build-essential)",
    recipe: compiled(buildC),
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

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ ending }) => ending.test(file));
}
