/** The registry of screens, by game. */
import type { Game } from "../../core/game.ts";
import { screen as battleship } from "./battleship/index.tsx";
import type { GameScreen } from "./game-screen.ts";
import { screen as goldenRush } from "./golden-rush/index.tsx";
import { screen as rps } from "./rps/index.tsx";

const screens: Readonly<Record<string, GameScreen>> = { rps, battleship, "golden-rush": goldenRush };

export function hasScreen({ id }: Pick<Game, "id">): boolean {
  return id in screens;
}

export function screenOf(game: Game): GameScreen {
  const screen = screens[game.id];
  if (!screen) throw new Error(`${game.title} has no full screen. Play it with --plain.`);
  return screen;
}
