import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { collectBackup, restoreBackup } from "../src/client/backup/transfer.ts";
import { tokenOf } from "../src/client/link/cipher.ts";
import { joinLink, openLink, replaceLink, wouldLeaveLink } from "../src/client/link/linking.ts";
import { EMPTY_PARCEL, formatParcel } from "../src/client/link/parcel.ts";
import { syncLink } from "../src/client/link/sync.ts";
import { openTable, resumeTable } from "../src/client/local/open-table.ts";
import { findInvitation } from "../src/client/online/invitation.ts";
import { keepSeat, keptSeats } from "../src/client/online/kept-seats.ts";
import { takeSeat } from "../src/client/online/seats.ts";
import { listPlayers, renamePlayer } from "../src/client/players/players.ts";
import { makeSetup } from "../src/client/setup/setup.ts";
import { describeSync } from "../src/client/wording/link.ts";
import { range } from "../src/core/lists.ts";
import { secureHex, sha256Hex } from "../src/core/random.ts";
import { unwrap } from "../src/core/result.ts";
import { completeGame } from "../src/games/generic/complete.ts";
import { games } from "../src/games/index.ts";
import { newDeviceLink, parseDeviceLink } from "../src/protocol/device-link.ts";
import { MIB } from "../src/server/limits.ts";
import nim from "./fixtures/games/nim.js";
import { lines, User } from "./support/command.ts";
import { backupOf, playRps, ratingsOn, recordsOn, testDevice, throwAll } from "./support/device.ts";
import { linkedDevices, sync } from "./support/links.ts";
import { startLocalServer } from "./support/local-server.ts";
import { PASSWORD, passwordFile } from "./support/password.ts";

const start = async (options = {}) => {
  const server = await startLocalServer(options);
  return { server, ...(await linkedDevices(server)) };
};
const syncAll = async (...devices) => {
  for (const device of devices) await sync(device);
};

