/** The registry of the games' faces. */
import type { Game } from "../../core/game.ts";
import { face as battleship } from "./battleship/index.tsx";
import type { Face } from "./face.ts";
import { face as goldenRush } from "./golden-rush/index.tsx";
import { face as rps } from "./rps/index.tsx";

const faces: Readonly<Record<string, unknown>> = { rps, battleship, "golden-rush": goldenRush };

export function faceOf(game: Pick<Game, "id">): Face {
  return faces[game.id] as Face;
}
