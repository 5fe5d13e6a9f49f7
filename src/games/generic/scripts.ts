/** A loaded game as one script for a browser. It can run as a module or, in a page on disk, as a classic script. */

import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { completeGame } from "./complete.ts";
import { type ModuleFunction, runModules } from "./link.ts";

/** A game's modules by name. Each has the text of its function, and the names of the modules that it imports. */
export interface GameCode<Code = string> {
  readonly entry: string;
  readonly modules: Record<string, { readonly code: Code; readonly imports: Record<string, string> }>;
}

type Registered = GameCode<ModuleFunction>;

export function formatScript({ entry, modules }: GameCode): string {
  const fields = Object.entries(modules).map(
    ([name, { code, imports }]) =>
      `${JSON.stringify(name)}: { imports: ${JSON.stringify(imports)}, code: ${code} }`,
  );
  return `(globalThis.rushamboGames ??= []).push({ entry: ${JSON.stringify(entry)}, modules: {\n${fields.join(",\n")}\n} });\n`;
}

/** Takes the games whose scripts have run since the last call. */
export function takeGames(): Promise<Game>[] {
  const registered = (globalThis as { rushamboGames?: Registered[] }).rushamboGames ?? [];
  return registered.splice(0).map(async ({ entry, modules }) => {
    const definition = await runModules({
      entry,
      compile: (name) => modules[name]?.code as ModuleFunction,
      resolve: (specifier, importer) => modules[importer]?.imports[specifier],
    });
    return unwrap(completeGame(definition));
  });
}

export async function importGame(script: URL): Promise<Game> {
  await import(/* @vite-ignore */ script.href);
  return at(takeGames(), 0);
}
