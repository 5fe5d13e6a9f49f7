import type { Game, Games } from "./game.ts";
import { ok, type Result } from "./result.ts";
import { parseChoice } from "./settings.ts";

export function findGame(games: Games, id: unknown): Result<Game> {
  const ids = games.map((game) => game.id);
  const known = parseChoice("The game", id, ids);
  return known.ok ? ok(games[ids.indexOf(known.value)] as Game) : known;
}
