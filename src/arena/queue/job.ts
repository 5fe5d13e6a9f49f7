/** What an arena and its workers say to each other. A job holds no command and no path: it names bots by level or by hash. */
import * as z from "zod/mini";
import { FORFEIT_REASONS } from "../../core/protocol.ts";
import { LONG_ROUND } from "../schedule.ts";
import type { PlayedBatch, Task } from "../tournament.ts";

const count = z.int().check(z.nonnegative());

const botShape = z.object({
  name: z.string(),
  number: count,
  seedLabel: z.union([z.string(), count]),
  hash: z.string(),
  folderHash: z.optional(z.string()),
  level: z.optional(z.string()),
});

export const jobShape = z.object({
  /** Identifies one run of the arena. A worker reuses a bot's process within a run, but never across runs. */
  run: z.string(),
  conditions: z.object({
    game: z.string(),
    rules: count,
    code: z.optional(z.string()),
    config: z.unknown(),
    seed: z.string(),
    league: z.string(),
    timeMs: count,
    startMs: count,
  }),
  bots: z.array(botShape).check(z.length(2)),
  index: count,
  count: count.check(z.maximum(LONG_ROUND)),
  wantsRecords: z.optional(z.boolean()),
  /** Whether the folders must run in the sandbox, and their limits there. */
  confinement: z.object({ isRequired: z.boolean(), memoryMb: count }),
});

const sideShape = z.object({
  halfPoints: z.literal([0, 1, 2]),
  measure: z.optional(z.object({ amount: z.number(), outOf: z.number() })),
  fault: z.optional(
    z.object({
      reason: z.enum(FORFEIT_REASONS),
      step: count,
      detail: z.string(),
      stderr: z.array(z.string()),
    }),
  ),
  timing: z.optional(z.object({ moves: count, totalMs: z.number(), longestMs: z.number() })),
});

export const answerShape = z.union([
  z.object({
    matches: z.array(
      z.object({
        sides: z.array(sideShape).check(z.length(2)),
        error: z.optional(z.string()),
        record: z.optional(z.string()),
      }),
    ),
    ms: z.number(),
  }),
  /** The bots that this worker cannot run, by name. The job is then offered again. */
  z.object({ declined: z.array(z.object({ name: z.string(), reason: z.string() })) }),
]);

export type Job = z.infer<typeof jobShape>;
export type JobBot = z.infer<typeof botShape>;
export type Answer = PlayedBatch | Extract<z.infer<typeof answerShape>, { declined: unknown }>;

export function jobOf(
  { conditions, bots, index, count, wantsRecords }: Task,
  run: string,
  confinement: Job["confinement"],
): Job {
  const named = bots.map(({ player: { name, level }, number, seedLabel, hash, folderHash }) => ({
    name,
    number,
    seedLabel,
    hash,
    folderHash,
    level,
  }));
  return { run, conditions, bots: named, index, count, wantsRecords, confinement };
}
