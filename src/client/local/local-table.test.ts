import { describe, expect, it, vi } from "vitest";
import { scratchFolder } from "../../../test/support/command.ts";
import { reasonOf } from "../../../test/support/match.ts";
import { builtInAgent, Forfeit } from "../../core/agent.ts";
import { unwrap } from "../../core/result.ts";
import { sealOf } from "../../core/seal.ts";
import { battleship } from "../../games/battleship/index.ts";
import { goldenRush } from "../../games/golden-rush/index.ts";
import { games } from "../../games/index.ts";
import { rps } from "../../games/rps/index.ts";
import { openLocalStore } from "../../store/local-store.ts";
import { makeSetup } from "../setup/setup.ts";
import { forget } from "./memory.ts";
import { openTable, resumeTable } from "./open-table.ts";

/** A device whose computer always plays scissors, and keeps every message that it is sent. */
function testDevice() {
  const scores = new Map<string, bigint>();
  const heard = [];
  const book = {
    read: async (name) => scores.get(name) ?? 0n,
    add: async (name, points) => void scores.set(name, (scores.get(name) ?? 0n) + BigInt(points)),
    flush: vi.fn(),
    addPeople() {},
  };
  const agent = () => ({
    start: (message) => heard.push(message),
    turn: (message) => heard.push(message) && "scissors",
  });
  const device = {
    games,
    store: openLocalStore(scratchFolder()),
    saves: true,
    exclusively: (work) => work(),
    ratings: () => book,
    agent,
    warn: vi.fn(),
  };
  const open = (game, choices) => openTable(device, unwrap(makeSetup(game, choices)));
  return { device, scores, heard, open };
}

describe("seals", () => {
  it("are stored and shown before the throw, and opened after it, even across a restart", async () => {
    const { device, open } = testDevice();
    const first = await open(rps, {});
    const [closed] = first.frame.seals.closed;
    expect(JSON.stringify(first.frame.seals)).not.toContain("scissors");
    const resumed = unwrap(await resumeTable(device, first.savedAs));
    await resumed.move("rock");
    const [opened] = resumed.frame.seals.opened;
    expect([opened.move, sealOf(opened)]).toEqual(["scissors", closed.sha256]);
  });

  it("on a fleet stay closed until the end", async () => {
    const { device, open } = testDevice();
    device.agent = (game, { level }) => builtInAgent(game, level);
    const table = await open(battleship, { settings: { fleet: "2" } });
    await table.move("destroyer a1-a2");
    expect(table.frame.seals).toMatchObject({ closed: [{ step: 0, seat: 1 }], opened: [] });
    await table.resign();
    expect(table.frame.seals).toMatchObject({
      closed: [],
      opened: [{ move: expect.stringMatching(/^destroyer /) }],
    });
  });
});

it("shows people who share a screen only the public view until the next has taken their seat", async () => {
  const table = await testDevice().open(battleship, { names: ["Ann", "Bob"], settings: { fleet: "2" } });
  table.showView();
  await table.move("destroyer a1-a2");
  expect(table.frame).toMatchObject({ seat: null, handOver: 1, isMyTurn: false, view: { fleet: [] } });
  expect(reasonOf(await table.move("destroyer b1-b2"))).toMatch(/not your turn/);
  table.showView();
  expect(table.frame).toMatchObject({ seat: 1, isMyTurn: true });
});

it("keeps a running score and the rating over rematches", async () => {
  const first = await testDevice().open(rps, { settings: { throws: 1 } });
  await first.move("rock");
  const second = await first.rematch();
  await second.move("rock");
  expect(second.frame).toMatchObject({ series: [2, 0], ratings: [200n, undefined] });
});

it.each([true, false])(
  "keeps the points earned before a hint, and shows no more (autosave %s)",
  async (autosave) => {
    const { device, scores } = testDevice();
    const hinting = { ...rps, hint: () => ({ move: "rock", reason: "It wins." }) };
    const table = await openTable(device, unwrap(makeSetup(hinting, { names: ["Ann"] })), { autosave });
    await table.move("rock");
    expect(unwrap(await table.hint()).move).toBe("rock");
    await table.move("rock");
    await table.save();
    const resumed = unwrap(await resumeTable(device, table.savedAs));
    await resumed.move("rock");
    await resumed.close();
    expect([table.frame.ratings[0], resumed.frame.ratings[0], scores.get("Ann")]).toEqual([100n, 100n, 100n]);
    expect((await device.store.list())[0].practice).toBe(true);
    expect(unwrap(await resumed.finished()).entries).toContainEqual({ type: "hint", step: 1, seat: 0 });
  },
);

it("gives no hints between people", async () => {
  const table = await testDevice().open({ ...rps, hint: vi.fn() }, { people: 2 });
  table.showView();
  expect(reasonOf(await table.hint())).toMatch(/against the computer/);
});

