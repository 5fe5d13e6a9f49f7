/** A throwaway PostgreSQL on loopback, for tests and benchmarks. */
import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "./ports.ts";
import { postgresFolder } from "./programs.ts";

export interface Postgres {
  /** Makes an empty database, and gives its URL. */
  newDatabase(): Promise<string>;
  /** Stops it as a crash would, with no checkpoint. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
function account(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

function whenReady(server: ChildProcess): Promise<void> {
  let log = "";
  return new Promise((resolve, reject) => {
    server.once("exit", () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
    server.stderr?.on("data", (text) => {
      log = `${log}${text}`.slice(-4096);
      if (log.includes("ready to accept connections")) resolve();
    });
  });
}

export async function query(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

export async function startPostgres(): Promise<Postgres> {
  const programs = postgresFolder();
  const folder = mkdtempSync(join(tmpdir(), "rushambo-postgres-"));
  const options = { ...account(), cwd: folder, env: { LC_ALL: "C" } };
  if (options.uid !== undefined) chownSync(folder, options.uid, options.gid ?? options.uid);
  const [port, password] = [await freePort(), randomUUID()];
  const urlOf = (database: string): string => `postgres://rushambo:${password}@127.0.0.1:${port}/${database}`;
  writeFileSync(join(folder, "password"), password, { mode: 0o644 });
  const initial = [
    "--username=rushambo",
    "--pwfile=password",
    "--auth=password",
    "--encoding=UTF8",
    "--no-sync",
  ];
  await promisify(execFile)(join(programs, "initdb"), [...initial, "data"], options);

  let server: ChildProcess | undefined;
  const postgres: Postgres = {
    async newDatabase() {
      const name = `test_${randomUUID().replaceAll("-", "")}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    async start() {
      if (server) return;
      const args = ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", ""];
      server = spawn(join(programs, "postgres"), args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
      await whenReady(server);
    },
    async crash() {
      if (server?.kill("SIGQUIT")) await once(server, "exit");
      server = undefined;
    },
    async remove() {
      await postgres.crash();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  await postgres.start();
  return postgres;
}
