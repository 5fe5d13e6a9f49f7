/** The registry of the games' faces. */
import type { Game } from "../../core/game.ts";
import { games } from "../../games/index.ts";
import { face as battleship } from "./battleship/index.tsx";
import type { Face } from "./face.ts";
import { face as goldenRush } from "./golden-rush/index.tsx";
import { face as rps } from "./rps/index.tsx";

const faces: Readonly<Record<string, unknown>> = { rps, battleship, "golden-rush": goldenRush };

/** The games that the browser offers. */
export const gamesWithFaces: readonly Game[] = games.filter(({ id }) => id in faces);

export function faceOf({ id, title }: Pick<Game, "id" | "title">): Face {
  if (!(id in faces)) throw new Error(`${title} can only be played in a terminal.`);
  return faces[id] as Face;
}
