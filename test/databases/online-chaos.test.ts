/** Players do as they please while replies are dropped and the server is killed. All must end up agreeing with it. */

import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { findInvitation } from "../../src/client/online/invitation.ts";
import { joinMatch } from "../../src/client/online/join.ts";
import { syncOnlineMatches } from "../../src/client/online/sync.ts";
import { range } from "../../src/core/lists.ts";
import { pick, seededRandom } from "../../src/core/random.ts";
import { DATABASE, databaseFlags } from "../support/database.ts";
import { testDevice } from "../support/device.ts";
import { PATIENCE } from "../support/patience.ts";
import { serve } from "../support/server.ts";
import { call, openMatch, recordOf } from "../support/sockets.ts";

const PAIRS = 3;
const ACTIONS = 150;

/** While `isOn`, a fifth of HTTP replies are lost, and a socket now and then breaks in place of a message. */
function unreliableNetwork(random) {
  const network = {
    isOn: true,
    WebSocket: class extends WebSocket {
      emit(event, ...details) {
        if (event === "message" && network.isOn && random.int(40) === 0) this.terminate();
        return event === "message" && this.readyState !== this.OPEN ? false : super.emit(event, ...details);
      }
    },
  };
  const { fetch } = globalThis;
  vi.stubGlobal("fetch", async (...request) => {
    const response = await fetch(...request);
    if (network.isOn && random.int(5) === 0) throw new Error("The reply was lost.");
    return response;
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  return network;
}

/** Somebody who only ever opens the first link, and goes to a rematch when a screen would. */
class Player {
  device = { ...testDevice(), warn: (message) => expect.fail(message) };
  table;

  constructor(name, link, { WebSocket }) {
    Object.assign(this, { name, link, WebSocket });
  }

  async reload() {
    await this.leave();
    const found = await findInvitation(this.device, this.link);
    const joined = found.ok ? await joinMatch(this.device, found.value, this) : found;
    if (joined.ok) this.table = joined.value;
    expect(this.table?.frame.seat, "nobody watches their own seat").not.toBeNull();
  }

  async leave() {
    await this.table?.close();
    this.table = undefined;
  }

  async act(random) {
    const { table } = this;
    const chance = random.int(20);
    if (!table || chance === 0) await this.reload();
    else if (chance === 1) await this.leave();
    else if (table.frame.online.rematchId) this.table = await table.rematch();
    else if (!table.frame.outcome)
      await (chance === 2 ? table.resign() : table.move(pick(random, ["rock", "paper"])));
    else if (chance < 5) table.withdrawRematch();
    else
      void table
        .rematch()
        .then((next) => this.table === next || setTimeout(() => this.table === next || next.close(), 500));
  }
}

/** A link's match and all its rematches, as the server has them. */
async function matchesOf(server, id) {
  const { status, rematch } = (await call(server, `/api/matches/${id}`)).body;
  const ranks = status === "ended" ? (await recordOf(server, id)).at(-1).ranks : undefined;
  return [{ id, ranks }, ...(rematch ? await matchesOf(server, rematch) : [])];
}

it(`on ${DATABASE}, every player has the server's matches, results and score`, async () => {
  const server = await serve(await databaseFlags());
  const ids = await Promise.all(
    range(PAIRS).map(() => openMatch(server, { game: "rps", config: { throws: 2 } })),
  );
  const network = unreliableNetwork(seededRandom(`network ${DATABASE}`));
  const pairs = ids.map((id) =>
    ["Ann", "Bob"].map((name) => new Player(name, `${server.url}/m/${id}`, network)),
  );
  // All are waited for even if one fails, so that nobody restarts the server after the test has ended.
  const played = await Promise.allSettled(
    pairs.flat().map(async (player, index) => {
      const random = seededRandom(`${DATABASE} ${index}`);
      for (const action of range(ACTIONS)) {
        if (index === 0 && action % 50 === 25) await server.kill().then(server.restart);
        await player.act(random);
        await sleep(random.int(80));
      }
      await player.leave();
    }),
  );
  for (const each of played) if (each.status === "rejected") throw each.reason;
  network.isOn = false;

  let rematches = 0;
  for (const [index, pair] of pairs.entries()) {
    await sleep(600);
    // A last move may still be on its way, so the server and the histories are read until they agree.
    const matches = await vi.waitFor(async () => {
      const all = await matchesOf(server, ids[index]);
      const results = all.filter(({ ranks }) => ranks).map(({ id, ranks }) => [id.slice(0, 8), ranks]);
      for (const { device } of pair) {
        // With no link opened: the history catches up by itself.
        await syncOnlineMatches(device);
        const history = (await device.store.list()).map(({ id, outcome }) => [id, outcome.ranks]);
        expect(Object.fromEntries(history)).toEqual(Object.fromEntries(results));
      }
      return all;
    }, PATIENCE);
    const finished = matches.filter(({ ranks }) => ranks);
    const series = [0, 1].map((seat) => finished.filter(({ ranks }) => ranks[seat] < ranks[1 - seat]).length);
    rematches += matches.length - 1;
    for (const player of pair) {
      await player.reload();
      await expect
        .poll(() => player.table.frame)
        .toMatchObject({
          series,
          online: { link: `${server.url}/m/${matches.at(-1).id}` },
        });
      await player.leave();
    }
  }
  expect(rematches).toBeGreaterThan(PAIRS);
});
