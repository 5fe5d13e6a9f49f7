import { describe, expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../src/core/lists.ts";
import { newToken } from "../../src/protocol/tokens.ts";
import { MIB } from "../../src/server/limits.ts";
import type { ServerOptions } from "../../src/server/server.ts";
import { DATABASE, databaseOption } from "../support/database.ts";
import { startLocalServer } from "../support/local-server.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const LARGEST = new Uint8Array(128 * 1024).map((_, index) => index);

const start = async (options: Partial<ServerOptions> = {}) =>
  startLocalServer({ database: await databaseOption(), ...options });

function client({ url }: { url: string }, token = newToken()) {
  const ask = (method: string, path = "", body?: Uint8Array<ArrayBuffer>) =>
    fetch(`${url}/api/link${path}`, {
      method,
      body,
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && { "content-type": "application/octet-stream" }),
      },
    });
  return {
    token,
    ask,
    open: () =>
      fetch(`${url}/api/link`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ token }),
      }),
    put: (name: string, body = LARGEST) => ask("PUT", `/blobs/${name}`, body),
    names: async () => (await (await ask("GET")).json()).blobs,
  };
}

async function open(server: { url: string }) {
  const link = client(server);
  expect((await link.open()).status).toBe(201);
  return link;
}

const messageOf = async (response: Response) => (await response.json()).error.message;

describe(`a link on ${DATABASE}`, () => {
  it("keeps blobs unchanged until they are removed, on every node", async () => {
    const database = await databaseOption();
    const link = await open(await startLocalServer({ database }));
    const other = client(await startLocalServer({ database }), link.token);
    await link.put("a");
    await other.put("b");
    expect((await other.put("a", new Uint8Array(1))).status).toBe(204);
    expect(new Uint8Array(await (await other.ask("GET", "/blobs/a")).arrayBuffer())).toEqual(LARGEST);
    await other.ask("DELETE", "/blobs/a");
    expect((await other.open()).status).toBe(201);
    expect(await link.names()).toEqual(["b"]);
    expect((await link.put("c", new Uint8Array(LARGEST.length + 1))).status).toBe(413);
    expect((await link.put("no.dots")).status).toBe(400);
  });

  it("tells a wrong token nothing, and a revoked one cannot be opened again", async () => {
    const server = await start();
    const [link, stranger] = [await open(server), client(server)];
    await link.put("a");
    for (const [method, path] of [["GET"], ["GET", "/blobs/a"], ["DELETE", "/blobs/a"], ["DELETE"]])
      expect(await messageOf(await stranger.ask(method as string, path))).toMatch(/no such link/);
    expect((await stranger.put("b")).status).toBe(404);
    expect(await link.names()).toEqual(["a"]);
    await link.ask("DELETE");
    for (const answer of [link.open(), link.ask("GET"), link.ask("GET", "/blobs/a"), link.put("b")])
      expect((await answer).status).toBe(410);
  });

  it("holds to its quota when blobs come at once, and has room again after a removal", async () => {
    const link = await open(await start({ limits: { linkBytes: MIB } }));
    const answers = await Promise.all(range(12).map((index) => link.put(`${index}`)));
    expect(await Promise.all(answers.filter(({ ok }) => !ok).map(messageOf))).toEqual(
      Array(4).fill("This link has reached its limit of 1 MiB."),
    );
    await link.ask("DELETE", `/blobs/${(await link.names())[0]}`);
    expect((await link.put("more")).status).toBe(204);
  });

  it("counts against its address, unless limits on addresses are lifted", async () => {
    const limits = { linksPerAddress: 2, linkBytesPerAddress: MIB };
    const server = await start({ limits, rateLimit: 100 });
    const [first, second] = [await open(server), await open(server)];
    expect(await messageOf(await client(server).open())).toMatch(/address .* limit of 2 links/);
    for (const index of range(8)) await first.put(`${index}`);
    expect(await messageOf(await second.put("a"))).toMatch(/address .* limit of 1 MiB/);
    const lifted = await start({ limits });
    for (const _ of range(3)) await open(lifted);
  });

  it("has a rate limit apart from play's", async () => {
    const server = await start({ rateLimit: 2 });
    const link = await open(server);
    const statuses = [];
    for (const _ of range(3)) statuses.push((await link.put("a")).status);
    expect(statuses).toEqual([204, 204, 429]);
    expect((await fetch(`${server.url}/api/matches/none`)).status).toBe(404);
  });

  it("expires 180 days after its last use", async () => {
    const server = await start({ limits: { sweepMs: 20 } });
    const [used, idle] = [await open(server), await open(server)];
    for (const link of [used, idle]) await link.put("a");
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(Date.now() + 179 * DAY_MS);
    await used.names();
    vi.setSystemTime(Date.now() + 3 * DAY_MS);
    await expect.poll(async () => (await idle.ask("GET", "/blobs/a")).status).toBe(404);
    expect(await used.names()).toEqual(["a"]);
    await idle.open();
    expect(await idle.names()).toEqual([]);
  });
});
