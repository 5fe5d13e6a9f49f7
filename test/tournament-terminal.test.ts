/** `tournament` and `join` as people and bots use them. */
import { readdirSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { lines, User } from "./support/command.ts";
import { startLocalServer } from "./support/local-server.ts";
import { serve } from "./support/server.ts";
import { call, join, openMatch, takeSeat } from "./support/sockets.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";
import { openTournament } from "./support/tournaments.ts";

const LINK = /http:\S+\/t\/\w{32}/;

it("an organiser serves a ladder from a plain terminal, and a bot keeps its place when its code changes", async () => {
  const [host, student] = [new User(), new User()];
  const organiser = openTerminal(
    host,
    ["tournament", "rps", "--format", "ladder", "--throws", "1", "--plain"],
    { rows: 200, cols: 200 },
  );
  await organiser.sees("Type !start");
  const [link] = LINK.exec(organiser.screen());
  const info = async () => (await (await fetch(link.replace("/t/", "/api/tournaments/"))).json()).standings;
  organiser.type("!computer\r");
  await organiser.sees("Which level");
  organiser.type("easy\r!start\r");
  const played = async () =>
    (await info()).filter(({ bot }) => bot).map(({ wins, draws, losses }) => wins + draws + losses);
  const first = student.start(["join", link, "--name", "Mine", "--bot", "echo lava; cat >/dev/null"]);
  await expect.poll(async () => (await played())[0]).toBeGreaterThan(1);
  first.child.kill("SIGKILL");
  expect(await new User().run(["join", link, "--name", "Mine", "--bot", "easy"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already entered"),
  });
  const second = student.start(["join", link, "--name", "Mine", "--bot", "medium"]);
  await second.sees(/the match[\s\S]*Now (1st|2nd) of 2\./);
  expect(await played()).toHaveLength(1);
  organiser.type("!end\r");
  expect((await second.ended).status).toBe(0);
  await organiser.sees("Type !csv");
  organiser.type("!csv\r");
  await organiser.sees(/Saved as .*standings.csv/);
  organiser.type("!exit\r");
  expect(await organiser.ended).toBe(0);
});

it("a player moves to another device by their private link, and finds their matches there", async () => {
  const server = await startLocalServer();
  const tournament = await openTournament(server, {
    game: "rps",
    format: "round-robin",
    config: { throws: 1 },
  });
  for (const level of ["easy", "medium"]) await tournament.organise("computers", { level });
  const ann = new User().start(["join", tournament.url]);
  ann.type(lines("Ann", "!link"));
  await ann.sees(/\/key\//);
  await tournament.organise("start");
  tournament.skipBreaks();
  ann.type(lines("rock", "rock"));
  const { stdout } = await ann.ended;
  const laptop = new User();
  expect((await laptop.run(["join", /\S+\/key\/\S+/.exec(stdout)[0]])).stdout).toMatch(/You finished \d/);
  expect(await laptop.json(["history"])).toHaveLength(2);
});

it("a bot takes a rematch at an ordinary link, and leaves when its opponent does", async () => {
  const server = await startLocalServer();
  const id = await openMatch(server, { game: "rps", config: { throws: 1 } });
  const ann = await join(server, id, await takeSeat(server, id, "Ann"));
  const bot = new User().start(["join", `${server.url}/m/${id}`, "--bot", "easy"]);
  await ann.move((await ann.next("turn")).step, "rock");
  await ann.next("end");
  ann.send({ type: "rematch" });
  await expect.poll(() => ann.heard.some(({ token }) => token)).toBe(true);
  const rematch = ann.heard.find(({ token }) => token);
  const again = await join(server, rematch.id, rematch.token);
  await again.move(0, "rock");
  await again.next("end");
  again.socket.close();
  expect((await bot.ended).status).toBe(0);
  expect((await call(server, `/api/matches/${rematch.id}`)).body.status).toBe("ended");
});

it("lets a later run of a bot take over from one that is still going", async () => {
  const tournament = await openTournament(await serve(), { game: "rps", format: "ladder" });
  const [programmer, args] = [new User(), ["join", `${tournament.url}.`, "--name", "Ann", "--bot"]];
  const first = programmer.start([...args, "easy"]);
  await tournament.organise("computers", { level: "easy" });
  await tournament.organise("start");
  await expect.poll(async () => (await tournament.info()).matchCount).toBeGreaterThan(0);
  const second = programmer.start([...args, "medium"]);
  expect(await first.ended).toMatchObject({ status: 1, stderr: expect.stringContaining("taken over") });
  await tournament.organise("end");
  expect(await second.ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining("closed") });
});

it("stops a bot that is still thinking about a match that has ended", async () => {
  const terms = { game: "rps", format: "knockout", clockMs: 600_000 };
  const tournament = await openTournament(await serve(), terms);
  const programmer = new User();
  writeFileSync(
    joinPath(programmer.folder, "slow.js"),
    'process.stdin.on("data", (lines) => lines.includes(\'"turn"\') && require("fs").writeFileSync("asked", ""));',
  );
  const bot = programmer.start(["join", tournament.url, "--bot", "node slow.js"]);
  await tournament.organise("computers", { level: "easy" });
  await tournament.reaches({ playerCount: 2 });
  await tournament.organise("start");
  await expect.poll(() => readdirSync(programmer.folder)).toContain("asked");
  await tournament.organise(`matches/${(await tournament.matches())[0].id}`, { winner: 0 });
  expect(await bot.ended).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("The organiser settled the match."),
  });
});

// A download may take ten minutes, so a program that waited for it would outlast the test.
it.each([
  { mode: "plain mode", flags: ["--plain"], ready: "Type !csv", download: "!records\r" },
  { mode: "the full screen", flags: [], ready: "download standings", download: "d" },
])("Ctrl-C leaves $mode while a frozen server owes an answer", async ({ flags, ready, download }) => {
  const server = await serve();
  const tournament = await openTournament(server, { game: "rps", config: { throws: 1 } });
  for (const level of ["easy", "medium"]) await tournament.organise("computers", { level });
  await tournament.organise("start");
  await tournament.reaches({ status: "ended" });
  const link = `${server.url}/#/t/${tournament.id}/key/${tournament.token}`;
  const organiser = openTerminal(new User(), ["join", link, ...flags]);
  await organiser.sees(ready);
  onTestFinished(() => void server.run.child.kill("SIGCONT"));
  server.run.child.kill("SIGSTOP");
  organiser.type(download);
  await sleep(1_000);
  organiser.type(KEYS.ctrlC);
  expect(await organiser.ended).toBe(0);
});
