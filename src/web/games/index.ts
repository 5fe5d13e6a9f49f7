/** The registry of the games' screens in the browser. */
import type { Game } from "../../core/game.ts";
import { gameScreen as battleship } from "./battleship/index.tsx";
import type { GameScreen } from "./game-screen.ts";
import { genericScreen } from "./generic/index.tsx";
import { gameScreen as goldenRush } from "./golden-rush/index.tsx";
import { gameScreen as rps } from "./rps/index.tsx";

const gameScreens = new Map(Object.entries<unknown>({ rps, battleship, "golden-rush": goldenRush }));

/** The game's own screen, or else the generic one. */
export function gameScreenOf(game: Game): GameScreen {
  if (!gameScreens.has(game.id)) gameScreens.set(game.id, genericScreen(game));
  return gameScreens.get(game.id) as GameScreen;
}
