/** The results of finished online matches, each waiting to be consumed exactly once. */
import type { Kysely } from "kysely";
import type { Outcome } from "../../core/protocol.ts";
import type { Seat } from "../../core/rules.ts";
import type { Backend } from "./backend.ts";
import type { Tables } from "./schema.ts";

export interface MatchOutcome extends Outcome {
  /** In a tournament: the seats whose players never came. */
  readonly absent?: readonly Seat[];
}

export interface MatchResult extends MatchOutcome {
  readonly id: string;
}

const TAKEN_AT_ONCE = 5_000;

/**
 * Deletes some waiting results, of one tournament or of none, and returns them. Store their effect in the same transaction: if that fails
 * they are still waiting, and if it commits nobody else gets them.
 */
export async function takeResults(
  { locking }: Backend,
  transaction: Kysely<Tables>,
  tournament: string | null,
): Promise<MatchResult[]> {
  const waiting = transaction
    .selectFrom("results")
    .select("match_id")
    .where("tournament", tournament === null ? "is" : "=", tournament)
    .limit(TAKEN_AT_ONCE);
  const rows = await transaction
    .deleteFrom("results")
    .where("match_id", "in", locking(waiting, "skip"))
    .returning(["match_id", "outcome"])
    .execute();
  return rows.map((row) => ({ id: row.match_id, ...JSON.parse(row.outcome) }));
}
