/** `--load`, which is read before the other flags, because the games decide which commands there are. */
import { delimiter } from "node:path";
import { Option } from "commander";
import { WrongUsage } from "./usage.ts";

const FLAG = "--load";

export function loadFlag(): Option {
  return new Option(`${FLAG} <path>`, "add a game of your own to any command (env: RUSHAMBO_LOAD)");
}

/** The paths in `RUSHAMBO_LOAD` and after each `--load`, and the other arguments. */
export function takeLoadFlags(given: readonly string[]): { paths: string[]; others: string[] } {
  const paths = (process.env.RUSHAMBO_LOAD ?? "").split(delimiter).filter(Boolean);
  const [waiting, others] = [[...given], [] as string[]];
  for (let word = waiting.shift(); word !== undefined; word = waiting.shift()) {
    if (word === "--") others.push(word, ...waiting.splice(0));
    else if (word.split("=")[0] !== FLAG) others.push(word);
    else {
      const path = word === FLAG ? waiting.shift() : word.slice(FLAG.length + 1);
      if (!path) throw new WrongUsage(`${FLAG} needs the path of a game's module or folder.`);
      paths.push(path);
    }
  }
  return { paths, others };
}
