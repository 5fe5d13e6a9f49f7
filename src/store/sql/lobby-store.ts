/** Which of a tournament's entrants are connected, to any node. */
import type { Kysely } from "kysely";
import type { EntrantId } from "../../tournaments/types.ts";
import type { Backend } from "./backend.ts";
import type { Tables } from "./schema.ts";

/** A node renews its rows this often. Those that are twice as old count as a dead node's. */
export const LOBBY_RENEWAL_MS = 2_500;

/** Replaces what one node has said of these tournaments. */
export async function writeLobbies(
  backend: Backend,
  node: string,
  lobbies: ReadonlyMap<string, readonly EntrantId[]>,
): Promise<void> {
  const rows = [...lobbies].map(([tournament, ids]) => ({
    tournament,
    node,
    entrants: JSON.stringify(ids),
    seen_at: Date.now(),
  }));
  await backend.transact((transaction) =>
    transaction
      .insertInto("lobbies")
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(["tournament", "node"]).doUpdateSet(({ ref }) => ({
          entrants: ref("excluded.entrants"),
          seen_at: ref("excluded.seen_at"),
        })),
      )
      .execute(),
  );
}

export async function readLobbies(
  db: Kysely<Tables>,
  ids: readonly string[],
): Promise<Map<string, Set<EntrantId>>> {
  const rows = await db
    .selectFrom("lobbies")
    .select(["tournament", "entrants"])
    .where("tournament", "in", ids)
    .where("seen_at", ">", Date.now() - 2 * LOBBY_RENEWAL_MS)
    .execute();
  const present = new Map(ids.map((id) => [id, new Set<EntrantId>()]));
  for (const { tournament, entrants } of rows)
    for (const id of JSON.parse(entrants)) present.get(tournament)?.add(id);
  return present;
}
