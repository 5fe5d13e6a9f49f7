/** The files in deploy/: the server with its systemd unit's flags, behind a real Caddy. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:https";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { startCaddy } from "../support/caddy.ts";
import { lines, ROOT, User } from "../support/command.ts";
import { PASSWORD, passwordFile } from "../support/password.ts";
import { serve } from "../support/server.ts";
import { call } from "../support/sockets.ts";
import { bearer } from "../support/tournaments.ts";

const RIGHT = bearer(encodeURIComponent(PASSWORD));

async function deploy() {
  const unit = readFileSync(join(ROOT, "deploy/rushambo.service"), "utf8");
  const flags = /^ExecStart=.* rushambo serve (.*)$/m.exec(unit)[1].split(" ");
  const credentials = dirname(passwordFile());
  const server = await serve([
    ...flags.map((flag) => flag.replace(/\$\{CREDENTIALS_DIRECTORY\}/, credentials)),
    ...["--rate-limit", "1200"],
  ]);
  const caddy = await startCaddy(server.port);
  const ca = readFileSync(caddy.rootCertificate);

  /** A request through Caddy, from one of loopback's addresses. */
  async function ask(path: string, { body, headers = {}, from = "127.0.0.1" } = {}) {
    const sent = request(caddy.url + path, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", ...headers },
      ...{ ca, family: 4, localAddress: from, agent: false },
    });
    const [response] = await once(sent.end(body && JSON.stringify(body)), "response");
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }

  function player() {
    const user = new User();
    user.env.NODE_EXTRA_CA_CERTS = caddy.rootCertificate;
    return user;
  }

  await expect.poll(() => ask("/healthz")).toMatchObject({ status: 200 });
  return { server, caddy, ask, player };
}

test("two terminals finish a match through a reload of Caddy and a restart of the server", async () => {
  const { server, caddy, player } = await deploy();
  const ann = player().start([
    ...["host", "rps", "--throws", "3", "--name", "Ann"],
    ...["--server", caddy.url, "--password-file", passwordFile()],
  ]);
  const linked = new RegExp(`${caddy.url}/m/\\w{32}`);
  await ann.sees(linked);
  const bob = player().start(["join", linked.exec(ann.seen.stdout)[0], "--name", "Bob"]);
  async function play(anns: string, bobs: string) {
    ann.type(lines(anns));
    bob.type(lines(bobs));
    await Promise.all([ann.sees(`chose ${bobs}`), bob.sees(`chose ${anns}`)]);
  }

  await play("rock", "scissors");
  await caddy.reload();
  await play("paper", "rock");
  await server.kill("SIGTERM");
  await server.restart();
  await play("scissors", "paper");
  for (const each of [ann, bob]) each.type(lines("no"));
  expect(await Promise.all([ann.ended, bob.ended])).toMatchObject([{ status: 0 }, { status: 0 }]);
});

test("forged headers change neither a link nor whose guesses are counted, and do not open /metrics", async () => {
  const { server, caddy, ask } = await deploy();
  const open = (from: string, claimed: string, password: object) => {
    const forged = { "x-forwarded-for": claimed, "x-real-ip": claimed, forwarded: `for=${claimed}` };
    const headers = {
      ...password,
      ...forged,
      "x-forwarded-proto": "http",
      "x-forwarded-host": "forged.test",
    };
    return ask("/api/matches", { body: { game: "rps" }, headers, from });
  };
  const statuses = [];
  for (let guess = 1; guess <= 11; guess++)
    statuses.push((await open("127.0.0.2", `192.0.2.${guess}`, bearer("wrong"))).status);
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
  const opened = await open("127.0.0.3", "127.0.0.2", RIGHT);
  expect(JSON.parse(opened.text).url).toMatch(`${caddy.url}/m/`);
  expect(opened.headers["strict-transport-security"]).toMatch("max-age=");

  for (const headers of [
    {},
    { "x-forwarded-for": "" },
    { connection: "x-forwarded-for, x-forwarded-host, x-forwarded-proto, via" },
  ])
    expect((await ask("/metrics", { headers })).status).toBe(403);
  expect((await call(server, "/metrics")).status).toBe(200);
});

test("a player is told that a stopped server is away, and Caddy's log holds no link or password", async () => {
  const { server, caddy, ask, player } = await deploy();
  const { id, url } = JSON.parse((await ask("/api/matches", { body: { game: "rps" }, headers: RIGHT })).text);
  await server.kill();
  const [joined, opened] = await Promise.all([
    player().run(["join", url]),
    ask("/api/matches", { body: { game: "rps" }, headers: RIGHT }),
  ]);
  expect([joined.stderr, opened.status]).toEqual([expect.stringContaining("No server answers"), 502]);
  await expect.poll(caddy.log).toContain('"status":502');
  expect(caddy.log()).not.toMatch(new RegExp(`${id}|quiet`));
});
