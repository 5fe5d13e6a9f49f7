/** Shots to sink a uniformly random standard fleet, for each level. */
import { battleship } from "../../../src/games/battleship/index.ts";
import { printTable, type Suite, withError } from "../../suite.ts";
import { configOf, runTrial, uniformPlacer } from "./solo-games.ts";

const GAMES = { expert: 1500, others: 400 };
const OCEANS = [8, 10].flatMap((size) => ["hit", "sunk"].map((announce) => ({ size, announce })));

export const run: Suite = async ({ scale, seed }) => {
  const rows: string[][] = [];
  for (const [name, level] of Object.entries(battleship.bots)) {
    // Only the expert is close enough to the records for a second decimal to matter.
    const games = Math.ceil(scale * (name === "expert" ? GAMES.expert : GAMES.others));
    const tallies = OCEANS.map(configOf).map((config) =>
      runTrial({ config, level, placer: uniformPlacer(config), games, seed }),
    );
    const time = `${Math.max(...tallies.map(({ perTurn }) => perTurn)).toFixed(3)} ms`;
    rows.push([`\`${name}\``, ...tallies.map(({ turns }) => withError(turns, 2)), time]);
    if (name === "hard" || name === "expert") {
      rows.push([`\`${name}\`, luck removed`, ...tallies.map(({ shots }) => withError(shots, 2)), ""]);
    }
  }
  const columns = OCEANS.map(
    ({ size, announce }) => `${size}×${size}, ${announce === "hit" ? "hits named" : "`sunk`"}`,
  );
  printTable(["Mean shots", ...columns, "A shot"], rows);
};
