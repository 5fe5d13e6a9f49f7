import { join } from "node:path";
import { sql } from "kysely";
import { expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/command.ts";
import { sqlMatchStore } from "./match-store.ts";
import { migrate } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";

it("commits again after a write has met another connection's lock", async () => {
  const path = join(scratchFolder(), "test.db");
  const [own, other] = [openSqlite(path, ["busy_timeout = 0"]), openSqlite(path, ["busy_timeout = 0"])];
  await migrate(own);
  await other
    .transaction()
    .execute(() => expect(sqlMatchStore(own).write("name", "Ann")).rejects.toThrow("locked"));
  await sqlMatchStore(own).write("name", "Bob");
  expect(await sqlMatchStore(other).read("name")).toBe("Bob");
  await Promise.all([own.destroy(), other.destroy()]);
});

it("asks macOS to flush the drive's cache", async () => {
  const db = openSqlite(join(scratchFolder(), "test.db"));
  expect((await sql`pragma fullfsync`.execute(db)).rows).toEqual([{ fullfsync: 1 }]);
  await db.destroy();
});
