/** No test here connects: each asks a client what it would do. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { scratchFolder } from "../../../test/support/command.ts";
import { settingsFor } from "./postgres-settings.ts";

beforeEach(() => {
  for (const name of ["PGHOST", "PGSSLMODE"]) vi.stubEnv(name, undefined);
});
afterEach(() => void vi.unstubAllEnvs());

const clientOf = (address) => new pg.Client(settingsFor(`postgres://${address}`));

function protectionOf(address) {
  const { ssl } = clientOf(address);
  if (!ssl) return "plain";
  if (!ssl.rejectUnauthorized) return "unchecked";
  return ssl.checkServerIdentity ? "any name" : "checked";
}

it.each([
  ["", "checked", "plain"],
  ["sslmode=", "checked", "plain"],
  ["sslmode=prefer", "checked", "plain"],
  ["sslmode=allow", "checked", "plain"],
  ["ssl=0", "checked", "plain"],
  ["ssl=false", "checked", "plain"],
  ["ssl=true", "checked", "checked"],
  ["sslmode=require", "checked", "checked"],
  ["sslmode=require&uselibpqcompat=true", "checked", "checked"],
  ["sslmode=verify-full&ssl=0", "checked", "checked"],
  ["sslmode=no-verify", "unchecked", "unchecked"],
  ["ssl=no-verify", "unchecked", "unchecked"],
  ["sslmode=disable", "plain", "plain"],
])("?%s is %s to another host, and %s to this one", (query, ...expected) => {
  expect(["db.invalid", "localhost"].map((host) => protectionOf(`${host}/games?${query}`))).toEqual(expected);
});

it.each([
  ["127.0.0.1/games", "plain"],
  ["127.8.9.10:5433/games", "plain"],
  ["[::1]/games", "plain"],
  ["LOCALHOST/games", "plain"],
  ["/games", "plain"],
  ["ann@/games?host=/run/postgresql", "plain"],
  ["%2Frun%2Fpostgresql/games?sslmode=require", "plain"],
  ["db.invalid/games?host=localhost", "plain"],
  ["192.0.2.1/games", "checked"],
  ["[2001:db8::1]/games", "checked"],
  ["127.0.0.1.invalid/games", "checked"],
  ["localhost.invalid/games", "checked"],
  ["localhost@db.invalid/games", "checked"],
  ["localhost/games?host=db.invalid", "checked"],
  ["db.invalid/games?connectionString=postgres://db.invalid/games?sslmode=disable", "checked"],
])("the host of %s makes it %s", (address, expected) => {
  expect(protectionOf(address)).toBe(expected);
});

it("takes PGHOST for the host of a URL that has none", () => {
  vi.stubEnv("PGHOST", "db.invalid");
  expect(clientOf("/games").host).toBe("db.invalid");
  expect(["/games", "localhost/games"].map(protectionOf)).toEqual(["checked", "plain"]);
});

it.each([
  ["disable", "plain"],
  ["no-verify", "unchecked"],
  ["require", "checked"],
  ["verify-ca", "checked"],
])("PGSSLMODE=%s counts only for this host, and yields to the URL", (mode, local) => {
  vi.stubEnv("PGSSLMODE", mode);
  const addresses = ["db.invalid/games", "localhost/games", "localhost/games?sslmode=disable"];
  expect(addresses.map(protectionOf)).toEqual(["checked", local, "plain"]);
});

it("trusts the authority in sslrootcert, and spares the name only under verify-ca", () => {
  const file = join(scratchFolder(), "root.crt");
  writeFileSync(file, "authority");
  const addresses = ["", "require", "verify-ca"].map(
    (mode) => `db.invalid/games?sslrootcert=${file}&sslmode=${mode}`,
  );
  expect(addresses.map(protectionOf)).toEqual(["checked", "checked", "any name"]);
  for (const address of addresses) expect(clientOf(address).ssl.ca).toBe("authority");
});

it.each([
  ["sslmode=verify_full", /sslmode must be verify-full, .+ not "verify_full"/],
  ["sslmode=verify-ca", /sslrootcert/],
  ["sslrootcert=missing.crt", /names missing.crt, but there is no such file/],
])("refuses ?%s", (query, message) => {
  expect(() => clientOf(`db.invalid/games?${query}`)).toThrow(message);
});

it("keeps the rest of the URL", () => {
  expect(
    settingsFor("postgres://ann:p%40ss@db.invalid:5433/games?options=-c%20work_mem%3D8MB"),
  ).toMatchObject({
    user: "ann",
    password: "p@ss",
    port: 5433,
    database: "games",
    options: "-c work_mem=8MB",
  });
});
