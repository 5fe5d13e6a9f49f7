/**
 * The command's flags and the library's types, kept as snapshots so that a change to them is deliberate.
 * A program that follows the last release's user docs must keep working: a name that they show goes only where
 * users gain, with the upgrade step in CHANGELOG.md. Any other line may change or go.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { expect, it } from "vitest";
import { makeProgram } from "../src/cli/program.ts";
import { games } from "../src/games/index.ts";
import { ROOT } from "./support/command.ts";

function usageOf(command: Command, path: string): string[] {
  const words = command.registeredArguments.map((argument) => {
    const name = `${argument.name()}${argument.variadic ? "..." : ""}`;
    return argument.required ? `<${name}>` : `[${name}]`;
  });
  return [
    [path, ...words].join(" "),
    ...command.options.map(({ flags, argChoices = [] }) => `  ${[flags, ...argChoices].join(" ")}`),
    ...command.commands.flatMap((child) => usageOf(child, `${path} ${child.name()}`)),
  ];
}

it("the command keeps its flags", async () => {
  const usage = `${usageOf(makeProgram(games), "rushambo").join("\n")}\n`;
  await expect(usage).toMatchFileSnapshot("fixtures/surface/flags.txt");
});

it("the library keeps its types", async () => {
  const declarations = readFileSync(join(ROOT, "dist/library/index.d.ts"), "utf8");
  const withoutComments = declarations.replace(/ *\/\*\*[\s\S]*?\*\/\n?|^\/\/#.*\n/gm, "");
  await expect(withoutComments).toMatchFileSnapshot("fixtures/surface/types.txt");
});
