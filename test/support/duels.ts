/** Rock-Paper-Scissors over sockets, for tests that interrupt the server. */
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { type Client, join, startDuel } from "./sockets.ts";

const OPTIONS = ["rock", "paper", "scissors"];

export const moveFor = (step: number, seat: number) => OPTIONS[(step * (seat + 1)) % 3] as string;

/** Answers every turn until the socket closes. */
export async function keepMoving(client: Client, seat: number): Promise<void> {
  for (;;) {
    const turn = await client.next("turn").catch(() => undefined);
    if (!turn) return;
    client.send({ type: "move", step: turn.step, move: moveFor(turn.step, seat) });
  }
}

export const CLOCK_MS = 2_500;
export const OUTAGE_MS = 3_500;
const DUEL = { game: "rps", clockMs: CLOCK_MS };

/** Bob has thrown, and Ann's time is running. */
export async function annToMove(first, second = first) {
  const duel = await startDuel(first, DUEL, second);
  expect(await duel.bob.move(0, "paper")).toMatchObject({ type: "ack" });
  return duel;
}

/** Ann comes back as a client does, a while after the server. */
export async function expectStillInTime(server, { id, tokens }) {
  await sleep(1_500);
  const ann = await join(server, id, tokens[0]);
  expect(await ann.move(0, "rock")).toEqual({ type: "ack", step: 0 });
  return ann;
}

export const OUTAGES = {
  async killed(server) {
    await server.kill();
    await sleep(OUTAGE_MS);
    await server.restart();
  },
  async stopped({ run: { child } }) {
    onTestFinished(() => void child.kill("SIGCONT"));
    child.kill("SIGSTOP");
    await sleep(OUTAGE_MS);
    child.kill("SIGCONT");
  },
};
