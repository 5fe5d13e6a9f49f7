/** Runs the modules of a loaded game. The command, its threads and the browser all run the same ones. */
import { quote } from "../../core/text.ts";
import * as kit from "./kit.ts";

interface Module {
  exports: { readonly default?: unknown };
  /** Stands for `import.meta`. */
  readonly meta: { readonly url?: string };
}

/** A module as a CommonJS function. The entry's is asynchronous. */
export type ModuleFunction = (
  module: Module,
  exports: object,
  require: (specifier: string) => unknown,
) => unknown;

export interface Modules {
  readonly entry: string;
  compile(name: string): ModuleFunction;
  /** The name of the module that an import means, if it is one of the game's. */
  resolve(specifier: string, importer: string): string | undefined;
  urlOf?(name: string): string;
  /** Gives any other module, where the platform has some of its own. */
  require?(specifier: string): unknown;
}

/** The entry module's default export. */
export async function runModules(modules: Modules): Promise<unknown> {
  const started = new Map<string, Module>();
  const run = (name: string): unknown => {
    const module = { exports: {}, meta: { url: modules.urlOf?.(name) } };
    started.set(name, module);
    return modules.compile(name)(module, module.exports, (specifier) => importFrom(name, specifier));
  };
  const importFrom = (importer: string, specifier: string): unknown => {
    if (specifier === "rushambo") return kit;
    const name = modules.resolve(specifier, importer);
    if (name === undefined) {
      if (modules.require) return modules.require(specifier);
      throw new Error(`${importer} imports ${quote(specifier)}, which a browser does not have.`);
    }
    if (!started.has(name)) run(name);
    return started.get(name)?.exports;
  };
  await run(modules.entry);
  const exports = started.get(modules.entry)?.exports;
  return exports?.default ?? exports;
}
