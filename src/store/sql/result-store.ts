/** The results of finished online matches, each waiting to be consumed exactly once. */
import type { Kysely } from "kysely";
import type { Outcome } from "../../core/protocol.ts";
import type { Backend } from "./backend.ts";
import type { Tables } from "./schema.ts";

export interface MatchResult {
  readonly id: string;
  readonly outcome: Outcome;
}

const TAKEN_AT_ONCE = 5_000;

/**
 * Deletes some waiting results and returns them. Store their effect in the same transaction: if that fails
 * they are still waiting, and if it commits nobody else gets them.
 */
export async function takeResults(
  { skipLocked }: Backend,
  transaction: Kysely<Tables>,
): Promise<MatchResult[]> {
  const waiting = transaction.selectFrom("results").select("match_id").limit(TAKEN_AT_ONCE);
  const rows = await transaction
    .deleteFrom("results")
    .where("match_id", "in", skipLocked(waiting))
    .returning(["match_id", "outcome"])
    .execute();
  return rows.map((row) => ({ id: row.match_id, outcome: JSON.parse(row.outcome) }));
}
