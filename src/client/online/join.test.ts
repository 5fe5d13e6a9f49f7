import { describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { playRps } from "../../../test/support/device.ts";
import { startLocalServer } from "../../../test/support/local-server.ts";
import { duel, hostAsAnn, loseReplies, newDevice, openLink, shows } from "../../../test/support/online.ts";
import { openMatch, takeSeat } from "../../../test/support/sockets.ts";
import { unwrap } from "../../core/result.ts";
import { listMatches } from "../players/matches.ts";
import { listPlayers, renamePlayer } from "../players/players.ts";
import { cancelInvitation, findInvitation } from "./invitation.ts";
import { joinMatch } from "./join.ts";
import { canCancel, keptSeats } from "./kept-seats.ts";
import { syncOnlineMatches } from "./sync.ts";

const BOB = { name: "Bob", WebSocket };
const THREE = { game: "battleship", seats: 3 };

it("lets one person watch and then sit, and tells another that the last seat has gone", async () => {
  const { link } = await hostAsAnn(await startLocalServer());
  const [bob, cy] = [newDevice(), newDevice()];
  expect((await openLink(bob, link, { watch: true })).frame).toMatchObject({
    seat: null,
    online: { isLate: false },
  });
  const stale = unwrap(await findInvitation(cy, link));
  expect((await openLink(bob, link, BOB)).frame.seat).toBe(1);
  const late = unwrap(await joinMatch(cy, stale, { name: "Cy", WebSocket }));
  expect(late.frame).toMatchObject({ seat: null, online: { isLate: true } });
  await late.close();
  expect(await keptSeats(cy)).toEqual([]);
});

it("gives a name its own seat back, and an unnamed person an empty one while that is in use", async () => {
  const processes = (self) => ({ processes: { self, isRunning: () => true } });
  const { device, link } = await hostAsAnn(await startLocalServer(), THREE, processes(1));
  expect((await openLink(device, link, processes(2))).frame.seat).toBe(1);
  expect((await openLink(device, link, { name: "ANN", ...processes(3) })).frame.seat).toBe(0);
});

it("lists a link while it waits, and lets only its host cancel it", async () => {
  const { device, ann, link } = await hostAsAnn(await startLocalServer(), THREE);
  const bob = newDevice();
  await (await openLink(bob, link, BOB)).save();
  await shows(ann, { online: { presence: [{}, { name: "Bob" }, null] } });
  await ann.save();
  const [[own], [guest]] = [await keptSeats(device), await keptSeats(bob)];
  expect([own.opponents, canCancel(own), canCancel(guest)]).toEqual([["Bob"], true, false]);
  expect(await cancelInvitation(bob, guest)).toMatchObject({ code: "forbidden" });
  unwrap(await cancelInvitation(device, own));
  expect(await findInvitation(bob, link)).toMatchObject({ message: "This match was cancelled by its host." });
  expect([await keptSeats(device), await keptSeats(bob)]).toEqual([[], []]);
});

describe("a seat whose reply is lost", () => {
  async function seatWithoutReply(terms) {
    const [{ ann, link }, device] = [await hostAsAnn(await startLocalServer(), terms), newDevice()];
    const mend = loseReplies("/seats");
    const invitation = unwrap(await findInvitation(device, link));
    expect(await joinMatch(device, invitation, BOB)).toMatchObject({ code: "unreachable" });
    return { device, link, ann, mend };
  }

  it("is asked for again at once", async () => {
    const { link } = await hostAsAnn(await startLocalServer());
    loseReplies("/seats", 1);
    expect((await openLink(newDevice(false), link, BOB)).frame.seat).toBe(1);
  });

  it("is not taken for somebody else's while the replies go on being lost", async () => {
    const { device, link, mend } = await seatWithoutReply();
    expect(await findInvitation(device, link)).toMatchObject({ code: "unreachable" });
    mend();
    expect((await openLink(device, link, BOB)).frame.seat).toBe(1);
  });

  it("is the only one that its player gets, even under another name", async () => {
    const { device, link, mend } = await seatWithoutReply(THREE);
    mend();
    const { frame } = await openLink(device, link, { name: "Bobby" });
    expect(frame).toMatchObject({ seat: 1, online: { presence: [{}, { name: "Bob" }, null] } });
  });

  it("stays listed meanwhile, and its match reaches the history", async () => {
    const { device, ann, mend } = await seatWithoutReply();
    await syncOnlineMatches(device);
    const [{ id }] = await keptSeats(device);
    await shows(ann, { isMyTurn: true });
    await ann.resign();
    await shows(ann, { outcome: { reason: "resign" } });
    mend();
    await syncOnlineMatches(device);
    expect(await device.store.list()).toMatchObject([{ id: id.slice(0, 8), outcome: { ranks: [1, 0] } }]);
  });
});

it.each([
  { what: "a seat of release 1.0", key: "seat 0", stored: (request) => ({ ...request, seat: 0 }) },
  { what: "an unanswered request of release 1.1", key: "unanswered", stored: (request) => [request] },
])("goes back to $what", async ({ key, stored }) => {
  const [server, device] = [await startLocalServer(), newDevice()];
  const id = await openMatch(server, { game: "rps" });
  const [link, token] = [`${server.url}/m/${id}`, await takeSeat(server, id, "Ann")];
  await takeSeat(server, id, "Bob");
  await device.store.write(`${key}:${link}`, stored({ name: "Ann", token, startedAt: 1 }));
  await device.store.write("kept seats", [{ server: server.url, id, game: "rps", terms: "", seatedAt: 2 }]);
  await syncOnlineMatches(device);
  expect(await keptSeats(device)).toMatchObject([{ id, seatedAt: 2, seat: 0, opponents: ["Bob"] }]);
  expect((await openLink(device, link)).frame.seat).toBe(0);
});

describe("a seat whose name changes", () => {
  const namesOn = async (device) => (await listMatches(device)).map(({ names }) => names);

  async function resign(...tables) {
    for (const table of tables) await shows(table, { isMyTurn: true });
    await tables[0].resign();
    for (const table of tables) await expect.poll(() => table.savedAs).toBeDefined();
  }

  it.each([undefined, "Ann"])("stays with %s who asked for it, in a rematch too", async (name) => {
    const { ann: host, link } = await hostAsAnn(await startLocalServer(), {}, { name });
    const [device, own] = [newDevice(), name ?? "Player"];
    const guest = await openLink(device, link, { name });
    await resign(host, guest);
    expect(guest.frame.players[1].name).toBe(`${own} 2`);
    const rematch = await Promise.all([host.rematch(), guest.rematch()]);
    await resign(...rematch).finally(() => Promise.all(rematch.map((table) => table.close())));
    expect([await listPlayers(device), await namesOn(device)]).toEqual([[own], Array(2).fill([null, own])]);
  });

  it("stays with a player who is renamed during the match", async () => {
    const { ann, bob, bobDevice } = await duel();
    await playRps(bobDevice, "Bob", ["rock"]);
    unwrap(await renamePlayer(bobDevice, bobDevice.ratings(), "Bob", "Rob", () => false));
    await resign(ann, bob);
    expect(await listPlayers(bobDevice)).toEqual(["Rob"]);
  });
});
