/** Checks whatever clients send. */
import * as z from "zod/mini";
import { type ClientMessage, MAX_CLOCK_MS, MIN_CLOCK_MS, type Terms } from "../client/online/protocol.ts";
import { parseObject } from "../core/parse-record.ts";
import type { Player } from "../core/protocol.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { parseWhole } from "../core/settings.ts";
import { listOf, parseName, quote } from "../core/text.ts";
import { findGame } from "../games/index.ts";

const messageShapes = new Map<unknown, z.ZodMiniType<ClientMessage>>([
  ["join", z.object({ type: z.literal("join"), token: z.nullish(z.string()) })],
  ["move", z.object({ type: z.literal("move"), step: z.int().check(z.nonnegative()), move: z.string() })],
  ["resign", z.object({ type: z.literal("resign") })],
  ["rematch", z.object({ type: z.literal("rematch") })],
  ["ping", z.object({ type: z.literal("ping") })],
]);

const anything = z.optional(z.unknown());
const termsShape = z.object({ game: z.string(), config: anything, seats: anything, clockMs: anything });
const playerShape = z.object({ name: z.string(), bot: z.optional(z.boolean()) });

function check<Value>(shape: z.ZodMiniType<Value>, raw: unknown): Result<Value> {
  const checked = shape.safeParse(raw);
  if (checked.success) return ok(checked.data);
  const [field] = checked.error.issues[0]?.path ?? [];
  return refuse(
    "invalid",
    field ? `The field ${quote(String(field))} is missing or wrong.` : "Send a JSON object.",
  );
}

export function parseMessage(text: string): Result<ClientMessage> {
  const object = parseObject(text);
  // Its own refusal would quote the text, which may hold a token.
  if (!object.ok) return refuse("invalid", "A message must be one JSON object.");
  const shape = messageShapes.get(object.value.type);
  return shape
    ? check(shape, object.value)
    : refuse("invalid", `A message's type must be ${listOf([...messageShapes.keys()].map(String), "or")}.`);
}

export function parseTerms(body: unknown): Result<Terms> {
  const raw = check(termsShape, body);
  if (!raw.ok) return raw;
  const game = findGame(raw.value.game);
  if (!game.ok) return game;
  const { id, rules, configureOnline = rules.configure, seats: range } = game.value;
  const seats = parseWhole("The number of seats", raw.value.seats ?? range.min, range.min, range.max);
  if (!seats.ok) return seats;
  const clock = raw.value.clockMs ?? null;
  const clockMs = clock === null ? ok(null) : parseWhole("clockMs", clock, MIN_CLOCK_MS, MAX_CLOCK_MS);
  if (!clockMs.ok) return clockMs;
  const config = configureOnline(raw.value.config ?? {});
  return config.ok
    ? ok({ game: id, config: config.value, seats: seats.value, clockMs: clockMs.value })
    : config;
}

export function parsePlayer(body: unknown): Result<Player> {
  const raw = check(playerShape, body);
  if (!raw.ok) return raw;
  const name = parseName(raw.value.name);
  return name.ok ? ok({ name: name.value, ...(raw.value.bot && { bot: true }) }) : name;
}
