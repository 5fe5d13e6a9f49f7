import { describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { startLocalServer } from "../../../test/support/local-server.ts";
import { closedLater, loseReplies, newDevice } from "../../../test/support/online.ts";
import { openTournament } from "../../../test/support/tournaments.ts";
import { keptTournaments } from "./kept-tournaments.ts";
import { openLobby } from "./open-lobby.ts";

async function roundRobin(device) {
  const server = await startLocalServer();
  const tournament = await openTournament(server, { game: "rps", format: "round-robin" });
  const ann = await tournament.enter("Ann");
  const address = { server: server.url, id: tournament.id };
  const open = async ({ person, token, ...options } = {}) =>
    closedLater(await openLobby(device, { ...address, token }, { WebSocket, ...options }, person));
  return { tournament, address, ann, open };
}

const nameAt = (lobby) => expect.poll(() => lobby.state.entrant?.name);

describe("an entry whose reply is lost", () => {
  async function enterWithoutReply(lobby, name) {
    const mend = loseReplies("/players");
    expect(await lobby.enter(name)).toMatchObject({ code: "unreachable" });
    return mend;
  }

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

  it("is found by the tab that sent it", async () => {
    const { open } = await roundRobin(newDevice());
    const tabs = { Bob: await open(), Cy: await open(), Ann: await open() };
    for (const [name, tab] of Object.entries(tabs)) {
      await enterWithoutReply(tab, name);
      await tab.close();
    }
    for (const name of ["Bob", "Cy"]) await nameAt(await open({ person: { name } })).toBe(name);
    expect((await open({ person: { name: "Ann" } })).canEnter).toBe(true);
  });

  it("is waited for by a caller that asks to, which hears of the outage once", async () => {
    const [lobby, told] = [await (await roundRobin(newDevice())).open(), []];
    loseReplies("/players", 2);
    expect(await lobby.enterAndWait("Bob", (message) => told.push(message))).toMatchObject({ ok: true });
    expect(told).toEqual([expect.stringMatching(/^No server answers .* Trying again\.$/)]);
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

it("stores the tokens of private links, uses none to watch, and refuses a wrong one", async () => {
  const device = newDevice();
  const { tournament, ann, open } = await roundRobin(device);
  for (const { token } of [tournament, ann]) await open({ token });
  const lobby = await open();
  await nameAt(lobby).toBe("Ann");
  expect(lobby.organiser.token).toBe(tournament.token);
  await expect.poll(() => keptTournaments(device)).toMatchObject([{ id: tournament.id }]);
  expect(await open({ watch: true })).toMatchObject({ organiser: undefined, canEnter: true });
  await expect(open({ token: "0".repeat(64) })).rejects.toMatchObject({ code: "token" });
});

describe("what release 1.1 stored", () => {
  it.each([
    { key: "person" },
    { key: "unanswered" },
    { key: "person ann", options: { person: { name: "Ann" } } },
    { key: "bot ann", options: { bot: true }, enters: true },
  ])("under $key leads back to its player", async ({ key, options, enters }) => {
    const device = newDevice();
    const { tournament, ann, open } = await roundRobin(device);
    await device.store.write(`unanswered:${tournament.url}`, null);
    await device.store.write(`${key}:${tournament.url}`, ann.token);
    const lobby = await open(options);
    if (enters) await lobby.enter("Ann");
    await nameAt(lobby).toBe("Ann");
    await (await open({ person: null })).enter("Bob");
    await nameAt(await open()).toBe("Bob");
  });

  it("for an organiser still runs the tournament, and keeps its date in the list", async () => {
    const device = newDevice();
    const { tournament, address, open } = await roundRobin(device);
    const kept = { ...address, title: (await tournament.info()).title, game: "rps", keptAt: 1 };
    await device.store.write(`organiser:${tournament.url}`, tournament.token);
    await device.store.write("kept tournaments", [{ ...kept, hasEnded: false }]);
    await (await open()).organiser.end();
    await expect.poll(() => keptTournaments(device)).toEqual([{ ...kept, hasEnded: true }]);
  });
});
