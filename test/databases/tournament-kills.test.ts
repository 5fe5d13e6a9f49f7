/** A tournament of people and bots, through kills of one SQLite server or of two PostgreSQL nodes. */
import { readdirSync, readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, it } from "vitest";
import { range } from "../../src/core/lists.ts";
import { lines, User } from "../support/command.ts";
import { DATABASE, databaseFlags } from "../support/database.ts";
import { serve } from "../support/server.ts";
import { openTournament } from "../support/tournaments.ts";

it(`on ${DATABASE}, kills lose no result and pair nothing twice`, async () => {
  const args = ["--log-level", "debug", ...(await databaseFlags())];
  const servers = await Promise.all(range(DATABASE === "SQLite" ? 1 : 2).map(() => serve(args)));
  const tournament = await openTournament(servers[0], {
    game: "rps",
    format: "round-robin",
    config: { throws: 20 },
  });
  const [ann, programmer] = [new User(), new User()];
  await programmer.run(["new-bot", "rps", "bot"]);
  const linkAt = (index) => `${servers[index % servers.length].url}/t/${tournament.id}`;
  const runs = [
    ann.start(["join", linkAt(0), "--name", "Ann"]),
    programmer.start(["join", linkAt(1), "--name", "Starter", "--bot", "node bot/bot.js"]),
    programmer.start(["join", linkAt(2), "--bot", "medium"]),
  ];
  runs[0].type(lines(Array(100).fill("rock")));
  for (const level of ["easy", "hard", "expert"]) await tournament.organise("computers", { level });
  await tournament.reaches({ playerCount: 6 });
  await tournament.organise("start");
  tournament.skipBreaks();
  const logs = [];
  for (const [index, matches] of [4, 9].entries()) {
    await expect.poll(async () => (await tournament.info()).matchCount).toBeGreaterThanOrEqual(matches);
    const server = servers[(index + 1) % servers.length];
    logs.push((await server.kill()).stderr);
    await server.restart();
  }
  for (const { ended } of runs)
    expect(await ended).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/wins the tournament|share first place/),
    });

  const [{ standings }, matches] = [await tournament.info(), await tournament.matches()];
  expect(new Set(matches.map(({ players }) => players.toSorted().join())).size).toBe(15);
  expect(matches).toHaveLength(15);
  for (const { name, points } of standings) {
    const own = matches.filter(({ players }) => players.includes(name));
    expect(points).toBe(
      own.reduce(
        (sum, { players, ranks }) => sum + (ranks[players.indexOf(name)] ? 0 : ranks.includes(1) ? 1 : 0.5),
        0,
      ),
    );
  }
  expect(await ann.json(["history"])).toMatchObject(Array(5).fill({ reason: "rules" }));
  const { home } = servers[0].user;
  const stored =
    DATABASE === "SQLite"
      ? readdirSync(home).map((name) => readFileSync(joinPath(home, name), "latin1"))
      : [];
  expect([...logs, ...stored].join()).not.toContain(tournament.token);
});