describe("linked devices", () => {
  it("pass on the matches of a game that they have not loaded", async () => {
    const { a, b } = await start();
    const game = unwrap(completeGame(nim));
    const table = await openTable({ ...a, games: [game] }, unwrap(makeSetup(game, { people: 2 })));
    await table.move("2");
    await table.close();
    expect([await sync(a), await sync(b)]).toMatchObject([{ sent: 1 }, { received: 1 }]);
    const resumed = unwrap(await resumeTable({ ...b, games: [game] }, table.savedAs));
    expect(resumed.frame.view).toEqual(table.frame.view);
  });

  it("finish a match that another began, and send only what is new", async () => {
    const { a, b, remote } = await start();
    await playRps(a, "Ann", ["rock"]);
    const { savedAs } = await playRps(a, "Ann", ["rock"], { throws: 3 });
    expect([await sync(a), await sync(b)]).toMatchObject([{ sent: 2 }, { received: 2, sent: 0 }]);
    await throwAll(unwrap(await resumeTable(b, savedAs)), ["rock", "scissors"]);
    expect([await sync(b), await sync(a)]).toMatchObject([{ sent: 1 }, { received: 1, sent: 0 }]);
    expect(await recordsOn(a)).toEqual(await recordsOn(b));
    expect([await ratingsOn(a), await ratingsOn(b)]).toEqual([{ Ann: 350 }, { Ann: 350 }]);
    const texts = await Promise.all(unwrap(await remote.list()).map((parcel) => remote.read(parcel)));
    expect(
      texts
        .map(unwrap)
        .join("")
        .match(/"type":"match"/g),
    ).toHaveLength(3);
  });

  it("keep the latest change of a setting, even if it is sent last but made first", async () => {
    const { a, b, link } = await start();
    await syncAll(a, b);
    await a.store.write("choices:rps", { level: "medium" });
    await a.store.write("link", { ...link, server: `${link.server}/away` });
    expect((await syncLink(a)).ok).toBe(false);
    await a.store.write("link", link);
    await b.store.write("choices:rps", { level: "hard" });
    await syncAll(b, a, b);
    for (const { store } of [a, b]) expect(await store.read("choices:rps")).toEqual({ level: "hard" });
  });

  it("keep the latest edit of a rating, even downwards, and add the matches that were played meanwhile", async () => {
    const { a, b, c } = await start();
    const edit = (device, text) => writeFileSync(device.ratings().file, text);
    async function expectAll(ratings) {
      await syncAll(a, b, a);
      for (const device of [a, b]) expect(await ratingsOn(device)).toEqual(ratings);
    }
    await playRps(a, "Ann", ["rock"]);
    await expectAll({ Ann: 100 });
    edit(a, "Ann 5000\n");
    await expectAll({ Ann: 5000 });
    edit(a, "Ann 0\n");
    await playRps(b, "Ann", ["rock"]);
    await expectAll({ Ann: 100 });
    const backup = await backupOf(a);
    edit(a, "Ann 900\n");
    await playRps(b, "Bob", ["paper"]);
    edit(b, "Ann 30\n");
    await sync(b);
    await expectAll({ Ann: 30 });
    // A device that joins now reads every earlier state too.
    await sync(c);
    expect(await ratingsOn(c)).toEqual({ Ann: 30 });
    await restoreBackup(b, b.ratings(), backup);
    await expectAll({ Ann: 100 });
    expect(await restoreBackup(a, a.ratings(), backup)).toContain("nothing was changed");
  });

  it("keep a rating whose file is lost on one of them, even if its player plays on", async () => {
    const { a, b } = await start();
    await playRps(a, "Ann", ["rock", "rock"]);
    await syncAll(a, b);
    rmSync(a.ratings().file);
    await playRps(a, "Ann", ["rock"]);
    await syncAll(a, b);
    expect([await ratingsOn(a), await ratingsOn(b)]).toEqual([{ Ann: 300 }, { Ann: 300 }]);
  });

  it("each keep the owner who first gave a name there", async () => {
    const { a, b } = await start();
    await syncAll(a, b, a);
    await playRps(a, "Ann", ["rock"]);
    await playRps(b, "Bob", ["scissors"]);
    await syncAll(b, a, b, a);
    expect([await listPlayers(a), await listPlayers(b)]).toEqual([
      ["Ann", "Bob"],
      ["Bob", "Ann"],
    ]);
    for (const device of [a, b]) expect(await ratingsOn(device)).toEqual({ Ann: 100, Bob: 50 });
  });

  it("say that their owners differ, until the two are joined", async () => {
    const { a, b } = await start();
    await playRps(a, "Ann", ["rock"]);
    await playRps(b, "Annie", ["scissors"]);
    await sync(a);
    expect(describeSync(await sync(b))).toMatch(/owner is Annie, and another's is Ann\. If both are you/);
    unwrap(await renamePlayer(b, b.ratings(), "Annie", "Ann", () => true));
    await sync(b);
    expect((await sync(a)).owners).toBeUndefined();
    for (const device of [a, b])
      expect([await listPlayers(device), await ratingsOn(device)]).toEqual([["Ann"], { Ann: 150 }]);
  });

  it("share a seat, whose token is in no backup, and the server's files hold nothing readable", async () => {
    const { a, b, server, link } = await start();
    const headers = { "content-type": "application/json" };
    const opened = await fetch(`${server.url}/api/matches`, {
      method: "POST",
      headers,
      body: '{"game":"rps"}',
    });
    const { url, id } = await opened.json();
    const invitation = unwrap(await findInvitation(a, url));
    const { token } = unwrap(await takeSeat(a, invitation.address, { name: "Ann" }));
    await keepSeat(a, invitation, 0);
    const { savedAs } = await playRps(a, "Zebedee", ["scissors"]);
    await syncAll(a, b);
    expect(await keptSeats(b)).toMatchObject([{ id, server: server.url, seat: 0 }]);
    expect(unwrap(await findInvitation(b, url)).seatTokens).toMatchObject([{ seat: 0, token }]);
    expect((await backupOf(b)).settings).toEqual([]);

    const folder = dirname(server.file);
    const stored = readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), "latin1"))
      .join();
    expect(stored).toMatch(/\d{13}_[0-9a-f]{12}-0-1/);
    for (const secret of ["Zebedee", savedAs, token, link.key, tokenOf(link.key), "\x1f\x8b\x08\0\0\0\0\0"])
      expect(stored.includes(secret), secret).toBe(false);
  });

  it("take no command, path or other setting from a parcel, and pass over what is unsound", async () => {
    const { a, b, remote } = await start();
    const [good, bad] = [await playRps(a, "Ann", ["rock"], {}), await playRps(a, "Ann", ["paper"])];
    const preferences = [
      { key: "choices:rps", value: { level: "hard", opponent: "evil", ratingFile: "evil" }, changedAt: 1 },
      { key: "link", value: { server: "evil" }, changedAt: 1 },
    ];
    const parcel = { ...EMPTY_PARCEL, ...(await collectBackup(a, a.ratings())), preferences };
    const [first, ...rest] = formatParcel(games, parcel).split(/(?<=\n)/);
    const body = rest
      .slice(0, -1)
      .join("")
      .replaceAll('"notes":{', '"notes":{"opponent":"evil","ratingFile":"evil",')
      .replace('\\"move\\":\\"paper', '\\"move\\":\\"lizard');
    await remote.add(`${first}${body}{"type":"end","sha256":"${sha256Hex(body)}"}\n`);
    await remote.add("not a parcel");
    expect(await sync(b)).toMatchObject({ received: 1, warning: expect.stringContaining("left out") });
    expect(await b.store.load(bad.savedAs)).toBeUndefined();
    const kept = [
      await b.store.load(good.savedAs),
      await b.store.read("choices:rps"),
      await b.store.read("link"),
    ];
    expect(kept).toMatchObject([{ seq: 1 }, { level: "hard" }, {}]);
    expect(JSON.stringify(kept)).not.toContain("evil");
  });

  it("keep few parcels on the server, however often they sync", async () => {
    const { a, b, c, remote } = await start();
    const endless = await playRps(a, "Ann", [], {});
    for (const _ of range(5)) await syncAll(await throwAll(endless, ["rock"]).then(() => a));
    expect(unwrap(await remote.list())).toHaveLength(1);
    for (const device of range(30).map((index) => [a, b][index % 2])) {
      await playRps(device, "Ann", ["rock"]);
      await sync(device);
    }
    expect(unwrap(await remote.list()).length).toBeLessThan(18);
    await sync(c);
    expect([Object.keys(await recordsOn(c)).length, await ratingsOn(c)]).toEqual([31, { Ann: 3500 }]);
  });

  it("send a parcel that is larger than a request, and say when the link is full", async () => {
    const { a, b, remote } = await start({ limits: { linkBytes: MIB } });
    const noise = (count: number) => range(count).map(() => secureHex(1000));
    await a.store.write("lists:rps:options", noise(300));
    await syncAll(a, b);
    expect(await b.store.read("lists:rps:options")).toEqual(await a.store.read("lists:rps:options"));
    await a.store.write("lists:rps:options", noise(900));
    expect((await syncLink(a)).message).toMatch(/limit of 1 MiB\. New matches stay on this device/);
    expect(unwrap(await remote.list()).filter(({ isWhole }) => !isWhole)).toEqual([]);
  });

  it("mend a merge that was cut short before the ratings", async () => {
    const { a, b } = await start();
    await playRps(a, "Ann", ["rock"]);
    await syncAll(a, b);
    await playRps(a, "Ann", ["rock"]);
    await sync(a);
    vi.spyOn(b.ratings(), "add").mockRejectedValueOnce(new Error("The power is cut."));
    expect((await syncLink(b)).ok).toBe(false);
    await sync(b);
    expect(await ratingsOn(b)).toEqual({ Ann: 200 });
  });

  it("keep two old matches that have one record, though they arrive apart", async () => {
    const { a, b } = await start();
    const source = testDevice();
    const saved = await source.store.load((await playRps(source, "Ann", ["rock"])).savedAs);
    for (const id of ["first", "second"]) {
      await a.store.save({ ...saved, summary: { ...saved.summary, id }, seq: 0 });
      await syncAll(a, b);
    }
    expect(Object.keys(await recordsOn(b)).sort()).toEqual(["first", "second"]);
  });

  it("fill a server that has lost the link, at its old address or a new one", async () => {
    const { a, b, c, link, server } = await start();
    await playRps(a, "Ann", ["rock"]);
    await sync(a);
    await server.close();
    await startLocalServer({ port: server.port });
    // The first request may use a connection to the old server.
    await expect.poll(() => syncLink(a)).toMatchObject({ value: { sent: 1 } });
    expect(await sync(b)).toMatchObject({ received: 1 });
    const moved = await startLocalServer();
    expect(unwrap(await openLink(b, moved.url)).key).toBe(link.key);
    await sync(b);
    unwrap(await joinLink(c, { server: moved.url, key: link.key }));
    expect(await sync(c)).toMatchObject({ received: 1 });
  });

  it("advise syncing by hand for a lost link's password, unless that is what failed", async () => {
    const { a, link } = await start();
    await a.store.write("link", { ...link, server: (await startLocalServer({ password: PASSWORD })).url });
    expect((await syncLink(a)).message).toMatch(/open it again. Sync by hand to give it.$/);
    expect((await syncLink({ ...a, askPassword: async () => undefined })).message).toMatch(/open it again.$/);
  });

  it("stop a replaced link, and lose nothing that it held", async () => {
    const { a, b, c, link, server } = await start();
    await playRps(b, "Ann", ["rock"]);
    await sync(b);
    const replaced = unwrap(await replaceLink(a, link));
    await sync(a);
    expect(await syncLink(b)).toMatchObject({ code: "revoked" });
    expect([await wouldLeaveLink(a, link), await wouldLeaveLink(b, replaced)]).toEqual([true, false]);
    expect(await joinLink(c, link)).toMatchObject({ code: "revoked" });
    expect(await joinLink(c, newDeviceLink(server.url))).toMatchObject({ code: "unknown" });
    unwrap(await joinLink(c, { server: server.url, key: replaced.key }));
    expect(await sync(c)).toMatchObject({ received: 1 });
  });
});

