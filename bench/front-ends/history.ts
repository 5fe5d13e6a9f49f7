/** A long history, for the benchmarks that need one. */
import { join } from "node:path";
import { sql } from "kysely";
import { summarise } from "../../src/client/history/summary.ts";
import { makeSetup } from "../../src/client/setup/setup.ts";
import { builtInAgent } from "../../src/core/agent.ts";
import { at, range } from "../../src/core/lists.ts";
import { playOut } from "../../src/core/play.ts";
import { formatRecord } from "../../src/core/record.ts";
import { unwrap } from "../../src/core/result.ts";
import { games } from "../../src/games/index.ts";
import { sqlMatchStore } from "../../src/store/sql/match-store.ts";
import { migrate } from "../../src/store/sql/schema.ts";
import { openSqlite } from "../../src/store/sql/sqlite.ts";

/** This many are played, and saved over and over under new ids. */
const DIFFERENT = 60;

export async function fillStore(home: string, count: number, seed: string): Promise<void> {
  const played = [];
  for (const index of range(DIFFERENT)) {
    const game = at(games, index % games.length);
    const { header } = unwrap(makeSetup(game, { names: ["Ann"], level: "hard", settings: { throws: 40 } }));
    const agents = [builtInAgent(game, "medium"), builtInAgent(game, "hard")];
    const match = await playOut(game, header, agents, `${seed} ${index}`);
    played.push({ match, lines: formatRecord(match) });
  }
  const db = openSqlite(join(home, "rushambo.db"));
  await migrate(db);
  await sql`pragma synchronous = off`.execute(db);
  const store = sqlMatchStore(db);
  for (const index of range(count)) {
    const { match, lines } = at(played, index % DIFFERENT);
    const time = Date.now() - (count - index) * 60_000;
    const summary = summarise(match, { id: `m${index}`, startedAt: time, updatedAt: time });
    await store.save({ summary, notes: {}, seq: 0, lines });
  }
  await db.destroy();
}
