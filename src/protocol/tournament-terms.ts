/** Checks what a tournament is opened with. Clients and the server read it alike. */

import { findGame } from "../core/find-game.ts";
import type { Games } from "../core/game.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { parseChoice, parseWhole } from "../core/settings.ts";
import { foldName, parseName } from "../core/text.ts";
import { FORMATS, MAX_MINUTES, MAX_SWISS_ROUNDS } from "../tournaments/types.ts";
import { parseTerms } from "./terms.ts";
import type { TournamentTerms } from "./tournaments.ts";

export const DEFAULT_FORMAT = "swiss";
export const DEFAULT_CLOCK_MS = 30_000;

const FIELDS: (keyof TournamentTerms)[] = [
  "game",
  "config",
  "format",
  "title",
  "clockMs",
  "rounds",
  "minutes",
];

function parseOptional(label: string, raw: unknown, max: number): Result<number | null> {
  return raw === undefined || raw === null ? ok(null) : parseWhole(label, raw, 1, max);
}

/** What is left out takes its default. A `clockMs` of `null` is no clock. */
export function parseTournamentTerms(games: Games, body: unknown): Result<TournamentTerms> {
  const isObject = typeof body === "object" && body !== null && !Array.isArray(body);
  const raw: Readonly<Record<string, unknown>> = isObject ? { ...body } : {};
  const terms = parseTerms(games, isObject ? { ...raw, seats: 2 } : body, FIELDS);
  if (!terms.ok) return terms;
  const game = findGame(games, terms.value.game);
  if (!game.ok) return game;
  const format = parseChoice("The format", raw.format ?? DEFAULT_FORMAT, FORMATS);
  if (!format.ok) return format;
  const given = raw.title ?? "";
  if (typeof given !== "string") return refuse("invalid", "The title must be text.");
  const title = foldName(given) === "" ? ok(`${game.value.title} tournament`) : parseName(given);
  if (!title.ok) return refuse(title.code, title.message.replace("The name", "The title"));
  const rounds = parseOptional("The number of rounds", raw.rounds, MAX_SWISS_ROUNDS);
  if (!rounds.ok) return rounds;
  const minutes = parseOptional("The number of minutes", raw.minutes, MAX_MINUTES);
  if (!minutes.ok) return minutes;
  return ok({
    title: title.value,
    format: format.value,
    game: terms.value.game,
    config: terms.value.config,
    clockMs: raw.clockMs === undefined ? DEFAULT_CLOCK_MS : terms.value.clockMs,
    rounds: format.value === "swiss" ? rounds.value : null,
    minutes: format.value === "ladder" ? minutes.value : null,
  });
}
