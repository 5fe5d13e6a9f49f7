/** The terms of an online match: its game, rules, seats and clock. Clients and the server read them alike. */

import * as z from "zod/mini";
import { findGame } from "../core/find-game.ts";
import type { Game, Games } from "../core/game.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { checkConfigKeys, mustBe, parseWhole, type RawSettings } from "../core/settings.ts";
import { nearest, refuseUnknown } from "../core/spelling.ts";
import { quote } from "../core/text.ts";
import { MAX_CLOCK_DAYS, MAX_CLOCK_MS, type MatchTerms, MIN_CLOCK_MS } from "./messages.ts";
import { checkShape } from "./requests.ts";

/** What a host has chosen, in flags or on a set-up screen. Whatever is left out takes its default. */
export interface Proposal {
  readonly game: Game;
  readonly settings?: RawSettings;
  readonly seats?: number;
  /** The time for each move, from `MIN_CLOCK_MS` to `MAX_CLOCK_MS`. */
  readonly clockMs?: number | null;
}

const anything = z.optional(z.unknown());
const termsShape = z.object({ game: z.string(), config: anything, seats: anything, clockMs: anything });

/**
 * Checks the terms that a caller asks for, where a made-up key in the config is refused. Other unknown fields may come
 * from a newer client, so they are refused only if they look like a slip: a setting, or one of `fields` misspelt.
 */
export function parseTerms(
  games: Games,
  body: unknown,
  fields: readonly string[] = Object.keys(termsShape.shape),
): Result<MatchTerms> {
  const raw = checkShape(termsShape, body);
  const game = raw.ok ? findGame(games, raw.value.game) : raw;
  if (!game.ok) return game;
  const given = body as RawSettings;
  const missing = fields.filter((field) => !(field in given));
  for (const key of Object.keys(given).filter((each) => !fields.includes(each))) {
    if (game.value.settings.some((setting) => setting.key === key))
      return refuse("config", `The setting ${quote(key)} belongs inside "config".`);
    if (nearest(key, missing)) return refuseUnknown("invalid", "field", key, fields);
  }
  const keys = checkConfigKeys(game.value, given.config);
  return keys.ok ? readTerms(games, body) : keys;
}

/** Reads terms as a server describes them, and ignores what it does not know. What is left out takes its online default. */
export function readTerms(games: Games, body: unknown): Result<MatchTerms> {
  const raw = checkShape(termsShape, body);
  if (!raw.ok) return raw;
  const game = findGame(games, raw.value.game);
  if (!game.ok) return game;
  const { id, rules, configureOnline = rules.configure, seats: range } = game.value;
  const seats = parseWhole("The number of seats", raw.value.seats ?? range.min, range.min, range.max);
  if (!seats.ok) return seats;
  const clock = raw.value.clockMs ?? null;
  const clockMs = clock === null ? ok(null) : parseWhole("clockMs", clock, MIN_CLOCK_MS, MAX_CLOCK_MS);
  if (!clockMs.ok)
    return mustBe("clockMs", `whole milliseconds, from ${MIN_CLOCK_MS} up to ${MAX_CLOCK_DAYS} days`, clock);
  const config = configureOnline(raw.value.config ?? {});
  return config.ok
    ? ok({ game: id, config: config.value, seats: seats.value, clockMs: clockMs.value })
    : config;
}

/**
 * The terms that a host's choices come to. Settings mean what they mean in a local match, so they are filled
 * in first: `--first-to 3` is a race with no last throw, while a bare `{"firstTo":3}` on the wire gets 10 throws.
 */
export function termsOf({ game, settings = {}, seats, clockMs }: Proposal): Result<MatchTerms> {
  const config = game.rules.configure(settings);
  return config.ok ? parseTerms([game], { game: game.id, config: config.value, seats, clockMs }) : config;
}
