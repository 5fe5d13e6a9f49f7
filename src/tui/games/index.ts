/** The registry of screens, by game. */
import type { Game } from "../../core/game.ts";
import { gameScreen as battleship } from "./battleship/index.tsx";
import type { GameScreen } from "./game-screen.ts";
import { gameScreen as goldenRush } from "./golden-rush/index.tsx";
import { gameScreen as rps } from "./rps/index.tsx";

const screens: Readonly<Record<string, GameScreen>> = { rps, battleship, "golden-rush": goldenRush };

export function hasScreen({ id }: Pick<Game, "id">): boolean {
  return id in screens;
}

export function screenOf(game: Game): GameScreen {
  const screen = screens[game.id];
  if (!screen) throw new Error(`${game.title} has no full screen. Play it with --plain.`);
  return screen;
}
