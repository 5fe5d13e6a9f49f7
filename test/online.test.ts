/** `host` and `join` as people use them. */

import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { keptSeats } from "../src/client/online/kept-seats.ts";
import { range } from "../src/core/lists.ts";
import { games } from "../src/games/index.ts";
import { openLocalStore } from "../src/store/local-store.ts";
import { lines, User } from "./support/command.ts";
import { startLocalServer } from "./support/local-server.ts";
import { serve } from "./support/server.ts";
import { call, join, openMatch, recordOf, takeSeat } from "./support/sockets.ts";
import { openTerminal } from "./support/terminal.ts";

const LINK = /http:\S+\/m\/\w{32}/;
const SQUARES = range(25).map((index) => `${"abcde"[index % 5]}${1 + Math.floor(index / 5)}`);

async function host(user: User, args: readonly string[]) {
  const run = user.start(["host", ...args]);
  await run.sees(LINK);
  return { ...run, link: LINK.exec(run.seen.stdout)?.[0] as string };
}

/** A match whose first seat is Ann's, at a bare socket. */
async function annsMatch(terms: object) {
  const server = await startLocalServer();
  const id = await openMatch(server, terms);
  return {
    server,
    id,
    link: `${server.url}/m/${id}`,
    ann: await join(server, id, await takeSeat(server, id, "Ann")),
  };
}

describe("two terminals", () => {
  it("finish Battleship through a kill -9 and restart of the server, and both keep the match", async () => {
    const [server, annUser, bobUser] = [await serve(), new User(), new User()];
    const ann = await host(annUser, [
      "battleship",
      "--size",
      "5",
      "--fleet",
      "2",
      "--name",
      "Ann",
      "--server",
      server.url,
    ]);
    const bob = bobUser.start(["join", ann.link, "--name", "Bob"]);
    ann.type(lines("destroyer d5-e5", SQUARES.slice(0, 3)));
    bob.type(lines("destroyer a3-b3", SQUARES.slice(0, 2)));
    await ann.sees(/Miss\.[\s\S]*Miss\./);
    await server.kill();
    await Promise.all([ann.sees("Reconnecting"), bob.sees("Reconnecting")]);
    ann.type(lines(SQUARES.slice(3, 12), "no"));
    bob.type(lines(SQUARES.slice(2, 12), "no"));
    await server.restart();
    expect(await ann.ended).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringContaining("You sunk all of Bob's ships!"),
    });
    expect(await bob.ended).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Ann sunk all your ships!"),
    });
    for (const user of [annUser, bobUser])
      expect(await user.json(["history"])).toMatchObject([{ game: "battleship", finished: true }]);
  });

  it("share one data folder, and a host that was killed comes back to the same match", async () => {
    const user = new User();
    const ann = await host(user, ["rps", "--throws", "2", "--name", "Ann"]);
    await ann.sees(
      "Only this machine can open it. For friends on your home network, host with --host 0.0.0.0.",
    );
    const bob = user.start(["join", ann.link]);
    ann.type(lines("rock"));
    bob.type(lines("scissors", "paper"));
    await bob.sees("rock");
    ann.child.kill("SIGKILL");
    await bob.sees("Reconnecting");
    const back = await host(user, ["rps", "--throws", "2", "--name", "Ann"]);
    expect(back.link).toBe(ann.link);
    back.type(lines("scissors"));
    for (const { ended } of [back, bob])
      expect(await ended).toMatchObject({
        status: 0,
        stdout: expect.stringContaining("Ann wins the match, 2 to 0"),
      });
    expect(await user.json(["history"])).toHaveLength(1);
  });
});

it("a host that was killed in a rematch comes back to it, and the clock has waited", async () => {
  const user = new User();
  const terms = ["rps", "--throws", "1", "--clock", "600", "--name", "Ann"];
  const ann = openTerminal(user, ["host", ...terms, "--plain"], { rows: 60 });
  await ann.sees(LINK);
  const [url, first] = LINK.exec(ann.screen())[0].split("/m/");
  const bob = await join({ url }, first, await takeSeat({ url }, first, "Bob"));
  bob.send({ type: "resign" });
  await ann.sees("Want to play again?");
  ann.type("yes\r");
  await bob.next("rematch");
  bob.send({ type: "rematch" });
  await expect.poll(() => bob.heard.findLast(({ id }) => id)?.id).toBeDefined();
  const { id, token } = bob.heard.findLast((message) => message.id);
  await ann.sees(/again[\s\S]*Ann v Bob/);
  await expect.poll(() => keptSeats({ games, store: openLocalStore(user.home) })).toMatchObject([{ id }]);
  ann.pty.kill("SIGKILL");
  await ann.ended;

  const restartedAt = Date.now();
  expect((await host(user, terms)).link).toBe(`${url}/m/${id}`);
  const { timeMs } = await (await join({ url }, id, token)).next("turn");
  expect(Date.now() + timeMs).toBeGreaterThanOrEqual(restartedAt + 600_000);
});

it("host --no-save leaves nothing in the data folder", async () => {
  const user = new User();
  const ann = await host(user, ["rps", "--no-save"]);
  ann.type(lines("!exit"));
  expect((await ann.ended).status).toBe(0);
  expect(existsSync(user.home)).toBe(false);
});

