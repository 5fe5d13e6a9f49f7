import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, resolve, sep } from "node:path";
import { pathArgument } from "../../agents/command-line.ts";
import { printable } from "../../core/text.ts";
import { writing } from "../../node/files.ts";
import { packagePath, readPackageFile } from "../../node/package-files.ts";
import { print } from "../../terminal/output.ts";

const COPIED = ["game.js", "game.test.js"];

/** The game's tests import this very copy of Rushambo. */
function manifestFor(folder: string): string {
  const manifest = {
    private: true,
    type: "module",
    exports: "./game.js",
    // Node 20 neither runs TypeScript nor looks for tests in it.
    scripts: { test: "node --import rushambo/typescript --test game.test.js" },
    devDependencies: {
      rushambo: `file:${relative(realpathSync(folder), packagePath("")).replaceAll(sep, "/")}`,
    },
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** Makes the link that `npm install` would, unless a folder above has the package. */
function linkLibrary(folder: string): void {
  const searched = createRequire(resolve(folder, "game.js")).resolve.paths("rushambo") ?? [];
  if (
    searched.some(
      (modules) => modules.endsWith(`${sep}node_modules`) && existsSync(join(modules, "rushambo")),
    )
  )
    return;
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  symlinkSync(packagePath(""), join(folder, "node_modules", "rushambo"), "junction");
}

export function newGame(folder: string): void {
  const taken = [...COPIED, "package.json"].map((name) => join(folder, name)).find(existsSync);
  if (taken)
    throw new Error(`${printable(taken)} already exists, and was left as it is. Name another folder.`);
  writing(folder, () => {
    mkdirSync(join(folder), { recursive: true });
    for (const name of COPIED) writeFileSync(join(folder, name), readPackageFile(`templates/game/${name}`));
    writeFileSync(join(folder, "package.json"), manifestFor(folder));
    linkLibrary(folder);
  });
  const path = pathArgument(folder);
  const lines = [
    `Wrote Connect Four to ${join(folder, "game.js")}. Change it into a game of your own.`,
    `  rushambo --load ${path} connect-four    plays it`,
    `  rushambo --load ${path} serve           serves it to browsers`,
    `  npm test --prefix ${path}               checks it`,
  ];
  print(lines.map(printable));
}
