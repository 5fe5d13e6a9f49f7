import { chmodSync, cpSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Fastify from "fastify";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { answerError } from "../src/server/http/errors.ts";
import { addMonitoringRoutes } from "../src/server/http/monitoring-routes.ts";
import { Metrics } from "../src/server/metrics.ts";
import { openLocalStore } from "../src/store/local-store.ts";
import { ROOT, scratchFolder } from "./support/command.ts";
import { startLocalServer } from "./support/local-server.ts";
import { call } from "./support/sockets.ts";

describe("/metrics", () => {
  function setToken(token: string | undefined) {
    vi.stubEnv("RUSHAMBO_METRICS_TOKEN", token);
    onTestFinished(() => void vi.unstubAllEnvs());
  }
  const statusOf = async (server, headers) => (await call(server, "/metrics", undefined, headers)).status;

  test.each([undefined, true])(
    "answers loopback, but not through a proxy, with trustProxy %s",
    async (trustProxy) => {
      setToken("");
      const server = await startLocalServer({ trustProxy });
      expect(await statusOf(server, {})).toBe(200);
      for (const name of ["x-forwarded-for", "x-forwarded-proto", "forwarded", "x-real-ip", "via"])
        expect(await statusOf(server, { [name]: "127.0.0.1", authorization: "Bearer " }), name).toBe(403);
    },
  );

  test("answers the bearer of the token through a proxy", async () => {
    setToken("sesame");
    const server = await startLocalServer();
    const bearing = (token) => statusOf(server, { via: "proxy", authorization: `Bearer ${token}` });
    expect(await Promise.all(["sesame", "sesam", "sesame2", ""].map(bearing))).toEqual([200, 403, 403, 401]);
  });

  test("refuses another machine, which may still ask for health", async () => {
    setToken(undefined);
    const app = Fastify().setErrorHandler(answerError);
    addMonitoringRoutes(app, { metrics: new Metrics(), isHealthy: async () => true });
    const statusFor = async (remoteAddress, url = "/metrics") =>
      (await app.inject({ url, remoteAddress })).statusCode;
    for (const address of ["::1", "::ffff:127.0.0.1"]) expect(await statusFor(address)).toBe(200);
    for (const address of ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1"])
      expect([await statusFor(address), await statusFor(address, "/healthz")]).toEqual([403, 200]);
  });
});

describe("database files", () => {
  const modeOf = (path: string) => (statSync(path).mode & 0o777).toString(8);
  const modesIn = (folder: string) =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, modeOf(join(folder, name))]));
  const PRIVATE_SERVER = Object.fromEntries(
    ["", "-lock", "-shm", "-wal"].map((end) => [`server.db${end}`, "600"]),
  );

  test("are made for their owner alone, as is a new data folder", async () => {
    const [local, served] = [join(scratchFolder(), "data"), join(scratchFolder(), "data")];
    await openLocalStore(local).write("name", "Ann");
    await startLocalServer({ database: { file: join(served, "server.db") } });
    expect([modeOf(local), modesIn(local)]).toEqual(["700", { "rushambo.db": "600" }]);
    expect([modeOf(served), modesIn(served)]).toEqual(["700", PRIVATE_SERVER]);
  });

  test("of an earlier release are closed to others by a save, and not by reading", async () => {
    const folder = join(scratchFolder(), "data");
    const file = join(folder, "rushambo.db");
    mkdirSync(folder);
    cpSync(join(ROOT, "test/fixtures/format-1/rushambo.db"), file);
    chmodSync(folder, 0o755);
    chmodSync(file, 0o644);
    const store = openLocalStore(folder);
    const matches = await store.list();
    expect(modeOf(file)).toBe("644");
    await store.write("name", "Ann");
    expect([modeOf(folder), modeOf(file), await store.list()]).toEqual(["755", "600", matches]);
  });

  test("that an earlier server left, with its log, are closed to others", async () => {
    const [earlier, folder] = [scratchFolder(), scratchFolder()];
    await startLocalServer({ database: { file: join(earlier, "server.db") } });
    cpSync(earlier, folder, { recursive: true });
    for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o644);
    await startLocalServer({ database: { file: join(folder, "server.db") } });
    expect(modesIn(folder)).toEqual(PRIVATE_SERVER);
  });

  test("are the only files whose mode changes", async () => {
    const file = join(scratchFolder(), "notes.txt");
    writeFileSync(file, "These notes are no database.\n".repeat(100));
    chmodSync(file, 0o644);
    await expect(startLocalServer({ database: { file } })).rejects.toThrow("not a database");
    expect(modeOf(file)).toBe("644");
  });
});
