/** What reviews made of saved matches. A review is slow, so each is done once and its assessment is stored. */
import * as z from "zod/mini";
import type { Game } from "../../core/game.ts";
import type { Review } from "../../core/review.ts";
import type { Device } from "../device.ts";
import { readStored, writeStored } from "../stored.ts";
import type { Played } from "./played.ts";

/** For each game, over all people. */
const MOST_KEPT = 500;

const keptShape = z.object({
  skill: z.number().check(z.gte(0), z.lte(100)),
  faults: z.array(z.object({ label: z.string(), advice: z.string(), times: z.int() })),
});

/** `null` marks a match that is too short to assess. */
export const assessmentsShape = z.record(z.string(), z.nullable(keptShape));

export type KeptAssessment = z.infer<typeof keptShape>;
export type Assessed = Pick<Played, "summary" | "seat">;

export function assessmentsKey({ id, skill }: Game): string {
  return `skill:${id}:${skill?.version}`;
}

/** The time goes in because two devices may have different matches under one id. */
function keyOf({ summary, seat }: Assessed): string {
  return `${summary.updatedAt} ${summary.id} ${seat}`;
}

/** Joins two sets, and keeps those of the latest matches. */
export function mergeAssessments<Value>(
  own: Record<string, Value>,
  other: Record<string, Value>,
): Record<string, Value> {
  const entries = Object.entries({ ...other, ...own });
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)).slice(-MOST_KEPT));
}

function compact({ skill, faults = [] }: Review): KeptAssessment | null {
  if (skill === undefined) return null;
  const byLabel = new Map<string, KeptAssessment["faults"][number]>();
  for (const { label, advice } of faults)
    byLabel.set(label, { label, advice, times: 1 + (byLabel.get(label)?.times ?? 0) });
  return { skill: Math.min(100, Math.round(skill)), faults: [...byLabel.values()] };
}

/** One game's assessments. If the store fails, they are only done again next time. */
export class Assessments {
  readonly #device: Device;
  readonly #key: string;
  readonly #known: Record<string, KeptAssessment | null>;

  static async open(device: Device, game: Game): Promise<Assessments> {
    const key = assessmentsKey(game);
    const stored = await readStored(device, key);
    return new Assessments(device, key, assessmentsShape.safeParse(stored).data ?? {});
  }

  private constructor(device: Device, key: string, known: Record<string, KeptAssessment | null>) {
    this.#device = device;
    this.#key = key;
    this.#known = known;
  }

  /** `undefined` if the match has not been reviewed. */
  of(match: Assessed): KeptAssessment | null | undefined {
    return this.#known[keyOf(match)];
  }

  async keep(match: Assessed, review: Review | undefined): Promise<void> {
    this.#known[keyOf(match)] = review ? compact(review) : null;
    await writeStored(this.#device, this.#key, mergeAssessments(this.#known, {}));
  }
}
