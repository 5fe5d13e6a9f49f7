/** JSON in a database, which a bad disk or another program may have damaged. */
import * as z from "zod/mini";
import { END_REASONS } from "../../core/protocol.ts";
import type { MatchSummary, Notes, Seating } from "../types.ts";

/** The latest time that a `Date` can hold, less a day for time zones. */
const LAST_TIME = 8.64e15 - 8.64e7;
const time = z.number().check(z.gte(0), z.lte(LAST_TIME));
const numbers = z.array(z.number());
const playersShape = z.array(z.looseObject({ name: z.string() })).check(z.minLength(1));
const idsShape = z.array(z.nullable(z.string()));

const summaryShape = z.object({
  id: z.string(),
  game: z.string(),
  variant: z.string(),
  players: playersShape,
  playerIds: z.optional(idsShape),
  gains: z.optional(z.array(z.int())),
  startedAt: time,
  updatedAt: time,
  steps: z.number(),
  outcome: z.optional(z.object({ ranks: numbers, reason: z.enum(END_REASONS) })),
  daily: z.optional(z.object({ date: z.iso.date(), score: z.optional(z.number()) })),
  leaderboard: z.optional(z.object({ size: z.number(), scores: numbers })),
});

/** Damaged text is like no value at all. */
export function parseValue(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function parseSummary(json: string): MatchSummary | undefined {
  const summary = parseValue(json) as MatchSummary;
  if (!summaryShape.safeParse(summary).success) return undefined;
  const bySeat = [summary.playerIds, summary.outcome?.ranks, summary.leaderboard?.scores];
  return bySeat.every((list) => !list || list.length === summary.players.length) ? summary : undefined;
}

/** Reads `[players, playerIds]`. */
export function parseSeating(json: string): Seating {
  const [players = [], playerIds] =
    z.tuple([playersShape, z.nullable(idsShape)]).safeParse(parseValue(json)).data ?? [];
  return { players, playerIds: playerIds?.length === players.length ? playerIds : undefined };
}

export function parseNotes(json: string): Notes {
  const notes = parseValue(json);
  return typeof notes === "object" && notes !== null ? notes : {};
}
