import { describe, expect, it } from "vitest";
import { newPostgresUrl } from "../support/database.ts";
import { startLocalServer } from "../support/local-server.ts";
import { query } from "../support/postgres.ts";
import { call, openMatch } from "../support/sockets.ts";

describe("PostgreSQL as it is found", () => {
  it("is refused unless its encoding is UTF-8", async () => {
    const url = await newPostgresUrl();
    await query(url, "create database latin encoding 'LATIN1' template template0");
    const database = { postgres: url.replace(/test_\w+$/, "latin") };
    await expect(startLocalServer({ database })).rejects.toThrow("its encoding is LATIN1");
  });

  it("holds an instance in each of two schemas", async () => {
    const url = await newPostgresUrl();
    await query(url, "create schema second");
    const first = await startLocalServer({ database: { postgres: url } });
    const second = await startLocalServer({
      database: { postgres: `${url}?options=-c%20search_path%3Dsecond` },
    });
    const path = `/api/matches/${await openMatch(second, { game: "rps" })}`;
    expect([(await call(first, path)).status, (await call(second, path)).status]).toEqual([404, 200]);
  });
});
