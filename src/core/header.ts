import type { Game } from "./game.ts";
import type { Player } from "./protocol.ts";
import { type Header, RECORD_FORMAT } from "./record.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { GameTypes } from "./rules.ts";
import { parseWhole } from "./settings.ts";
import { foldName, parseName, quote } from "./text.ts";

/** Checks a config and players from outside, and makes the header that starts their match. */
export function makeHeader<T extends GameTypes>(
  game: Game<T>,
  { config, players, practice }: Pick<Header, "config" | "players" | "practice">,
): Result<Header<T["config"]>> {
  const seats = parseWhole("The number of seats", players.length, game.seats.min, game.seats.max);
  if (!seats.ok) return seats;
  const checked: Player[] = [];
  for (const player of players) {
    const name = parseName(player.name);
    if (!name.ok) return name;
    const level = player.level === undefined ? undefined : parseName(player.level);
    if (level && !level.ok) return level;
    checked.push({
      name: name.value,
      ...(level && { level: level.value }),
      ...(player.bot && { bot: true }),
    });
  }
  const configured = game.rules.configure(config ?? {});
  if (!configured.ok) return configured;
  return ok({
    format: RECORD_FORMAT,
    game: game.id,
    rules: game.rules.version,
    config: configured.value,
    players: checked,
    ...(practice && { practice }),
  });
}

/** Refuses a name that somebody at the table already has, however it is typed. */
export function checkNameIsFree(name: string, taken: readonly string[]): Result<string> {
  return taken.some((other) => foldName(other) === foldName(name))
    ? refuse("name", `Two players cannot both be called ${quote(name)}.`)
    : ok(name);
}
