/** How well the expert hides its fleet, and how much it gains from learning where others hide theirs. */
import type { Level, PastMatch } from "../../../src/core/game.ts";
import { at, range } from "../../../src/core/lists.ts";
import { seededRandom } from "../../../src/core/random.ts";
import { hard } from "../../../src/games/battleship/bots/basic.ts";
import { expert } from "../../../src/games/battleship/bots/expert.ts";
import { lowDensityPool } from "../../../src/games/battleship/bots/hiding.ts";
import { study } from "../../../src/games/battleship/bots/study.ts";
import { Grid } from "../../../src/games/battleship/grid.ts";
import type { Battleship } from "../../../src/games/battleship/types.ts";
import type { Mean } from "../../statistics.ts";
import { printTable, type Suite, withError } from "../../suite.ts";
import { configOf, type Placer, place, runTrial, uniformPlacer } from "./solo-games.ts";

const GAMES = 240;
/** Games played from one study of a fresh past. Studying for each would take longer than the games. */
const GAMES_PER_PAST = 4;

const config = configOf({});
const grid = Grid.of(config.size);

function isRim(cell: number): boolean {
  return at(grid.beside, cell).length < 4;
}

function rimPlacer(parts: "every" | "some"): Placer {
  const byLength = range(config.size).map((length) =>
    grid.berths(length).filter((berth) => berth[parts](isRim)),
  );
  return { waters: config, pool: (length) => at(byLength, length) };
}

function studyOf(placer: Placer, matches: number, seed: string): unknown {
  const random = seededRandom(seed);
  const past = range(matches).map((): PastMatch<Battleship> => {
    const view = { phase: "fire", shots: 0, fleet: place(placer, random), oceans: [] } as const;
    return { config, players: [], seat: 0, view, events: [], outcome: { ranks: [0, 1], reason: "rules" } };
  });
  return study(past, config);
}

function difference(from: Mean, to: Mean): string {
  const change = to.value - from.value;
  return `${change > 0 ? "+" : ""}${change.toFixed(2)} ± ${Math.hypot(from.error, to.error).toFixed(2)}`;
}

export const run: Suite = async ({ scale, seed }) => {
  const shotsOf = (level: Level<Battleship>, placer: Placer, matches = 0, isPerson = false): Mean => {
    const studies: unknown[] = [];
    const memory = (game: number): unknown => {
      const past = Math.floor(game / GAMES_PER_PAST);
      studies[past] ??= studyOf(placer, matches, `${seed}:past:${past}`);
      return studies[past];
    };
    return runTrial({ config, level, placer, games: Math.ceil(GAMES * scale), seed, isPerson, memory }).shots;
  };
  const compare = (name: string, from: Mean, to: Mean): string[] => [
    name,
    withError(from, 2),
    withError(to, 2),
    difference(from, to),
  ];

  const uniform = uniformPlacer(config);
  const hidden = { waters: config, pool: lowDensityPool(config) };
  const withoutMemory = shotsOf(expert, uniform);
  printTable(
    ["Shooter", "Uniform fleet", "The expert's fleet", "Change"],
    [
      compare("`hard`", shotsOf(hard, uniform), shotsOf(hard, hidden)),
      compare("`expert`", withoutMemory, shotsOf(expert, hidden)),
      compare(
        "`expert`, having studied 30 of the expert's fleets",
        withoutMemory,
        shotsOf(expert, hidden, 30),
      ),
    ],
  );

  const placers = {
    "Every ship along the rim": rimPlacer("every"),
    "Every ship reaches the rim": rimPlacer("some"),
    "Ships never touch": uniformPlacer({ ...config, touch: false }),
    Uniform: uniform,
  };
  printTable(
    ["Placer", "As a program", "As a person, first match", "After ten matches"],
    Object.entries(placers).map(([name, placer]) => {
      const asProgram = placer === uniform ? withoutMemory : shotsOf(expert, placer);
      const asPerson = [0, 10].map((matches) => shotsOf(expert, placer, matches, true));
      return [name, ...[asProgram, ...asPerson].map((shots) => withError(shots, 2))];
    }),
  );
};
