/** A release's server database, with the clock and the rematches that were open when it stopped. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { ROOT, scratchFolder } from "./support/command.ts";
import { startLocalServer } from "./support/local-server.ts";
import { join as joinMatch, recordOf } from "./support/sockets.ts";

const FIXTURE = join(ROOT, "test/fixtures/format-1/clock-and-rematches");
const { savedAt, clock, loneRequest, agreed, rematch } = JSON.parse(readFileSync(`${FIXTURE}.json`, "utf8"));
const MINUTE_MS = 60_000;

function serveCopy({ minutesLater }) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(savedAt) + minutesLater * MINUTE_MS });
  onTestFinished(() => void vi.useRealTimers());
  const file = join(scratchFolder(), "server.db");
  cpSync(`${FIXTURE}.db`, file);
  return startLocalServer({ database: { file } });
}

async function joinBoth(server, { id, tokens }) {
  return [await joinMatch(server, id, tokens[0]), await joinMatch(server, id, tokens[1])];
}

async function expectPlayable(server, match) {
  const [ann, bob] = await joinBoth(server, match);
  expect(await ann.move(0, "rock")).toMatchObject({ type: "ack" });
  expect(await bob.move(0, "scissors")).toMatchObject({ type: "ack" });
  expect(await bob.next("end")).toMatchObject({ ranks: [0, 1], reason: "rules" });
}

it("an hour's clock runs on from where it was", async () => {
  const [, bob] = await joinBoth(await serveCopy({ minutesLater: 20 }), clock);
  const { step, timeMs } = await bob.next("turn");
  expect([step, Math.round(timeMs / MINUTE_MS)]).toEqual([1, 40]);
  expect(await bob.move(1, "rock")).toMatchObject({ type: "ack" });
  expect(await bob.next("turn")).toMatchObject({ step: 2, view: { wins: [2, 0] } });
});

it("a clock that has run out since forfeits the seat that had not moved", async () => {
  const server = await serveCopy({ minutesLater: 61 });
  const [ann] = await joinBoth(server, clock);
  expect(await ann.next("end")).toMatchObject({ ranks: [0, 1], reason: "time" });
  expect(await recordOf(server, clock.id)).toContainEqual(
    expect.objectContaining({ type: "forfeit", seat: 1 }),
  );
});

it("a lone request for a rematch stands, and the other seat can take it up", async () => {
  const server = await serveCopy({ minutesLater: 1 });
  const [ann, bob] = await joinBoth(server, loneRequest);
  expect(await bob.next("rematch")).toMatchObject({ wanted: [0] });
  bob.send({ type: "rematch" });
  const offers = () => [ann, bob].map(({ heard }) => heard.findLast(({ type }) => type === "rematch"));
  await expect.poll(offers).toMatchObject(Array(2).fill({ wanted: [0, 1], id: expect.any(String) }));
  await expectPlayable(server, { id: offers()[0].id, tokens: offers().map(({ token }) => token) });
});

it("an agreed rematch keeps its id and its tokens", async () => {
  const server = await serveCopy({ minutesLater: 1 });
  for (const [seat, client] of (await joinBoth(server, agreed)).entries())
    expect(await client.next("rematch")).toMatchObject({
      wanted: [0, 1],
      id: rematch.id,
      token: rematch.tokens[seat],
    });
  await expectPlayable(server, rematch);
});
