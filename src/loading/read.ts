/** Reads a game from disk. Its code is exactly the modules that it imports as it starts, so no other file is ever served. */
import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import { transform } from "sucrase";
import type { Game } from "../core/game.ts";
import { decodeSaved } from "../core/saved-text.ts";
import { quote } from "../core/text.ts";
import { readLimited } from "../node/files.ts";
import { moduleAt, resolveImport } from "./resolve.ts";
import { type LocalCode, runGame } from "./run.ts";

const MODULE_FILE = /\.([cm]?[jt]s|json)$/;

/** A module as the text of a `ModuleFunction`, with each line where it was. Types are not checked. */
function asFunction(path: string, name: string, isEntry: boolean): string {
  if (!MODULE_FILE.test(path)) throw new Error(`${name} is not a JavaScript or TypeScript module.`);
  const source = decodeSaved(readLimited(path)).text.replaceAll("\r\n", "\n").replace(/^#!/, "//");
  if (path.endsWith(".json"))
    return `function (module) { module.exports = ${JSON.stringify(JSON.parse(source))} }`;
  const transforms = /\.[cm]?ts$/.test(path) ? (["typescript", "imports"] as const) : (["imports"] as const);
  const { code } = transform(source, {
    transforms: [...transforms],
    disableESTransforms: true,
    filePath: name,
  });
  const body = code.replace(/^"use strict";/, "").replace(/\bimport\.meta\b/g, "module.meta");
  // The inner block lets a module declare the parameters' names itself.
  return `${isEntry ? "async " : ""}function (module, exports, require) { "use strict"; { ${body}\n} }`;
}

export async function readGame(path: string): Promise<{ game: Game; code: LocalCode }> {
  const file = moduleAt(resolve(path));
  if (!file)
    throw new Error(
      existsSync(path)
        ? 'The folder has no index.js or index.ts, and no package.json whose "exports" or "main" names a module that is there.'
        : "There is no such file or folder.",
    );
  const root = dirname(file);
  const nameOf = (module: string): string => relative(root, module).replaceAll(sep, "/");
  const code: LocalCode = { folder: root, entry: nameOf(file), modules: {} };
  const add = (module: string): string => {
    const name = nameOf(module);
    code.modules[name] ??= { code: asFunction(module, name, module === file), imports: {} };
    return name;
  };
  add(file);
  const game = await runGame(code, (specifier, importer) => {
    if (isBuiltin(specifier)) return undefined;
    const found = resolveImport(specifier, join(root, importer));
    if (!found) throw new Error(`${importer} imports ${quote(specifier)}, which cannot be found.`);
    const name = add(found);
    Object.assign(code.modules[importer]?.imports ?? {}, { [specifier]: name });
    return name;
  });
  return { game, code };
}
