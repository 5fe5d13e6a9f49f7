/** Every level of every game against models of how people play. Each row should rise from left to right. */
import { battleship } from "../../src/games/battleship/index.ts";
import { goldenRush } from "../../src/games/golden-rush/index.ts";
import { rps } from "../../src/games/rps/index.ts";
import { meanOver } from "../statistics.ts";
import { printTable, type Suite, withError } from "../suite.ts";
import { configOf, runTrial, uniformPlacer } from "./battleship/solo-games.ts";
import { duel } from "./golden-rush/duels.ts";
import { clumsyWalker, nearestFirst, richesFirst } from "./golden-rush/opponents.ts";
import * as throwers from "./rps/opponents.ts";

type Options = Parameters<Suite>[0];

const LEVELS = Object.keys(rps.bots).map((level) => `\`${level}\``);
/** About as long as a person plays. */
const THROWS = 40;
const RPS_MATCHES = 200;
const BATTLESHIP_GAMES = 300;
/** The expert takes hundreds of times as long over a step as the other levels. */
const GOLDEN_RUSH_DEALS = { expert: 10, others: 100 };

function rpsLevels({ scale, seed }: Options): void {
  const { favourite, winStayLoseShift, gambler, counterer, listOfSize, meanPayoff, playLevels } = throwers;
  const setup = { config: listOfSize(3), throws: THROWS };
  const rows = [favourite, winStayLoseShift, gambler, counterer].map((person) => [
    person.style,
    ...Object.values(rps.bots).map((level) => {
      const lead = (each: string): number => meanPayoff(playLevels(level, person, { ...setup, seed: each }));
      return withError(meanOver(RPS_MATCHES * scale, seed, lead), 2);
    }),
  ]);
  printTable([`Rock-Paper-Scissors: net wins per throw over ${THROWS}, against one who`, ...LEVELS], rows);
}

function battleshipLevels({ scale, seed }: Options): void {
  const config = configOf({});
  const games = Math.ceil(BATTLESHIP_GAMES * scale);
  const placers = { "places at random": true, "never lets ships touch": false };
  const rows = Object.entries(placers).map(([style, touch]) => [
    style,
    ...Object.values(battleship.bots).map((level) => {
      const placer = uniformPlacer({ ...config, touch });
      const { turns, shots } = runTrial({ config, level, placer, games, seed, isPerson: true });
      // Removing luck is tuned to a good shooter, and adds noise for a random one.
      return withError(turns.error < shots.error ? turns : shots, 1);
    }),
  ]);
  printTable(["Battleship: shots on 8×8, against one who", ...LEVELS], rows);
}

async function goldenRushLevels({ scale, seed }: Options): Promise<void> {
  const rows: string[][] = [];
  for (const person of [nearestFirst, richesFirst, clumsyWalker]) {
    const row = [person.style];
    for (const [name, level] of Object.entries(goldenRush.bots)) {
      const deals = Math.ceil(scale * GOLDEN_RUSH_DEALS[name === "expert" ? name : "others"]);
      const { matches } = await duel([level, person], { size: 10, mirror: false }, deals, seed);
      row.push(withError(matches, 0));
    }
    rows.push(row);
  }
  printTable(["Golden Rush: % of matches won on 10×10, against", ...LEVELS], rows);
}

export const run: Suite = async (options) => {
  rpsLevels(options);
  battleshipLevels(options);
  await goldenRushLevels(options);
};
