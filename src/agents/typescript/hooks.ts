/** `node --import hooks.js bot.ts` runs TypeScript on any Node, and lets it import "rushambo" without installing that. */
import { readFileSync } from "node:fs";
import { type LoadHook, type ResolveHook, register } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";
import { packagePath } from "../../node/package-files.ts";

// Node runs the hooks on a thread of their own, where it loads this file again.
if (isMainThread) register(import.meta.url);

/** What an import may mean in TypeScript, if Node cannot find it as written. */
function alternativesTo(specifier: string): string[] {
  if (specifier === "rushambo") return [pathToFileURL(packagePath("dist/library/index.js")).href];
  if (!specifier.startsWith(".")) return [];
  return [specifier.replace(/js$/, "ts"), `${specifier}.ts`, `${specifier}/index.ts`, `${specifier}.js`];
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  let firstError: unknown;
  for (const each of [specifier, ...alternativesTo(specifier)]) {
    try {
      return await next(each, context);
    } catch (error) {
      firstError ??= error;
    }
  }
  throw firstError;
};

export const load: LoadHook = async (url, context, next) => {
  if (!/^file:.*\.[cm]?ts$/.test(url)) return next(url, context);
  const path = fileURLToPath(url);
  const { transpile } = await import("./transpile.ts");
  return { ...transpile(readFileSync(path, "utf8"), path), shortCircuit: true };
};
