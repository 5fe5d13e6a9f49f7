/** A throwaway PostgreSQL on loopback, for tests and benchmarks. */
import { type ChildProcess, type ExecFileOptions, execFile, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmodSync, chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "./ports.ts";
import { opensslPath, postgresFolder } from "./programs.ts";

export interface Postgres {
  /** The file of its certificate, if it has TLS. */
  readonly certificate: string;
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

/** Makes a self-signed certificate for the name `localhost` alone, where PostgreSQL looks for one. */
async function certify(data: string, options: ExecFileOptions): Promise<void> {
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt";
  await promisify(execFile)(opensslPath(), request.split(" "), { ...options, cwd: data });
  chmodSync(join(data, "server.key"), 0o600);
}

export async function startPostgres({ tls = false } = {}): Promise<Postgres> {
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
  if (tls) await certify(join(folder, "data"), options);

  let server: ChildProcess | undefined;
  const postgres: Postgres = {
    certificate: join(folder, "data/server.crt"),
    async newDatabase() {
      const name = `test_${randomUUID().replaceAll("-", "")}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    async start() {
      if (server) return;
      const args = ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-c", `ssl=${tls}`];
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