describe("join", () => {
  it("leaves while it waits, gets the same seat back, and resigns out of turn", async () => {
    const [{ server, id, link, ann }, user] = [await annsMatch({ game: "rps" }), new User()];
    await user.run(["rps", "--name", "Bob", "--throws", "5"], lines("", "rock"));
    const first = user.start(["join", link, "--name", "Bob"]);
    first.type(lines("paper"));
    await (await join(server, id)).next("update");
    await ann.move(0, "rock");
    await first.sees("rock");
    first.type(lines("scissors", "!exit"));
    expect((await first.ended).status).toBe(0);
    const second = user.start(["resume"]);
    await second.sees("After 1 throw: Ann 0, Bob 1");
    second.type(lines("!exit"));
    await second.ended;
    await ann.move(1, "rock");
    const third = user.start(["--plain"]);
    await third.sees(/Your turn: choose 11 to go on.*11\. Rejoin: Your turn, Against Ann/s);
    third.type(lines("11", "paper", "!resign"));
    expect((await third.ended).stdout).toContain("Bob resigned. Ann won.");
    expect(await recordOf(server, id)).toContainEqual({ step: 1, seat: 1, move: "scissors" });
    expect(await user.json(["review", id.slice(0, 8)])).toMatchObject({ name: "Bob" });
  });

  it("at a terminal drops its question when the opponent resigns, and plays the rematch", async () => {
    const { server, link, ann } = await annsMatch({ game: "rps", config: { throws: 1 } });
    const bob = openTerminal(new User(), ["join", link, "--plain", "--name", "Bob"]);
    await bob.sees("Ann v Bob");
    ann.send({ type: "resign" });
    await bob.sees(/Ann resigned\. Bob won\.[\s\S]*Want to play again\?/);
    ann.send({ type: "rematch" });
    await bob.sees("Ann wants a rematch.");
    bob.type("yes\rpaper\r");
    await ann.next("rematch");
    await ann.next("rematch");
    await expect.poll(() => ann.heard.some(({ token }) => token)).toBe(true);
    const { id, token } = ann.heard.find((message) => message.token);
    await (await join(server, id, token)).move(0, "rock");
    await bob.sees("Bob wins the match");
    bob.type("\x03");
    expect(await bob.ended).toBe(0);
  });

  it("seats a level and an outside bot, which exit at the end; a late-comer watches", async () => {
    const [server, user] = [await startLocalServer(), new User()];
    const id = await openMatch(server, { game: "golden-rush", config: { size: 5 } });
    const link = `${server.url}/m/${id}`;
    await user.run(["new-bot", "golden-rush", "bot"]);
    const bots = await Promise.all(
      ["medium", "node bot/bot.js"].map((bot) => user.run(["join", link, "--bot", bot])),
    );
    expect(bots.map(({ status }) => status)).toEqual([0, 0]);
    expect((await recordOf(server, id)).at(-1)).toMatchObject({ type: "end", reason: "rules" });
    const watcher = new User();
    expect((await watcher.run(["join", link])).stdout).toContain(bots[0]?.stdout);
    expect(await watcher.json(["history"])).toEqual([]);
  });

  it("forfeits for a bot that plays an illegal move", async () => {
    const { link, ann } = await annsMatch({ game: "rps" });
    const run = await new User().run(["join", link, "--bot", "echo lava; cat >/dev/null"]);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('"lava"') });
    expect(await ann.next("end")).toMatchObject({ ranks: [0, 1], reason: "illegal" });
  });
});

describe("serve", () => {
  it("serves the app compressed, cached and fenced in, and leads an invite link to it", async () => {
    const { url } = await startLocalServer();
    const page = await fetch(url);
    expect(Object.fromEntries(page.headers)).toMatchObject({
      "content-encoding": "gzip",
      "cache-control": "no-cache",
    });
    expect(page.headers.get("content-security-policy")).toMatch(/^(?!.*(unsafe|upgrade))default-src 'self'/);
    const script = await fetch(`${url}/${/assets\/[^"]+\.js/.exec(await page.text())?.[0]}`);
    expect([script.status, script.headers.get("cache-control")]).toEqual([
      200,
      expect.stringContaining("immutable"),
    ]);
    expect((await fetch(`${url}/m/abc`, { redirect: "manual" })).headers.get("location")).toBe("../#/m/abc");
    expect((await call({ url }, "/..%2f..%2fpackage.json")).status).toBe(404);
  });

  it("makes links with its public address", async () => {
    const server = await serve(["--public-url", "https://games.example/rushambo/"]);
    const { id, url } = (await call(server, "/api/matches", { game: "rps" })).body;
    expect(url).toBe(`https://games.example/rushambo/m/${id}`);
  });
});

it("each command says what is wrong, with the right status", async () => {
  const [server, user] = [await startLocalServer(), new User()];
  const cases = [
    [["serve", "--port", `${server.port}`], 1, `Port ${server.port} is already in use.`],
    [["serve", "--database", "mysql://ann:secret@127.0.0.1/games"], 2, "postgres://"],
    [["host", "rps", "--throws", "10001"], 2, "limit of 10,000"],
    [["join", "nonsense"], 2, "is not an invite link"],
    [["join", `${server.url}/m/${"0".repeat(32)}`], 1, "There is no such match."],
  ] as const;
  for (const [args, status, words] of cases) {
    const run = await user.run(args);
    expect(run, args.join(" ")).toEqual({ status, stdout: "", stderr: expect.stringContaining(words) });
    expect(run.stderr).not.toContain("secret");
  }
});
