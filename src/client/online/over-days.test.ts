/** A match that outlasts its tables: through outages, restarts, and days in which nobody looks. */
import { afterEach, describe, expect, it, vi } from "vitest";
import { startLocalServer } from "../../../test/support/local-server.ts";
import { duel, hostAsAnn, loseReplies, openLink, shows } from "../../../test/support/online.ts";
import { unwrap } from "../../core/result.ts";
import { DAY_MS, HOUR_MS } from "../../core/time.ts";
import { games } from "../../games/index.ts";
import { describeSummary } from "../wording/match.ts";
import { describeClock, describeOnline } from "../wording/online.ts";
import { describeSeatTurn } from "../wording/seats.ts";
import { deleteListed } from "./delete.ts";
import { findInvitation } from "./invitation.ts";
import { isMyTurnAt, keptSeats, readMovesSeen } from "./kept-seats.ts";
import { checkHasRecord, listWholeHistory } from "./listing.ts";
import { syncOnlineMatches, watchOnlineMatches } from "./sync.ts";

const THREE_THROWS = { settings: { throws: 3 } };

afterEach(() => void vi.useRealTimers());

function passDays(days) {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now: Date.now() + days * DAY_MS });
}

const restart = ({ port, file }) => startLocalServer({ port, database: { file } });

async function stop(server, table) {
  await server.close();
  await shows(table, { online: { connection: "reconnecting" } });
}

async function resultsOn(device) {
  await syncOnlineMatches(device);
  return (await listWholeHistory(device)).map((listed) => describeSummary(games, listed).result);
}

describe("the history", () => {
  it("says whose turn it is, both from a table and from the server", async () => {
    const { ann, bob, annDevice, bobDevice } = await duel(THREE_THROWS);
    await ann.move("paper");
    await ann.close();
    expect((await keptSeats(annDevice)).map(isMyTurnAt)).toEqual([false]);
    expect([await resultsOn(annDevice), await resultsOn(bobDevice)]).toEqual([
      ["Waiting for Bob"],
      ["Your turn"],
    ]);
    await bob.move("rock");
    await shows(bob, { step: 1 });
    expect(await resultsOn(annDevice)).toEqual(["Your turn"]);
  });

  it("follows the server away and back", async () => {
    const { server, ann, annDevice } = await duel();
    await ann.close();
    await server.close();
    const watching = new AbortController();
    const watched = watchOnlineMatches(annDevice, watching.signal);
    await expect.poll(() => keptSeats(annDevice)).toMatchObject([{ isServerAway: true }]);
    await restart(server);
    await expect.poll(async () => (await keptSeats(annDevice))[0].isServerAway).toBeUndefined();
    watching.abort();
    await watched;
  });

  it("dates a match by its end, not by the day on which its record came", async () => {
    const { ann, bob, annDevice } = await duel();
    await ann.close();
    await bob.resign();
    await shows(bob, { outcome: { reason: "resign" } });
    const endedAt = Date.now();
    passDays(5);
    await syncOnlineMatches(annDevice);
    const [{ startedAt, updatedAt }] = await annDevice.store.list();
    expect(Math.abs(updatedAt - endedAt)).toBeLessThan(HOUR_MS);
    expect(startedAt).toBeLessThanOrEqual(updatedAt);
  });

  it("shows a loss on time as one", async () => {
    const { ann, bob, annDevice, bobDevice } = await duel({ clockMs: 1_000 });
    await Promise.all([bob.move("rock"), ann.close()]);
    await shows(bob, { outcome: { reason: "time" } });
    expect([await resultsOn(annDevice), await resultsOn(bobDevice)]).toEqual([
      ["You lost on time"],
      ["Bob won on time"],
    ]);
  });

  it("keeps what was public of a match that the server drops after 90 days, but no result", async () => {
    const { ann, bob, annDevice } = await duel(THREE_THROWS);
    await Promise.all([ann.move("paper"), bob.move("rock")]);
    for (const table of [ann, bob]) await shows(table, { step: 1 });
    await bob.move("scissors");
    await Promise.all([ann.close(), bob.close()]);
    passDays(89.9);
    expect(await resultsOn(annDevice)).toEqual(["Your turn"]);
    passDays(2);
    expect(await resultsOn(annDevice)).toEqual(["Expired"]);
    expect([await keptSeats(annDevice), await annDevice.store.list()]).toEqual([[], []]);
    const [listed] = await listWholeHistory(annDevice);
    const seen = (await readMovesSeen(annDevice, listed.online)).join();
    expect([/rock/.test(seen), /scissors/.test(seen)]).toEqual([true, false]);
    expect((await checkHasRecord(annDevice, listed.id)).message).toMatch("expired");
    await deleteListed(annDevice, listed);
    expect([await resultsOn(annDevice), await readMovesSeen(annDevice, listed.online)]).toEqual([[], []]);
  });
});

