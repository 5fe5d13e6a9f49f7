import type { Game } from "./game.ts";
import type { Player } from "./protocol.ts";
import { secureHex } from "./random.ts";
import { type Header, RECORD_FORMAT } from "./record.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { GameTypes } from "./rules.ts";
import { parseWhole } from "./settings.ts";
import { foldName, parseName, quote } from "./text.ts";

/** Checks a config and players from outside, and makes the header that starts their match. */
export function makeHeader<T extends GameTypes>(
  game: Game<T>,
  { config, players, practice, daily }: Pick<Header, "config" | "players" | "practice" | "daily">,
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
  if (daily && (!game.daily || players.length !== 2))
    return refuse("config", `This is no daily challenge of ${game.title}.`);
  const configured = daily && game.daily ? ok(game.daily.config) : game.rules.configure(config ?? {});
  if (!configured.ok) return configured;
  return ok({
    format: RECORD_FORMAT,
    game: game.id,
    rules: game.rules.version,
    config: configured.value,
    players: checked,
    ...(practice && { practice }),
    ...(daily && { daily }),
  });
}

/** Short enough to type. */
const ID_BYTES = 4;

export function newMatchId(): string {
  return secureHex(ID_BYTES);
}

/** The id and the date for the header of a match that begins now. */
export function newStamp(): Pick<Header, "id" | "date"> {
  return { id: newMatchId(), date: new Date().toISOString() };
}

/** When a record says that its match began. Another program may have written anything there. */
export function startOf({ date }: Header): number | undefined {
  const time = typeof date === "string" && /^\d{4}-/.test(date) ? Date.parse(date) : Number.NaN;
  return time >= 0 ? time : undefined;
}

/** Refuses a name that another player has, ignoring case and look-alike characters. */
export function checkNameIsFree(name: string, taken: readonly string[]): Result<string> {
  return taken.some((other) => foldName(other) === foldName(name))
    ? refuse("name", `Two players cannot both be called ${quote(name)}.`)
    : ok(name);
}

/** Two, or the nearest number that the game allows. */
export function usualSeats({ seats }: Pick<Game, "seats">): number {
  return Math.min(Math.max(2, seats.min), seats.max);
}
