/** The routes of a tournament. */

import { describe, expect, it } from "vitest";
import { range } from "../src/core/lists.ts";
import { openSqlite } from "../src/store/sql/sqlite.ts";
import { PATIENCE } from "./support/command.ts";
import { startLocalServer } from "./support/local-server.ts";
import { call, join, openMatch, recordOf, takeSeat } from "./support/sockets.ts";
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
  expect((await download("records.zip")).status).toBe(200);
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
  await expect.poll(() => db.selectFrom("log").select("seq").execute(), PATIENCE).toEqual([]);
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
