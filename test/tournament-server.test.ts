/** The routes of a tournament. */

import { describe, expect, it } from "vitest";
import { range } from "../src/core/lists.ts";
import { DEFAULT_RATE_LIMIT } from "../src/server/limits.ts";
import { openSqlite } from "../src/store/sql/sqlite.ts";
import { startLocalServer } from "./support/local-server.ts";
import { call, join, openMatch, openSocketAt, recordOf, takeSeat } from "./support/sockets.ts";
import { bearer, openTournament } from "./support/tournaments.ts";

const ONE_THROW = { game: "rps", config: { throws: 1 } };

async function started(terms, names, options = {}) {
  const server = await startLocalServer(options);
  const tournament = await openTournament(server, { ...ONE_THROW, ...terms });
  const players = {};
  for (const name of names) players[name] = await tournament.enter(name);
  expect((await tournament.organise("start")).status).toBe(200);
  return { server, tournament, players };
}

it("a tournament opens with its defaults, takes each name once, and obeys only its organiser", async () => {
  const server = await startLocalServer();
  const tournament = await openTournament(server, { game: "battleship", title: "\u200b" });
  const { path } = tournament;
  expect(tournament.url).toBe(`${server.url}/t/${tournament.id}`);
  expect((await fetch(tournament.url, { redirect: "manual" })).headers.get("location")).toBe(
    `../#/t/${tournament.id}`,
  );
  const ann = await tournament.enter("Ann");
  expect(await tournament.info()).toMatchObject({
    status: "waiting",
    format: "swiss",
    title: "Battleship tournament",
    clockMs: 30_000,
    standings: [{ name: "Ann", rank: 1, points: 0, wins: 0, draws: 0, losses: 0 }],
  });
  const cases = [
    [`${path}/players`, { name: " ann" }, {}, 409],
    [`${path}/players`, { name: "\u200b \u3164" }, {}, 400],
    [`${path}/start`, {}, {}, 401],
    [`${path}/start`, {}, bearer(ann.token), 403],
    [`${path}/end`, {}, bearer(ann.token), 403],
    [`${path}/start`, {}, bearer(tournament.token), 409],
    [`${path}/computers`, { level: "hard" }, bearer(ann.token), 403],
    [`${path}/computers`, { level: "godlike" }, bearer(tournament.token), 400],
    [`${path}/players/0`, { status: "left" }, bearer(tournament.token), 403],
    [`${path}/players/0`, { status: "removed" }, bearer(ann.token), 403],
    [`${path}/players/length`, { status: "left" }, bearer(ann.token), 404],
    [`${path}/standings.csv`, undefined, {}, 401],
    [`${path}/matches?limit=x`, undefined, {}, 400],
    [`/api/tournaments/${"0".repeat(32)}/players`, { name: "Bob" }, {}, 404],
    ["/api/tournaments", { game: "rps", format: "league" }, {}, 400],
    ["/api/tournaments", { game: "rps", rounds: 21 }, {}, 400],
    ["/api/tournaments", { game: "rps", title: "\u001b[2J" }, {}, 400],
    ["/api/tournaments", [], {}, 400],
  ];
  for (const [route, body, headers, status] of cases)
    expect((await call(server, route, body, headers)).status, `${route} ${JSON.stringify(body)}`).toBe(
      status,
    );
  await tournament.enter("Bob");
  await tournament.organise("start");
  // The only round of two players has been paired.
  expect((await call(server, `${path}/players`, { name: "Cy" })).body.error.code).toBe("started");
  expect(JSON.stringify(await tournament.info())).not.toMatch(/key|[0-9a-f]{64}/);
});

it("a match is an ordinary one whose seats are given out, and the end waits for it", async () => {
  const { server, tournament, players } = await started({ format: "round-robin" }, [
    "Ann",
    "=Bob()",
    "Cy",
    "Di",
  ]);
  const [first, second] = await tournament.matches();
  expect(first).toEqual({ id: expect.any(String), round: 1, players: expect.any(Array), ranks: null });
  expect((await call(server, `/api/matches/${first.id}/seats`, { name: "Eve" })).status).toBe(409);
  await tournament.organise("end");
  const [winner, loser] = await Promise.all(
    first.players.map((name) => join(server, first.id, players[name].token)),
  );
  await Promise.all([winner.move(0, "paper"), loser.move(0, "rock")]);
  loser.send({ type: "rematch" });
  expect(await loser.next("error")).toMatchObject({ code: "tournament" });
  await tournament.reaches({ status: "playing", playingCount: 1 });
  expect((await tournament.organise(`matches/${second.id}`, { winner: null })).status).toBe(200);
  await tournament.reaches({
    status: "ended",
    matchCount: 2,
    standings: [{ name: first.players[0], points: 1 }, { points: 0.5, rank: 2 }, { rank: 2 }, { rank: 4 }],
  });

  const page = (await call(server, `${tournament.path}/matches?limit=1`)).body;
  expect(page.matches).toEqual([{ ...first, ranks: [0, 1] }]);
  expect((await call(server, `${tournament.path}/matches?limit=1&after=${page.next}`)).body).toEqual({
    matches: [{ ...second, ranks: [0, 0] }],
    next: null,
  });
  const download = (file) =>
    fetch(`${server.url}${tournament.path}/${file}`, { headers: bearer(tournament.token) });
  expect(await (await download("standings.csv")).text()).toMatch(
    /^Rank,Name,Points,.*Sonneborn-Berger,Status\r\n.*'=Bob\(\)/s,
  );
  expect(await (await download("standings.csv?separator=semicolon")).text()).toMatch(/^Rank;Name;.*;0,5;/s);
  expect((await download("records.zip")).status).toBe(200);
});

