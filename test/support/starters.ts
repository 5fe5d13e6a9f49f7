import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { RUSHAMBO } from "./bots.ts";
import { User } from "./command.ts";

/** Rules for each game that are far from its defaults. */
export const VARIANTS = {
  rps: "--throws 30 --options 'café,石,two words,4,e' --rule alternating",
  battleship: "--size 7 --fleet 4,2,2,1 --no-touch --announce sunk --fire salvo",
  "golden-rush": "--size 6 --mirror",
};

/** Makes a starter with `new-bot`, and runs the command that it prints, with default rules and with a variant. */
export async function expectStarterToPlay(game: string, language: string) {
  const user = new User();
  writeFileSync(join(user.folder, "package.json"), `{"type":"${game === "rps" ? "module" : "commonjs"}"}`);
  const { stdout } = await user.run(["new-bot", game, "Ann's $bot/v 1", "--language", language]);
  const [, command] = /rushambo (arena .+)/.exec(stdout);
  for (const flags of ["", VARIANTS[game]]) {
    const line = `${RUSHAMBO} ${command} ${flags} --matches 1 --json --time-ms 60000 --jobs 1 --seed s`;
    const run = spawnSync(line, { shell: true, cwd: user.folder, env: user.env, encoding: "utf8" });
    expect(JSON.parse(run.stdout)).toMatchObject({ played: 6, finished: true, forfeits: [] });
  }
}
