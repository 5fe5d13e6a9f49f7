import { expect, it } from "vitest";
import { startLocalServer } from "../../../test/support/local-server.ts";
import { duel, hostAsAnn, loseReplies, newDevice, openLink, shows } from "../../../test/support/online.ts";
import { allKeptSeats } from "./kept-seats.ts";
import { syncOnlineMatches } from "./sync.ts";

async function annWins(ann, bob) {
  await Promise.all([ann.move("paper"), bob.move("rock")]);
  for (const table of [ann, bob]) await shows(table, { outcome: { ranks: [0, 1] } });
}

it("shows a player who comes back the move that they made, and tells the other who is away", async () => {
  const { link, ann, bob, annDevice } = await duel();
  await ann.move("paper");
  await ann.close();
  await shows(bob, { online: { presence: [{ online: false }, { online: true }] } });
  await shows(await openLink(annDevice, link), { isMyTurn: false, online: { waitingMove: "paper" } });
});

it("sends a move that was made during an outage once the server is back", async () => {
  const { server, ann, bob } = await duel();
  await server.close();
  await shows(ann, { online: { connection: "reconnecting" } });
  const played = annWins(ann, bob);
  await startLocalServer({ port: server.port, database: { file: server.file } });
  await played;
});

it("fetches the record again until it has it, and then takes the match off the list", async () => {
  const { ann, bob, annDevice } = await duel();
  loseReplies("/record", 3);
  await annWins(ann, bob);
  await expect.poll(() => ann.savedAs).toBeDefined();
  await ann.save();
  expect(await annDevice.store.list()).toMatchObject([{ id: ann.savedAs, ownSeat: 0 }]);
  expect(await allKeptSeats(annDevice)).toEqual([]);
});

it("withdraws a request for a rematch when asked to, and when its player leaves", async () => {
  const { ann, bob } = await duel();
  await annWins(ann, bob);
  for (const withdraw of [() => ann.withdrawRematch(), () => ann.close()]) {
    void ann.rematch();
    await shows(bob, { online: { rematch: [0] } });
    await withdraw();
    await shows(bob, { online: { rematch: [] } });
  }
});

it("leads from the first link to the rematch, with the score, and saves a match that ended meanwhile", async () => {
  const { link, ann, bob, annDevice, bobDevice } = await duel();
  const watcher = await openLink(newDevice(), link);
  await annWins(ann, bob);
  const rematch = await Promise.all([ann, bob, watcher].map((table) => table.rematch()));
  await Promise.all(rematch.map((table) => table.close()));
  const back = await openLink(annDevice, link);
  await shows(back, { isMyTurn: true, series: [1, 0], online: { link: rematch[2].frame.online.link } });
  await back.resign();
  await shows(back, { series: [1, 1] });
  await syncOnlineMatches(bobDevice);
  expect(await bobDevice.store.list()).toHaveLength(2);
  expect(await allKeptSeats(bobDevice)).toEqual([]);
});

it("starts the first clock only once a hidden page is in view", async () => {
  let [isVisible, changed] = [false, () => {}];
  const subscribe = (listener) => {
    changed = listener;
    return () => {};
  };
  const visibility = { get: () => isVisible, subscribe };
  const { link } = await hostAsAnn(await startLocalServer(), { clockMs: 300_000 }, { visibility });
  const bob = await openLink(newDevice(), link);
  await shows(bob, { online: { waitingClockMs: 300_000, deadline: undefined } });
  isVisible = true;
  changed();
  await shows(bob, { online: { waitingClockMs: undefined, deadline: expect.any(Number) } });
});

it("fills a seat with one of the server's computers", async () => {
  const { ann } = await hostAsAnn(await startLocalServer());
  expect(await ann.addComputer("impossible")).toMatchObject({ ok: false });
  expect(await ann.addComputer("hard")).toMatchObject({ ok: true });
  await shows(ann, { isMyTurn: true, players: [{ name: "Ann" }, { level: "hard" }] });
});