it.each([
  ["illegal", () => "dynamite"],
  ["time", () => Promise.reject(new Forfeit("time", "Too slow."))],
])("ends the match when the computer forfeits by %s", async (reason, turn) => {
  const { device, open } = testDevice();
  device.agent = () => ({ start() {}, turn });
  expect((await open(rps, {})).frame.outcome).toEqual({ ranks: [0, 1], reason });
});

it("saves everything once a failing store is back, having warned once", async () => {
  const { device, open } = testDevice();
  const table = await open(rps, {});
  const save = vi.spyOn(device.store, "save").mockRejectedValue(new Error("The disk is full."));
  await table.move("rock");
  await table.move("rock");
  save.mockRestore();
  await table.save();
  expect(device.warn.mock.calls).toEqual([["The disk is full. Play goes on, unsaved."]]);
  expect(unwrap(await resumeTable(device, table.savedAs)).frame.view.throws).toBe(2);
});

it("hands the expert a named person's past, unless the game is seeded or fresh or they were forgotten", async () => {
  const { device, heard, open } = testDevice();
  const studying = { ...rps, study: (past) => past.map(({ events, seat }) => events[0].moves[seat]) };
  for (const [name, move] of [
    ["Ann", "paper"],
    ["Bob", "rock"],
    ["Player", "scissors"],
  ]) {
    await (await open(rps, { names: [name], settings: { throws: 1 } })).move(move);
  }
  const memoryWith = async (choices) => {
    await open(studying, { names: ["ANN"], level: "expert", ...choices });
    return heard.findLast(({ type }) => type === "start").memory;
  };
  // Ann is the device's owner, so the match without a name is hers too.
  for (const choices of [{}, { names: [] }])
    expect(await memoryWith(choices)).toEqual([["scissors", "paper"], null]);
  for (const choices of [{ seed: "1" }, { fresh: true }, { level: "hard" }])
    expect(await memoryWith(choices)).toBeUndefined();
  await forget(device, "ann");
  expect(await memoryWith({})).toEqual([null, null]);
});

it("drops a move that was made while a hint was on its way", async () => {
  const table = await testDevice().open(goldenRush, { seed: "hint" });
  const [{ step }, [move]] = [table.frame, goldenRush.rules.legal(table.frame)];
  const [hint, moved] = await Promise.all([table.hint(), table.move(move)]);
  expect([hint.ok, reasonOf(moved), table.frame.step]).toEqual([
    true,
    "That move came before the hint.",
    step,
  ]);
});

describe("a shared screen", () => {
  async function atSea(choices) {
    const { device, open } = testDevice();
    device.agent = (game, { level }) => builtInAgent(game, level);
    const table = await open(battleship, { people: 2, ...choices });
    for (const _ of [0, 1]) {
      table.showView();
      await table.move("carrier a1-e1, battleship a2-d2, cruiser a3-c3, submarine a4-c4, destroyer a5-b5");
    }
    table.hideView();
    return table;
  }

  it("lets nobody resign for the player who has yet to take it", async () => {
    const table = await atSea({});
    expect(table.frame.view.fleet ?? []).toEqual([]);
    expect(reasonOf(await table.resign())).toBe("It is not your turn.");
  });

  it("is not passed round once only one person is left", async () => {
    const table = await atSea({ bots: 1 });
    table.showView();
    await table.resign();
    table.showView();
    const { seat } = table.frame;
    expect(await table.move("2:h8")).toMatchObject({ ok: true });
    expect(table.frame).toMatchObject({ seat, isMyTurn: true, handOver: undefined });
  });
});

describe("a match that is open in two places", () => {
  it("earns nothing more once it has ended in one of them", async () => {
    const { device, open, scores } = testDevice();
    const first = await open(rps, { settings: { throws: 1 } });
    const second = unwrap(await resumeTable(device, first.savedAs));
    for (const table of [first, second]) await table.move("rock");
    expect(scores.get("Player")).toBe(100n);
    expect(await device.store.load(second.savedAs)).toMatchObject({
      summary: { copyOf: first.savedAs },
    });
    expect([first.frame.isPractice, second.frame.isPractice]).toEqual([false, true]);
  });

  it("goes on as a whole copy if it is deleted in the other", async () => {
    const { device, open } = testDevice();
    const table = await open(rps, {});
    await table.move("rock");
    const id = table.savedAs;
    await device.store.remove(id);
    await table.move("rock");
    expect(await device.store.load(id)).toBeUndefined();
    expect(unwrap(await resumeTable(device, table.savedAs)).frame.step).toBe(2);
  });
});

it("steps that are made in a burst stop at the end of the round", async () => {
  for (const seed of "abcdef") {
    const table = await testDevice().open(goldenRush, { seed, people: 2, settings: { size: 5 } });
    const roundEnd = () => table.frame.history.findIndex(({ type }) => type === "roundEnd");
    while (roundEnd() < 0)
      await Promise.all(
        ["left", "right", "up", "down"].flatMap((way) => [way, way]).map((way) => table.move(way)),
      );
    expect(table.frame.history.slice(roundEnd()).filter(({ type }) => type === "move")).toEqual([]);
  }
});
