/** Runs Python as its imports need: as a script, or as a module of a package. */
import { posix } from "node:path";
import { LANGUAGES, shellWord } from "../../command-line.ts";
import { foldersAbove, isWithin, stemOf } from "../paths.ts";
import { type Code, type Recipe, runWith, type Sources } from "./recipe.ts";

const PYTHON = `${LANGUAGES.python.interpreter} -B`;
const IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(?:\(\s*)?([\w.*, \t]+)/gm;
const RELATIVE_IMPORT = /^[ \t]*from[ \t]+(\.+)/gm;
/** The name of a package whose code does not say what it is called. */
const NAMELESS_PACKAGE = "hand_in";

/** What the files import, each as the parts of its dotted name. */
function importsOf(files: readonly Code[]): string[][] {
  return files
    .flatMap(({ file, code }) => (file.endsWith(".py") ? [...code.matchAll(IMPORT)] : []))
    .flatMap(([, from, names = ""]) =>
      names.split(",").map((name) => [from ?? [], name.trim().split(/\s/, 1)].flat().join(".").split(".")),
    );
}

/** How many packages up a file's relative imports reach. Its own package is the first. */
function relativeReach({ code }: Code): number {
  return [...code.matchAll(RELATIVE_IMPORT)].reduce((most, [, dots = ""]) => Math.max(most, dots.length), 0);
}

/** The modules and packages that can be imported from a folder. */
function modulesIn(folder: string, files: readonly Code[]): Set<string> {
  const inside = files.filter(({ file }) => file.endsWith(".py") && isWithin(folder, file));
  return new Set(inside.flatMap(({ file }) => posix.relative(folder, file).split(/[/.]/, 1)));
}

function initOf(folder: string, files: readonly Code[]): Code | undefined {
  return files.find(({ file }) => file === posix.join(folder, "__init__.py"));
}

/** Whether the code imports from a folder by this name. A folder called `random` is not what `import random` means. */
function isImportedAs(name: string, folder: string, files: readonly Code[]): boolean {
  const modules = modulesIn(folder, files);
  const hasCodeOfItsOwn = Boolean(initOf(folder, files)?.code.trim());
  return importsOf(files).some(
    ([first, second = ""]) => first === name && (modules.has(second) || hasCodeOfItsOwn),
  );
}

/** If the whole of a folder is one package, the name that it must have. `name` is the folder's own. */
export function packageNameOf(name: string, files: readonly Code[]): string | undefined {
  if (isImportedAs(name, ".", files) && !files.some(({ file }) => isWithin(name, file))) return name;
  const reachesTop = (each: Code): boolean => relativeReach(each) >= foldersAbove(each.file).length;
  return files.some((each) => each.file.endsWith(".py") && reachesTop(each)) ? NAMELESS_PACKAGE : undefined;
}

/**
 * Python, told to make a call of `runpy`. The arguments that follow are folders to import from: the first comes before
 * the standard library, and the others after it. PYTHONPATH can do only the former, and cmd and sh set it differently.
 */
function pythonCalling(call: string): string {
  const setPath = "import sys; _, target, sys.path[0], *more = sys.argv; sys.path += more; del sys.argv[1:]";
  return `${PYTHON} -c ${shellWord(`${setPath}; import runpy; runpy.${call}`)}`;
}

export function pythonRecipe({ main, files }: Sources): Recipe {
  const folder = posix.dirname(main.file);
  const above = foldersAbove(folder);
  const imported = new Set(importsOf(files).map(([first]) => first));
  const others = [...new Set([...above, "src"])].filter(
    (each) => each !== folder && [...modulesIn(each, files)].some((name) => imported.has(name)),
  );
  const reach = relativeReach(main);
  if (reach > 0 || isImportedAs(posix.basename(folder), folder, files)) {
    const root = above.slice(Math.max(reach - 1, 0)).find((each) => !initOf(each, files)) ?? ".";
    const name = [...posix.relative(root, folder).split("/"), stemOf(main.file)].join(".");
    const python = pythonCalling("run_module(target, run_name='__main__', alter_sys=True)");
    return { run: runWith(`${python} ${shellWord(name)}`, root, folder, ...others) };
  }
  if (others.length === 0) return { run: runWith(PYTHON, main.file) };
  return {
    run: runWith(pythonCalling("run_path(target, run_name='__main__')"), main.file, folder, ...others),
  };
}
