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

/** The hints that lead from one level up to another. Each builds on those before it. */
export function hintsBetween(game: Game, from: string | undefined, to: string): string[] {
  const levels = levelsOf(game);
  const climbed = levels.slice(levels.indexOf(from ?? "") + 1, levels.indexOf(to));
  return [...climbed, to].flatMap((level) => guideOf(game)?.hints[level] ?? []);
}

/** The levels, with those last against which a test may run to its final match. */
export function testOrder(game: Game): string[] {
  const isSummit = (level: string): number => Number(guideOf(game)?.summits.includes(level) ?? false);
  return levelsOf(game).sort((a, b) => isSummit(a) - isSummit(b));
}

/** The next level to beat, and any before it that cannot be beaten. */
export function levelsToHint(game: Game, beaten: readonly string[]): string[] {
  const levels = levelsOf(game);
  const next = testOrder(game).find((level) => !beaten.includes(level)) ?? "";
  return levels.slice(0, levels.indexOf(next) + 1).filter((level) => !beaten.includes(level));
}
