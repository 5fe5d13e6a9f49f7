import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, pathArgument, scriptArgument } from "../../agents/command-line.ts";
import { levelsOf } from "../../core/agent.ts";
import { findGame } from "../../core/find-game.ts";
import type { Games } from "../../core/game.ts";
import { parseChoice } from "../../core/settings.ts";
import { printable } from "../../core/text.ts";
import { writing } from "../../node/files.ts";
import { packagePath, readPackageFile } from "../../node/package-files.ts";
import { print } from "../../terminal/output.ts";
import { takeLoadFlags } from "../load-flag.ts";
import { accepted } from "../usage.ts";

/** A first try leaves out the strongest level, which may think for a while. */
const FIRST_OPPONENTS = 3;

export function newBot(games: Games, id: string, folder: string, flags: { readonly language: string }): void {
  const game = accepted(findGame(games, id));
  const languages = [...(Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[]), "ts"] as const;
  const language = accepted(parseChoice("--language", flags.language, languages));
  const ending = language === "ts" ? ".ts" : LANGUAGES[language].ending;
  const own = `starters/${game.id}/bot${ending}`;
  const starter = existsSync(packagePath(own)) ? own : `starters/any/bot${ending}`;

  const path = join(folder, `bot${ending}`);
  if (existsSync(path))
    throw new Error(`${printable(path)} already exists, and was left as it is. Name another folder.`);
  writing(path, () => {
    mkdirSync(join(folder), { recursive: true });
    writeFileSync(path, readPackageFile(starter), { flag: "wx" });
  });

  // Node 20 cannot run TypeScript by itself, so that bot is named by its folder, in a way that no level or flag is.
  const command =
    language === "ts"
      ? pathArgument(/^-|^\w*$/.test(folder) ? `./${folder}` : folder)
      : scriptArgument(LANGUAGES[language], path.startsWith("-") ? `./${path}` : path);
  const loaded = game.source ? takeLoadFlags(process.argv.slice(2)).paths : [];
  const program = ["rushambo", ...loaded.map((each) => `--load ${pathArgument(each)}`)].join(" ");
  const lines = [
    `Wrote ${path}. Try it against the built-in levels:`,
    `  ${program} arena ${game.id} ${command} ${levelsOf(game).slice(0, FIRST_OPPONENTS).join(" ")}`,
    "Or play against it yourself:",
    `  ${program} ${game.id} --opponent ${command}`,
  ];
  print(lines.map(printable));
}
