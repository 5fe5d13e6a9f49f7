/** Matches between the built-in levels, and a brute-force list of layouts to check them against. */
import { builtInAgent } from "../../src/core/agent.ts";
import { makeHeader } from "../../src/core/header.ts";
import type { Match } from "../../src/core/match.ts";
import { playOut } from "../../src/core/play.ts";
import { unwrap } from "../../src/core/result.ts";
import type { RawSettings } from "../../src/core/settings.ts";
import { type Berth, Grid } from "../../src/games/battleship/grid.ts";
import { battleship } from "../../src/games/battleship/index.ts";
import type { Battleship, BattleshipConfig, Shot } from "../../src/games/battleship/types.ts";

export function playMatch(
  config: RawSettings,
  levels: readonly string[],
  seed: string,
): Promise<Match<Battleship>> {
  const players = levels.map((level, seat) => ({ name: `Bot ${seat}`, level }));
  const agents = levels.map((level) => builtInAgent(battleship, level));
  return playOut(battleship, unwrap(makeHeader(battleship, { config, players })), agents, seed);
}

/** Reads `b2 miss, c3 hit cruiser, c4 sunk cruiser`. */
export function shotsOf(text: string): Shot[] {
  return text.split(", ").map((phrase) => {
    const [square, result, ship] = phrase.split(" ");
    return { square, result, ship } as Shot;
  });
}

export function everyLayout({ size, fleet, touch }: BattleshipConfig): Berth[][] {
  const grid = Grid.of(size);
  const clash = (a: number, b: number): boolean =>
    a === b || (!touch && Boolean(grid.around[a]?.includes(b)));
  let layouts: Berth[][] = [[]];
  for (const { length } of fleet) {
    layouts = layouts.flatMap((laid) =>
      grid
        .berths(length)
        .filter((berth) => !laid.flat().some((a) => berth.some((b) => clash(a, b))))
        .map((berth) => [...laid, berth]),
    );
  }
  return layouts;
}

/** The layouts that would have given the last of these shots its result. */
export function fitting(
  config: BattleshipConfig,
  layouts: readonly Berth[][],
  shots: readonly Shot[],
): Berth[][] {
  const cells = shots.map(({ square }) => Grid.of(config.size).cell(square));
  const { result, ship } = shots.at(-1) as Shot;
  return layouts.filter((layout) => {
    const struck = layout.findIndex((berth) => berth.includes(cells.at(-1) as number));
    if (struck < 0) return result === "miss";
    const isSunk = layout[struck]?.every((cell) => cells.includes(cell));
    const name = isSunk || config.announce === "hit" ? config.fleet[struck]?.ship : undefined;
    return result === (isSunk ? "sunk" : "hit") && ship === name;
  });
}
