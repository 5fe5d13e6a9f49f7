#!/usr/bin/env node
/**
 * The command's entry point, which only loads the bundle. Compiling it takes longer than a short game, so V8's
 * compiled code is kept in a folder beside it, as Python keeps its own. Node has such a cache only from
 * version 22. Where the folder cannot be written, the command starts a little later and is otherwise the same.
 */
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

const folder = import.meta.dirname;
const cacheFolder = join(folder, "cache");
const requirePackage = createRequire(import.meta.filename);
const modules = new Map<string, { exports: unknown }>();
const uncached = new Map<string, Script>();

function readCache(name: string): Buffer | undefined {
  try {
    return readFileSync(join(cacheFolder, name));
  } catch {
    return undefined;
  }
}

/** Runs at exit, by when the functions that this command needed have been compiled too. */
function writeCaches(): void {
  const unfinished = join(cacheFolder, `${process.pid}`);
  try {
    for (const [name, script] of uncached) {
      mkdirSync(cacheFolder, { recursive: true });
      try {
        writeFileSync(unfinished, script.createCachedData());
        renameSync(unfinished, join(cacheFolder, name));
      } finally {
        rmSync(unfinished, { force: true });
      }
    }
  } catch {
    // The cache is only there to save time.
  }
}

/** `require`, as the bundle's own files see it. */
function load(name: string): unknown {
  if (!name.startsWith("./")) return requirePackage(name);
  const loaded = modules.get(name);
  if (loaded) return loaded.exports;
  const filename = join(folder, name);
  // V8 checks its own version, but of the source only the length, so the name says which build this is.
  const cacheName = `${name}.${statSync(filename).mtimeMs}`;
  const cachedData = readCache(cacheName);
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(cacheName, script);
  const module = { exports: {} };
  modules.set(name, module);
  script.runInThisContext()(module.exports, load, module, filename, folder);
  return module.exports;
}

process.on("exit", writeCaches);
void (load("./main.js") as typeof import("./main.ts")).main();
