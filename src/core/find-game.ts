import type { Game, Games } from "./game.ts";
import { ok, type Result, refuse } from "./result.ts";
import { parseChoice } from "./settings.ts";
import { quote } from "./text.ts";

export function howToLoad(id: string): string {
  return `If ${quote(id)} is a game of your own, run rushambo with --load and its folder or module.`;
}

export function findGame(games: Games, id: unknown): Result<Game> {
  const ids = games.map((game) => game.id);
  const known = parseChoice("The game", id, ids);
  if (known.ok) return ok(games[ids.indexOf(known.value)] as Game);
  return typeof id === "string" ? refuse(known.code, `${known.message} ${howToLoad(id)}`) : known;
}