it("a result is corrected with a note, and a knockout says when it is too late", async () => {
  const { server, tournament } = await started({ format: "knockout" }, ["Ann", "Bob", "Cy", "Di"]);
  const [first, second] = await tournament.matches();
  const decide = ({ id }, winner) => tournament.organise(`matches/${id}`, { winner });
  for (const winner of [0, 1, 1]) expect((await decide(first, winner)).status).toBe(200);
  const corrected = { id: first.id, ranks: [1, 0], correctedFrom: [0, 1] };
  expect(await tournament.info()).toMatchObject({
    corrections: [corrected],
    standings: [{ name: first.players[1], points: 1, losses: 0 }, {}, {}, {}],
  });
  expect((await tournament.matches())[0]).toMatchObject(corrected);
  expect((await decide({ id: "%00" }, 0)).status).toBe(404);

  await decide(second, 0);
  await tournament.reaches({ playingCount: 2, thirdPlace: { slots: [first.players[0], second.players[1]] } });
  expect((await tournament.matches()).map(({ isForThird = false }) => isForThird)).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(await decide(first, 0)).toMatchObject({
    status: 409,
    body: { error: { message: expect.stringContaining(`${first.players[1]} has already played on`) } },
  });
  for (const match of (await tournament.matches()).slice(2)) await decide(match, 0);
  await tournament.reaches({ status: "ended", standings: [1, 2, 3, 4].map((rank) => ({ rank })) });
  const csv = await call(server, `${tournament.path}/standings.csv`, undefined, bearer(tournament.token));
  expect(csv.body.match(/\d(?=,active)/g)).toEqual(["2", "2", "1", "1"]);
});

it("the organiser sees who is missing and waits or stops waiting, and two no-shows both lose", async () => {
  const { server, tournament } = await started({}, ["Ann", "Bob"]);
  const watcher = await openSocketAt(server, `${tournament.path}/socket`);
  watcher.send({ type: "join" });
  const missing = () => watcher.heard.at(-1)?.missing;
  await expect
    .poll(() =>
      missing()
        ?.map(({ name }) => name)
        .toSorted(),
    )
    .toEqual(["Ann", "Bob"]);
  await tournament.organise("missing", { waitMs: 300_000 });
  await expect.poll(() => missing()[0].timeMs).toBeGreaterThan(30_000);
  await tournament.organise("missing", { waitMs: 0 });
  await tournament.reaches({ status: "ended", standings: Array(2).fill({ points: 0, draws: 0, losses: 1 }) });
  expect(await tournament.matches()).toMatchObject([{ ranks: [1, 1] }]);
});

it("a code leads to its tournament, and only wrong ones are counted against an address", async () => {
  const server = await startLocalServer({ rateLimit: DEFAULT_RATE_LIMIT });
  const { id, info } = await openTournament(server, ONE_THROW);
  const { code } = await info();
  const follow = (typed) => fetch(`${server.url}/c/${typed}`, { redirect: "manual" });
  const wrong = code.replace(/^./, (letter) => (letter === "B" ? "C" : "B"));
  for (const _ of range(29)) expect((await follow(wrong)).status).toBe(404);
  for (const { headers } of await Promise.all(range(60).map(() => follow(code.toLowerCase()))))
    expect(headers.get("location")).toBe(`../t/${id}`);
  expect((await follow("oops")).status).toBe(404);
  expect((await follow(code)).status).toBe(429);
  expect((await call(server, `/api/codes/${code}`)).body.error.message).toContain(
    "Scan the tournament's QR code",
  );
  expect((await info()).status).toBe("waiting");
});

