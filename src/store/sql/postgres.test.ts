import pg from "pg";
import { expect, it } from "vitest";
import { settingsFor } from "./postgres.ts";

it("sslmode means what it means to psql", () => {
  const sslOf = (mode) => new pg.Client(settingsFor(`postgres://127.0.0.1/games?sslmode=${mode}`)).ssl;
  expect(["disable", "require", "verify-full"].map(sslOf)).toEqual([
    false,
    { rejectUnauthorized: false },
    {},
  ]);
});
