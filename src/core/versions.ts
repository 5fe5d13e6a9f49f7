import type { Game } from "./game.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { GameTypes } from "./rules.ts";

/** The game as it was played under a version of its rules. */
export function gameAt<T extends GameTypes>(game: Game<T>, version: number): Result<Game<T>> {
  const rules = [...(game.formerRules ?? []), game.rules].find((each) => each.version >= version);
  if (!rules)
    return refuse(
      "newer",
      `This match follows rules ${version}, which need a newer version of ${game.source ? game.title : "Rushambo"}.`,
    );
  return ok(rules === game.rules ? game : { ...game, rules });
}
