/** A player's socket joins as a watcher, and again with a key once they have entered. Each join is answered. */
import { expect, it, onTestFinished, vi } from "vitest";
import { LobbyConnection } from "../src/server/tournaments/lobby-connection.ts";
import { TournamentStore } from "../src/store/sql/tournament-store.ts";
import { startLocalServer } from "./support/local-server.ts";
import { openSocketAt } from "./support/sockets.ts";
import { openTournament } from "./support/tournaments.ts";

async function setUp() {
  const server = await startLocalServer();
  const tournament = await openTournament(server, { game: "rps" });
  const client = await openSocketAt(server, `${tournament.path}/socket`);
  onTestFinished(() => void vi.restoreAllMocks());
  const answer = () => client.heard.find(({ type }) => type === "entrant" || type === "error");
  return { tournament, client, answer };
}

it("answers a join that comes while the one before it is being answered", async () => {
  const { tournament, client, answer } = await setUp();
  const { token } = await tournament.enter("Ann");
  const { identify } = LobbyConnection.prototype;
  vi.spyOn(LobbyConnection.prototype, "identify").mockImplementationOnce(function (...args) {
    identify.apply(this, args);
    this.receive(JSON.stringify({ type: "join", token }));
  });
  client.send({ type: "join" });
  await expect.poll(answer).toMatchObject({ type: "entrant", name: "Ann" });
});

it("does not look for a new key in a tournament that was read before its player entered", async () => {
  const { tournament, client, answer } = await setUp();
  client.send({ type: "join" });
  await client.next("tournament");
  // The second join is waiting when the next reading begins, and the third comes before that reading ends.
  const { versions } = TournamentStore.prototype;
  const { receive } = LobbyConnection.prototype;
  vi.spyOn(LobbyConnection.prototype, "receive").mockImplementationOnce(function (text) {
    vi.spyOn(TournamentStore.prototype, "versions").mockImplementationOnce(async function (ids) {
      const read = await versions.call(this, ids);
      client.send({ type: "join", token: (await tournament.enter("Ann")).token });
      client.send({ type: "ping" });
      await client.next("pong");
      return read;
    });
    receive.call(this, text);
  });
  client.send({ type: "join" });
  await expect.poll(answer).toMatchObject({ type: "entrant", name: "Ann" });
});
