/** What the workshop says of each built-in game. Another game is explained by examples from its rules. */
import { levelsOf } from "../../../core/agent.ts";
import type { Game } from "../../../core/game.ts";
import { battleship } from "./battleship.ts";
import { goldenRush } from "./golden-rush.ts";
import type { Guide } from "./guide.ts";
import { rps } from "./rps.ts";

const GUIDES = new Map(Object.entries({ rps, battleship, "golden-rush": goldenRush }));

export function guideOf(game: Game): Guide | undefined {
  return GUIDES.get(game.id);
}

export function hintFor(game: Game, level: string): string | undefined {
  return guideOf(game)?.hints[level];
}

/** The levels, with those last against which a test may run to its final match. */
export function testOrder(game: Game): string[] {
  const isSummit = (level: string): number => Number(guideOf(game)?.summits.includes(level) ?? false);
  return levelsOf(game).sort((a, b) => isSummit(a) - isSummit(b));
}

export function nextLevel(game: Game, beaten: readonly string[]): string | undefined {
  return testOrder(game).find((level) => !beaten.includes(level));
}
