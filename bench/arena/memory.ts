import { shellWord } from "../../src/agents/command-line.ts";
import { grouped } from "../../src/core/text.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { printTable, type Suite } from "../suite.ts";
import { runArena } from "./command.ts";

const SIZES = [10_000, 100_000];
const OUTSIDE_BOT = `${shellWord(process.execPath)} ${shellWord(packagePath("starters/rps/bot.js"))}`;

const TOURNAMENTS: Readonly<Record<string, readonly string[]>> = {
  "Battleship, two `easy`": ["battleship", "easy", "easy"],
  "Three throws, an outside bot and `easy`": ["rps", OUTSIDE_BOT, "easy", "--throws", "3"],
};

export const run: Suite = async ({ scale, seed }) => {
  const sizes = SIZES.map((matches) => Math.ceil(matches * scale));
  printTable(
    ["Tournament", ...sizes.map((matches) => `Peak MiB, ${grouped(matches)} matches`)],
    Object.entries(TOURNAMENTS).map(([name, args]) => [
      name,
      ...sizes.map(
        (matches) => runArena([...args, "--matches", String(matches), "--seed", seed, "--jobs", "2"]).peakMiB,
      ),
    ]),
  );
};
