/** Finds the files that `--load` and a game's imports mean. */
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { isObject } from "../core/spelling.ts";
import { isFile, isFolder } from "../node/files.ts";
import { readTextFile } from "../node/read-text.ts";

const ENDINGS = [".ts", ".mts", ".js", ".mjs", ".cjs"];
/** A game runs in browsers too, so the condition "node" comes last. */
const CONDITIONS = [".", "import", "default", "require", "node"];
const PACKAGE_NAME = /^(@[^/]+\/)?[^/]+$/;

function targetOf(exports: unknown): string | undefined {
  if (typeof exports === "string") return exports;
  const options = isObject(exports) ? CONDITIONS.map((condition) => exports[condition]) : [exports].flat();
  return exports ? options.map(targetOf).find(Boolean) : undefined;
}

/** TypeScript lets an import leave out the ending, or name the JavaScript file that a build would make. */
function fileAt(path: string): string | undefined {
  const options = [path, path.replace(/js$/, "ts"), ...ENDINGS.map((ending) => path + ending)];
  const file = options.find(isFile);
  return file && realpathSync(file);
}

function entryOf(folder: string): string | undefined {
  const manifest = join(folder, "package.json");
  const { exports, main } = existsSync(manifest)
    ? JSON.parse(readTextFile(manifest))
    : ({} as Record<string, unknown>);
  const named = targetOf(exports) ?? targetOf(main);
  const options = named === undefined ? ["index", "game", "src/index"] : [named, `${named}/index`];
  return options.map((name) => fileAt(join(folder, name))).find(Boolean);
}

/** The module at a path, or the main module of the package there. */
export function moduleAt(path: string): string | undefined {
  return fileAt(path) ?? (isFolder(path) ? entryOf(path) : undefined);
}

export function resolveImport(specifier: string, importer: string): string | undefined {
  if (specifier.startsWith(".")) return moduleAt(resolve(dirname(importer), specifier));
  const { resolve: find } = createRequire(importer);
  // `require` cannot find a package that offers only an ES module.
  const folders = PACKAGE_NAME.test(specifier) ? (find.paths(specifier) ?? []) : [];
  const folder = folders.map((each) => join(each, specifier)).find(isFolder);
  if (folder) return entryOf(folder);
  try {
    return find(specifier);
  } catch {
    return undefined;
  }
}
