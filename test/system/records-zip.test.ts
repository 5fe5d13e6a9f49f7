import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, it } from "vitest";
import { readMatch } from "../../src/core/read-match.ts";
import { games } from "../../src/games/index.ts";
import { scratchFolder } from "../support/command.ts";
import { startLocalServer } from "../support/local-server.ts";
import { join } from "../support/sockets.ts";
import { bearer, openTournament } from "../support/tournaments.ts";

it("Python's zipfile reads a tournament's records, of a match that was played and one that was settled", async () => {
  const server = await startLocalServer();
  const tournament = await openTournament(server, { game: "rps", config: { throws: 1 }, format: "swiss" });
  const players = {};
  for (const name of ["Ann", "Bob", "Cy", "Di"]) players[name] = await tournament.enter(name);
  await tournament.organise("start");
  const [first, second] = await tournament.matches();
  await tournament.organise("end");
  const [winner, loser] = await Promise.all(
    first.players.map((name) => join(server, first.id, players[name].token)),
  );
  await Promise.all([winner.move(0, "paper"), loser.move(0, "rock")]);
  await tournament.organise(`matches/${second.id}`, { winner: null });
  await tournament.reaches({ status: "ended" });

  const download = await fetch(`${server.url}${tournament.path}/records.zip`, {
    headers: bearer(tournament.token),
  });
  const zip = joinPath(scratchFolder(), "records.zip");
  writeFileSync(zip, Buffer.from(await download.arrayBuffer()));
  const unzip =
    "import json,sys,zipfile; z=zipfile.ZipFile(sys.argv[1]); print(json.dumps([z.read(n).decode() for n in z.namelist()]))";
  const records = JSON.parse(execFileSync("python3", ["-c", unzip, zip], { encoding: "utf8" }));
  expect(records.map((text) => readMatch(games, text).value.outcome.ranks)).toEqual([
    [0, 1],
    [0, 0],
  ]);
});
