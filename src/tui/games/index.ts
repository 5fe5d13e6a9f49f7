/** The registry of screens, by game. */
import type { Game } from "../../core/game.ts";
import { gameScreen as battleship } from "./battleship/index.tsx";
import type { GameScreen } from "./game-screen.ts";
import { genericScreen } from "./generic/index.tsx";
import { gameScreen as goldenRush } from "./golden-rush/index.tsx";
import { gameScreen as rps } from "./rps/index.tsx";

const screens = new Map(Object.entries<GameScreen>({ rps, battleship, "golden-rush": goldenRush }));

/** The game's own screen, or else the generic one. */
export function screenOf(game: Game): GameScreen {
  const screen = screens.get(game.id) ?? genericScreen(game);
  screens.set(game.id, screen);
  return screen;
}
