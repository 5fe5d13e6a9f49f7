/** The server has given a player a place, and its reply never reaches them. The place stays theirs. */

import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { findInvitation } from "../src/client/online/invitation.ts";
import { joinMatch } from "../src/client/online/join.ts";
import { keptSeats } from "../src/client/online/kept-seats.ts";
import { syncOnlineMatches } from "../src/client/online/sync.ts";
import { openLobby } from "../src/client/tournament/open-lobby.ts";
import { unwrap } from "../src/core/result.ts";
import { games } from "../src/games/index.ts";
import { openLocalStore } from "../src/store/local-store.ts";
import { PATIENCE, scratchFolder } from "./support/command.ts";
import { startLocalServer } from "./support/local-server.ts";
import { join, openMatch, takeSeat } from "./support/sockets.ts";
import { openTournament } from "./support/tournaments.ts";

const BOB = { name: "Bob", WebSocket };

function newDevice(saves = true) {
  return { games, store: openLocalStore(scratchFolder()), saves, warn: (message) => expect.fail(message) };
}

/** Requests to a path with this ending reach the server, and their replies are lost. Returns what mends it. */
function loseReplies(ending) {
  const { fetch } = globalThis;
  vi.stubGlobal("fetch", async (url, options) => {
    const response = await fetch(url, options);
    if (url.endsWith(ending)) throw new Error("The reply was lost.");
    return response;
  });
  const mend = () => void vi.unstubAllGlobals();
  onTestFinished(mend);
  return mend;
}

describe("a seat at a match", () => {
  async function seatWithoutReply() {
    const [server, device] = [await startLocalServer(), newDevice()];
    const id = await openMatch(server, { game: "rps" });
    const ann = await join(server, id, await takeSeat(server, id, "Ann"));
    const [link, mend] = [`${server.url}/m/${id}`, loseReplies("/seats")];
    const invitation = unwrap(await findInvitation(device, link));
    expect(await joinMatch(device, invitation, BOB)).toMatchObject({ code: "unreachable" });
    return { device, id, link, ann, mend };
  }

  it("is not taken for somebody else's while the replies go on being lost", async () => {
    const { device, link, mend } = await seatWithoutReply();
    expect(await findInvitation(device, link)).toMatchObject({ code: "unreachable" });
    mend();
    const table = unwrap(await joinMatch(device, unwrap(await findInvitation(device, link)), BOB));
    onTestFinished(() => table.close());
    expect(table.frame.seat).toBe(1);
  });

  it("stays listed meanwhile, and its match reaches the history", async () => {
    const { device, id, ann, mend } = await seatWithoutReply();
    await syncOnlineMatches(device);
    expect(await keptSeats(device)).toMatchObject([{ id }]);
    ann.send({ type: "resign" });
    await ann.next("end");
    mend();
    await syncOnlineMatches(device);
    expect(await device.store.list()).toMatchObject([{ id: id.slice(0, 8), outcome: { ranks: [1, 0] } }]);
  });
});

describe("a place in a tournament", () => {
  async function roundRobin(device) {
    const server = await startLocalServer();
    const tournament = await openTournament(server, { game: "rps", format: "round-robin" });
    await tournament.enter("Ann");
    const open = async () => {
      const lobby = unwrap(await openLobby(device, { server: server.url, id: tournament.id }, { WebSocket }));
      onTestFinished(() => lobby.close());
      return lobby;
    };
    return { tournament, open };
  }

  async function enterWithoutReply(lobby, name) {
    const mend = loseReplies("/players");
    expect(await lobby.enter(name)).toMatchObject({ code: "unreachable" });
    return mend;
  }

  const nameAt = (lobby) => expect.poll(() => lobby.state.entrant?.name, PATIENCE);

  it.each([true, false])("is found with no second press, where saving is %s", async (saves) => {
    const { tournament, open } = await roundRobin(newDevice(saves));
    const lobby = await open();
    const mend = await enterWithoutReply(lobby, "Bob");
    await tournament.organise("start");
    mend();
    await nameAt(lobby).toBe("Bob");
    expect(await tournament.info()).toMatchObject({ playerCount: 2 });
  });

  it("is not called too late while the answer is awaited", async () => {
    const { tournament, open } = await roundRobin(newDevice());
    const lobby = await open();
    await enterWithoutReply(lobby, "Bob");
    await tournament.organise("start");
    await lobby.until(({ info }) => info.status === "playing");
    expect(lobby.isLate).toBe(false);
  });

  it.each([
    { first: "Bob", entered: "Bob" },
    { first: "Ann", entered: "Bobby" },
  ])("is the only one when Bobby is tried after $first", async ({ first, entered }) => {
    const { tournament, open } = await roundRobin(newDevice());
    const lobby = await open();
    (await enterWithoutReply(lobby, first))();
    expect(await lobby.enter("Bobby")).toMatchObject({ ok: true });
    await nameAt(lobby).toBe(entered);
    expect(await tournament.info()).toMatchObject({ playerCount: 2 });
  });

  it("is found on coming back after the start", async () => {
    const { tournament, open } = await roundRobin(newDevice());
    const first = await open();
    await enterWithoutReply(first, "Bob");
    await first.close();
    await tournament.organise("start");
    const second = await open();
    expect(second.isLate).toBe(false);
    await nameAt(second).toBe("Bob");
  });

  it("is still open to enter if the name was somebody else's", async () => {
    const { open } = await roundRobin(newDevice());
    const first = await open();
    const mend = await enterWithoutReply(first, "Ann");
    await first.close();
    mend();
    const second = await open();
    expect(second.canEnter).toBe(true);
    expect(await second.enter("Bob")).toMatchObject({ ok: true });
    await nameAt(second).toBe("Bob");
  });
});
