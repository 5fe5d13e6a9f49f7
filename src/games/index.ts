/** The registry of games. */
import type { Game } from "../core/game.ts";
import { ok, type Result } from "../core/result.ts";
import { parseChoice } from "../core/settings.ts";
import { battleship } from "./battleship/index.ts";
import { goldenRush } from "./golden-rush/index.ts";
import { rps } from "./rps/index.ts";

export const games: readonly Game[] = [rps, battleship, goldenRush];

export function findGame(id: unknown): Result<Game> {
  const known = parseChoice(
    "The game",
    id,
    games.map((game) => game.id),
  );
  return known.ok ? ok(games.find((game) => game.id === known.value) as Game) : known;
}
