/** A server with a password: what it guards, and how a terminal asks for it. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lines, User } from "./support/command.ts";
import { startLocalServer } from "./support/local-server.ts";
import { PASSWORD, passwordFile } from "./support/password.ts";
import { serve } from "./support/server.ts";
import { call, join as joinSocket, takeSeat } from "./support/sockets.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";
import { bearer } from "./support/tournaments.ts";

const { down, right, enter, ctrlC } = KEYS;
const RIGHT = bearer(encodeURIComponent(PASSWORD));
const ONE_THROW = { game: "rps", config: { throws: 1 } };
const LINK = /http:\S+\/[mt]\/\w{32}/;

describe("the server", () => {
  test.each(["/api/matches", "/api/tournaments"])("needs the password at %s", async (path) => {
    const server = await startLocalServer({ password: PASSWORD });
    for (const headers of [{}, bearer("wrong"), bearer("%"), bearer(`${encodeURIComponent(PASSWORD)}x`)])
      expect(await call(server, path, ONE_THROW, headers)).toMatchObject({
        status: 401,
        body: { error: { code: "password" } },
      });
    expect((await call(server, path, ONE_THROW, RIGHT)).status).toBe(201);
  });

  test("lets anybody accept an invitation, and have a rematch", async () => {
    const server = await startLocalServer({ password: PASSWORD });
    const { id } = (await call(server, "/api/matches", ONE_THROW, RIGHT)).body;
    const ann = await joinSocket(server, id, await takeSeat(server, id, "Ann"));
    const bob = await joinSocket(server, id, await takeSeat(server, id, "Bob"));
    for (const player of [ann, bob]) await player.move(0, "rock");
    for (const player of [ann, bob]) player.send({ type: "rematch" });
    let rematch = await bob.next("rematch");
    while (!rematch.id) rematch = await bob.next("rematch");
    expect((await call(server, `/api/matches/${rematch.id}`)).body.status).toBe("playing");
  });

  test("lets anybody enter a tournament, and play its matches", async () => {
    const server = await startLocalServer({ password: PASSWORD });
    const { id, url, token } = (await call(server, "/api/tournaments", ONE_THROW, RIGHT)).body;
    const path = `/api/tournaments/${id}`;
    const bot = new User().start(["join", url, "--bot", "easy"]);
    await call(server, `${path}/computers`, { level: "easy" }, bearer(token));
    await expect.poll(() => bot.seen.stderr).toContain("Entered");
    await call(server, `${path}/start`, {}, bearer(token));
    expect((await bot.ended).status).toBe(0);
    expect((await call(server, path)).body.status).toBe("ended");
  });

  test("counts only wrong guesses, for each address, over all routes and when they come at once", async () => {
    const server = await startLocalServer({ password: PASSWORD, rateLimit: 1_000, trustProxy: 1 });
    const open = async (address, headers, path = "/api/matches") =>
      (await call(server, path, ONE_THROW, { ...headers, "x-forwarded-for": address })).status;
    const twelve = async (headers) =>
      (await Promise.all(Array.from({ length: 12 }, () => open("192.0.2.1", headers)))).sort();
    expect(await twelve({})).toEqual(Array(12).fill(401));
    expect(await twelve(RIGHT)).toEqual(Array(12).fill(201));
    expect(await twelve(bearer("wrong"))).toEqual([...Array(10).fill(401), 429, 429]);
    expect(await open("192.0.2.1", RIGHT, "/api/tournaments")).toBe(429);
    expect(await open("192.0.2.2", RIGHT)).toBe(201);
  });

  test.each(["", "short\n", "two lines\nof text\n"])(
    "does not start with the password file %j",
    async (text) => {
      expect(
        await new User().run(["serve", "--port", "0", "--password-file", passwordFile(text)]),
      ).toMatchObject({
        status: 1,
        stdout: "",
        stderr: expect.stringContaining("one line of 8 to 200 characters"),
      });
    },
  );
});

describe("a terminal", () => {
  const servePrivately = () => serve(["--password-file", passwordFile(), "--log-level", "debug"]);

  test.each([[[]], [["--plain"]]])("asks once, and lets the password out nowhere: host %j", async (flags) => {
    const [server, user] = [await servePrivately(), new User()];
    const ann = openTerminal(user, ["host", "rps", "--throws", "1", "--server", server.url, ...flags]);
    await ann.sees(/owner's friends[\s\S]*Password \(not shown\)/);
    ann.type(`not the password${enter}`);
    await ann.sees(/That is not the password.*\nPassword/);
    ann.type(PASSWORD + enter);
    await ann.sees(LINK);
    const bob = new User().run(["join", LINK.exec(ann.screen())[0], "--name", "Bob"], lines("rock", "no"));
    await ann.sees("Bob");
    ann.type(flags.length > 0 ? `paper${enter}` : "p");
    expect((await bob).status).toBe(0);
    ann.type(ctrlC);
    await ann.ended;

    await user.start(["tournament", "rps", "--server", server.url]).sees(LINK);
    expect((await user.run(["backup", "backup.jsonl"])).status).toBe(0);
    const backup = readFileSync(join(user.folder, "backup.jsonl"), "utf8");
    for (const text of [ann.bytes(), backup, server.run.seen.stderr]) expect(text).not.toContain("quiet");
  });

  test("gives up at Ctrl-C", async () => {
    const ann = openTerminal(new User(), ["tournament", "rps", "--server", (await servePrivately()).url]);
    await ann.sees("Password (not shown)");
    ann.type(ctrlC);
    expect(await ann.ended).toBe(1);
    expect(ann.screen()).toContain("Nothing was opened");
  });

  test("takes a script's password from a file, and never from its moves", async () => {
    const [user, host] = [new User(), ["host", "rps", "--server", (await servePrivately()).url]];
    expect(await user.run(host, lines(PASSWORD))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--password-file"),
    });
    expect(await user.run([...host, "--password-file", passwordFile("not the password")])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("That is not the password"),
    });
    expect((await user.run(["host", "rps", "--password-file", passwordFile()])).status).toBe(2);
    await user.start([...host, "--password-file", passwordFile()]).sees(LINK);
  });

  test("asks in the full screen's menu, and goes back to the form if the player cancels", async () => {
    const [server, ann] = [await servePrivately(), openTerminal(new User(), [])];
    await ann.sees("Play a friend");
    ann.type(`f1${right}${right}${down}${server.url}${enter}`);
    await ann.sees("owner's friends");
    ann.type("\x1b");
    await ann.sees(/Set-up[\s\S]*Nothing was opened/);
    ann.type(`${enter}not the password${enter}`);
    await ann.sees("That is not the password");
    ann.type(PASSWORD);
    await ann.sees("●".repeat([...PASSWORD].length));
    ann.type(`${enter}c`);
    await ann.sees("Which level?");
    expect(ann.bytes()).not.toContain("quiet");
  });
});