describe("a server on the wrong database", () => {
  it("costs no match, unsent move or waiting link, once it has the right one again", async () => {
    const { server, ann, annDevice } = await duel(THREE_THROWS);
    const host = await hostAsAnn(server);
    await host.ann.close();
    const results = async () => [...(await resultsOn(annDevice)), ...(await resultsOn(host.device))];
    await stop(server, ann);
    await ann.move("paper");
    await ann.close();
    const wrong = await startLocalServer({ port: server.port });
    await expect.poll(results).toEqual(["Not found on its server"]);
    expect(await keptSeats(host.device)).toEqual([]);
    await wrong.close();
    await restart(server);
    await expect.poll(results).toEqual(["Waiting for Bob", "Waiting for a friend"]);
  });
});

describe("what is decided during an outage", () => {
  /** Ann acts while the server is away, and leaves before it is back. */
  async function leaveUnsent(act) {
    const match = await duel(THREE_THROWS);
    await stop(match.server, match.ann);
    unwrap(await act(match.ann));
    await match.ann.close();
    return match;
  }

  it("is sent when the link is opened again", async () => {
    const { server, link, annDevice } = await leaveUnsent((ann) => ann.move("paper"));
    expect((await keptSeats(annDevice)).map((seat) => describeSeatTurn(seat))).toEqual(["Move not sent yet"]);
    expect((await findInvitation(annDevice, link)).message).toMatch("Your move is kept");
    await restart(server);
    await shows(await openLink(annDevice, link), { isMyTurn: false, online: { waitingMove: "paper" } });
  });

  it("is sent without opening the match, if it is a resignation too", async () => {
    const { server, annDevice } = await leaveUnsent(async (ann) => {
      const resigned = await ann.resign();
      expect(describeOnline(ann.frame)).toMatch("Your resignation is kept");
      return resigned;
    });
    await restart(server);
    expect(await resultsOn(annDevice)).toEqual(["Bob won"]);
  });

  it("gives way, and says so, to a move that the seat made in another place", async () => {
    const { server, link, ann, annDevice } = await duel(THREE_THROWS);
    const other = await openLink(annDevice, link);
    await stop(server, ann);
    await Promise.all([ann.move("paper"), other.move("rock")]);
    await restart(server);
    const troubles = () => [ann, other].map(({ frame }) => frame.online.error ?? "").join("");
    await expect.poll(troubles).toMatch(/^Your move here was not played: .* another device of yours.$/);
  });

  it("is played once, though its reply is lost and the match moves on", async () => {
    const { server, link, bob, annDevice } = await leaveUnsent((ann) => ann.move("paper"));
    await restart(server);
    loseReplies("/moves", 1);
    await syncOnlineMatches(annDevice);
    await bob.move("rock");
    await shows(bob, { step: 1 });
    await shows(await openLink(annDevice, link), { step: 1, isMyTurn: true });
  });
});

describe("a clock of days", () => {
  it("stands still while the server is away", async () => {
    const { server, ann } = await duel({ clockMs: 60_000 });
    await shows(ann, { online: { deadline: expect.any(Number) } });
    expect(describeClock(ann.frame, Date.now() + HOUR_MS)).toBe("0:01");
    await stop(server, ann);
    expect(describeClock(ann.frame, Date.now() + HOUR_MS)).toBe(describeClock(ann.frame, Date.now()));
    await restart(server);
    await shows(ann, { online: { deadline: expect.any(Number), waitingClockMs: undefined } });
  });

  it("allows four weeks for a fleet, which outlast a restart and overflow no timer", async () => {
    const warned = vi.spyOn(process, "emitWarning");
    const { server, ann, annDevice } = await duel({ game: "battleship", clockMs: 7 * DAY_MS });
    await shows(ann, { online: { deadline: expect.any(Number) } });
    await ann.close();
    await server.close();
    await restart(server);
    await syncOnlineMatches(annDevice);
    const [{ deadline }] = await keptSeats(annDevice);
    expect(Math.round((deadline - Date.now()) / DAY_MS)).toBe(28);
    expect(warned.mock.calls.join()).not.toMatch("32-bit");
  });
});