it("sixty bots behind one address play past its usual limits, which hold for all else", async () => {
  const server = await startLocalServer({ rateLimit: DEFAULT_RATE_LIMIT });
  const tournament = await openTournament(server, { game: "rps", config: { throws: 30 }, rounds: 8 });
  const play = async (id: string, token: string) => {
    expect((await call(server, `/api/matches/${id}`)).status).toBe(200);
    const client = await join(server, id, token);
    for (const step of range(30)) {
      await client.next("turn");
      expect(await client.move(step, "rock")).toMatchObject({ type: "ack" });
    }
    await client.next("end");
    client.socket.close();
    await recordOf(server, id);
  };
  const bots = range(60).map(async (number) => {
    const { token } = (await call(server, `${tournament.path}/players`, { name: `Bot ${number}`, bot: true }))
      .body;
    const lobby = await openSocketAt(server, `${tournament.path}/socket`);
    lobby.send({ type: "join", token });
    for (let round = 1; round <= 8; ) {
      const { match } = await lobby.next("entrant");
      if (match?.round !== round) continue;
      await play(match.id, token);
      round++;
    }
  });
  await tournament.reaches({ playerCount: 60 });
  await tournament.organise("start");
  await Promise.all(bots);
  await tournament.reaches({ status: "ended", standings: Array(60).fill({ draws: 8 }) });

  const statuses = [];
  for (const _ of range(25))
    statuses.push(
      ...(await Promise.all(range(50).map(async () => (await call(server, "/api/nothing")).status))),
    );
  expect(statuses).toContain(429);
  expect((await tournament.info()).status).toBe("ended");
});

it("a no-show loses one match, even without a move to make, and is not paired again", async () => {
  const { server, tournament, players } = await started(
    { game: "golden-rush", config: {}, format: "round-robin", clockMs: 100 },
    ["Ann", "Bob"],
  );
  await join(server, (await tournament.matches())[0].id, players.Ann.token);
  await tournament.reaches({
    status: "ended",
    standings: [
      { name: "Ann", wins: 1 },
      { name: "Bob", losses: 1, status: "away" },
    ],
  });
});

it("a player who is removed gives up their match, and cannot come back", async () => {
  const { server, tournament, players } = await started({ format: "knockout" }, ["Ann", "Bob"]);
  const path = `players/${players.Bob.player}`;
  await tournament.organise(path, { status: "removed" });
  await tournament.reaches({ status: "ended", bracket: [expect.any(Array), ["Ann"]] });
  expect(
    (await call(server, `${tournament.path}/${path}`, { status: "active" }, bearer(players.Bob.token)))
      .status,
  ).toBe(409);
});

it("an address opens only so many, and a tournament's matches are deleted with it", async () => {
  const limits = { openTournamentsPerAddress: 1, tournamentKeptMs: 1_500, sweepMs: 100, playingMs: 1 };
  const { server, tournament } = await started({}, ["Ann", "Bob"], { rateLimit: 1_000, limits });
  expect((await call(server, "/api/tournaments", ONE_THROW)).body.error.message).toContain(
    "limit of 1 open tournaments",
  );
  const db = openSqlite(server.file);
  await expect.poll(() => db.selectFrom("log").select("seq").execute()).toEqual([]);
  await db.destroy();
  expect((await call(server, tournament.path)).status).toBe(404);
});

describe("the server's computers", () => {
  it.each(["rps", "battleship", "golden-rush"])("play a knockout of %s among themselves", async (game) => {
    const server = await startLocalServer();
    const tournament = await openTournament(server, {
      game,
      format: "knockout",
      config: game === "rps" ? {} : { size: 6 },
    });
    for (const level of ["easy", "hard", "hard"]) await tournament.organise("computers", { level });
    await tournament.organise("start");
    await tournament.reaches({ status: "ended", standings: [{ losses: 0 }, { losses: 1 }, { losses: 1 }] });
    for (const { id } of await tournament.matches())
      expect((await recordOf(server, id)).at(-1).reason).toBe("rules");
  });

  it("fill a seat at an ordinary match, but never the first, and accept a rematch", async () => {
    const server = await startLocalServer();
    const id = await openMatch(server, { game: "rps", config: { throws: 3 } });
    const add = () => call(server, `/api/matches/${id}/computers`, { level: "expert" });
    expect((await add()).status).toBe(409);
    let ann = await join(server, id, await takeSeat(server, id, "Ann"));
    expect(await add()).toEqual({ status: 201, body: { seat: 1 } });
    for (const _ of range(2)) {
      for (const _ of range(3)) await ann.move((await ann.next("turn")).step, "rock");
      expect(await ann.next("end")).toMatchObject({ reason: "rules" });
      ann.send({ type: "rematch" });
      const rematch = await ann.next("rematch");
      ann = await join(server, rematch.id, rematch.token);
    }
  });
});
