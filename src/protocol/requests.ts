/** Checks whatever clients send. */
import * as z from "zod/mini";
import { parseObject } from "../core/parse-record.ts";
import { FORFEIT_REASONS, type Player } from "../core/protocol.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { listOf, parseName, quote } from "../core/text.ts";
import type { ClientMessage, Decision } from "./messages.ts";
import { TOKEN } from "./tokens.ts";

/** A value of another type is ignored, as an unknown field would be. */
const optionalFlag = z.catch(z.optional(z.boolean()), undefined);

const messageShapes = new Map<unknown, z.ZodMiniType<ClientMessage>>([
  [
    "join",
    z.object({
      type: z.literal("join"),
      token: z.nullish(z.string()),
      visible: optionalFlag,
      compact: optionalFlag,
    }),
  ],
  ["visibility", z.object({ type: z.literal("visibility"), visible: z.boolean() })],
  ["move", z.object({ type: z.literal("move"), step: z.int().check(z.nonnegative()), move: z.string() })],
  [
    "resign",
    z.object({ type: z.literal("resign"), reason: z.catch(z.optional(z.enum(FORFEIT_REASONS)), undefined) }),
  ],
  ["rematch", z.object({ type: z.literal("rematch"), wanted: optionalFlag })],
  ["ping", z.object({ type: z.literal("ping") })],
]);

const playerShape = z.object({ name: z.string(), bot: z.optional(z.boolean()) });

export function checkShape<Value>(shape: z.ZodMiniType<Value>, raw: unknown): Result<Value> {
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
    ? checkShape(shape, object.value)
    : refuse("invalid", `A message's type must be ${listOf([...messageShapes.keys()].map(String), "or")}.`);
}

export function parseDecision(body: unknown): Result<Decision> {
  const { type } = (body ?? {}) as { type?: unknown };
  return type === "move" || type === "resign"
    ? checkShape(messageShapes.get(type) as z.ZodMiniType<Decision>, body)
    : refuse("invalid", 'Send a JSON object whose type is "move" or "resign".');
}

export function parsePlayer(body: unknown): Result<Player> {
  const raw = checkShape(playerShape, body);
  if (!raw.ok) return raw;
  const name = parseName(raw.value.name);
  return name.ok ? ok({ name: name.value, ...(raw.value.bot && { bot: true }) }) : name;
}

/** The token that a request to take a seat has chosen, so that it can safely be repeated. */
export function parseChosenToken(body: unknown): Result<string | undefined> {
  const { token } = (body ?? {}) as { token?: unknown };
  if (token === undefined || token === null) return ok(undefined);
  return typeof token === "string" && TOKEN.test(token)
    ? ok(token)
    : refuse("invalid", "A token must be 32 to 128 random letters, digits, hyphens or underscores.");
}