describe("the commands", () => {
  const play = (user: User) => user.run(["rps", "--name", "Ann", "--throws", "1"], lines("", "rock"));

  it("need a password to make a link and none to join it, and then sync by themselves", async () => {
    const server = await startLocalServer({ password: PASSWORD });
    const [laptop, other] = [new User(), new User()];
    await play(laptop);
    const make = ["link", "--server", server.url];
    expect(await laptop.run(make)).toMatchObject({ status: 1, stdout: "" });
    const { stdout: link } = await laptop.run([...make, "--password-file", passwordFile()]);
    expect(unwrap(parseDeviceLink(link)).server).toBe(server.url);
    expect(await other.run(["link", link.slice(0, -2)])).toMatchObject({ status: 2 });
    expect((await other.run(["join", link])).stderr).toContain("give it to `rushambo link`");
    const unread = await other.run([...make, "--password-file", "nope"]);
    expect(unread.stderr).toContain("Cannot read nope: ");
    await other.run([...make, "--password-file", passwordFile()]);
    expect(await other.run(["link", link])).toMatchObject({
      stdout: expect.stringMatching(/linked.*fetched 1 match and sent 0/),
      stderr: expect.stringContaining("It will leave that one"),
    });

    await play(other);
    // Points that arrive go to the link's rating file, wherever the command is run.
    writeFileSync(join(laptop.folder, "rating.txt"), "Bob 5\n");
    // A command gives its sync only a moment, so on a busy machine it may take the next one.
    const histories = () => Promise.all([laptop, other].map((user) => user.json(["history"])));
    await expect.poll(histories).toMatchObject([
      [{}, {}],
      [{}, {}],
    ]);
    const [latest, earlier] = await laptop.json(["history"]);
    expect(readFileSync(join(laptop.folder, "rating.txt"), "utf8")).toBe("Bob 5\n");
    await laptop.run(["delete", earlier.id]);
    await expect.poll(histories).toEqual([[latest], [latest]]);

    await laptop.run(["link", "--replace"]);
    await expect.poll(async () => (await other.run(["history"])).stderr).toMatch(/not in sync.*replaced/);
    expect(await other.run(["link"])).toMatchObject({ status: 1, stdout: "" });
    await other.run(["link", "--unlink"]);
    expect(await other.json(["history"])).toEqual([latest]);
    expect(await other.run(["sync"])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/not linked/),
    });
  });

  it("keep to the rating.txt of a data folder that has moved, in a link and in an unfinished match", async () => {
    const [server, user] = [await startLocalServer(), new User()];
    await user.run(["link", "--server", server.url]);
    await user.run(["rps", "--name", "Ann", "--throws", "60"], lines("", "rock"));
    const moved = `${user.home} moved`;
    renameSync(user.home, moved);
    user.env.RUSHAMBO_HOME = moved;
    const { stdout } = await user.run(["resume"], lines(Array(40).fill("rock"), "!rating"));
    await user.run(["sync"]);
    const [, rating] = /Your rating: (\d+)/.exec(stdout);
    expect([readFileSync(join(moved, "rating.txt"), "utf8"), existsSync(user.home)]).toEqual([
      `Ann ${rating}\n`,
      false,
    ]);
  });

  it("play and report while the server is away or silent", async () => {
    const server = await startLocalServer();
    const user = new User();
    await user.run(["link", "--server", server.url]);
    await server.close();
    expect(await user.run(["sync"])).toMatchObject({ status: 1, stderr: expect.stringMatching(/No server/) });
    const silent = createServer((socket) => socket.on("error", () => {})).listen(server.port, "127.0.0.1");
    onTestFinished(() => void silent.close());
    expect(await play(user)).toMatchObject({ status: 0, stderr: "" });
    expect(await user.json(["history"])).toHaveLength(1);
  });
});
