import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { User } from "../support/command.ts";
import { type Postgres, query, startPostgres } from "../support/postgres.ts";

let [secure, plain]: Postgres[] = [];
beforeAll(async () => {
  secure = await startPostgres({ tls: true });
  plain = await startPostgres();
});
afterAll(() => Promise.all([secure.remove(), plain.remove()]));

const ENCRYPTED = `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)
  where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`;

describe.each(["serve --port 0 --database", "worker --queue"])("%s", (command) => {
  /** Runs the command until it is ready, or has failed. */
  async function tryWith(url: string) {
    const { seen, child, ended } = new User().start([...command.split(" "), url]);
    const isReady = () => /Rushambo is at|Waiting for matches/.test(seen.stdout + seen.stderr);
    await expect.poll(() => isReady() || child.exitCode !== null).toBe(true);
    return isReady() ? "ready" : ended;
  }

  test.each([
    ["localhost", "sslmode=require&sslrootcert=FILE"],
    ["127.0.0.1", "sslmode=verify-ca&sslrootcert=FILE"],
    ["127.0.0.1", "sslmode=no-verify"],
  ])("encrypts every connection to %s?%s", async (host, settings) => {
    const url = await secure.newDatabase();
    const given = `${url.replace("127.0.0.1", host)}?${settings.replace("FILE", secure.certificate)}`;
    expect(await tryWith(given)).toBe("ready");
    expect(await query(url, ENCRYPTED)).toEqual([{ ssl: true }]);
  });

  test.each([
    ["an unknown authority", true, "sslmode=require", /self.signed.+sslrootcert=FILE.+sslmode=no-verify/],
    ["another name", true, "sslmode=require&sslrootcert=FILE", /name that is on its certificate/],
    ["a database with no TLS", false, "sslmode=require", /sslmode=disable/],
    ["a mistyped mode", true, "sslmode=requir", /Cannot use .+ sslmode must be/],
  ])("refuses %s, and says what to set", async (_, hasTls, settings, advice) => {
    const url = await (hasTls ? secure : plain).newDatabase();
    const result = await tryWith(`${url}?${settings.replace("FILE", secure.certificate)}`);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(advice) });
    expect(result.stderr).not.toContain(new URL(url).password);
  });
});
