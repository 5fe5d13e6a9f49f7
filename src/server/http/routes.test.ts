import { expect, it, onTestFinished, vi } from "vitest";
import { startLocalServer } from "../../../test/support/local-server.ts";
import { call, openMatch, takeSeat } from "../../../test/support/sockets.ts";
import { DAY_MS } from "../../core/time.ts";

it("takes a move by HTTP only from its seat and for its step, and tells who is still to move", async () => {
  const server = await startLocalServer();
  const id = await openMatch(server, { game: "rps" });
  const [ann] = [await takeSeat(server, id, "Ann"), await takeSeat(server, id, "Bob")];
  const rock = { type: "move", step: 0, move: "rock" };
  const cases = [
    ["wrong", rock, "token"],
    [ann, { type: "rematch" }, "invalid"],
    [ann, { ...rock, step: -1 }, "invalid"],
    [ann, { ...rock, step: 1 }, "stale"],
    [ann, rock, 204],
    [ann, rock, 204],
    [ann, { ...rock, move: "paper" }, "stale"],
  ];
  for (const [token, body, expected] of cases) {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    const answer = await fetch(`${server.url}/api/matches/${id}/moves`, request);
    expect(answer.ok ? answer.status : (await answer.json()).error.code).toBe(expected);
  }
  const { body } = await call(server, `/api/matches/${id}`);
  expect(body).toMatchObject({ step: 0, toMove: [1] });
  expect(JSON.stringify({ ...body, config: null })).not.toMatch("rock");
});

it("keeps an invitation for one move's time, if that is over a day", async () => {
  const server = await startLocalServer();
  const ids = [
    await openMatch(server, { game: "rps" }),
    await openMatch(server, { game: "rps", clockMs: 3 * DAY_MS }),
  ];
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now: Date.now() + 2 * DAY_MS });
  onTestFinished(() => void vi.useRealTimers());
  const answers = await Promise.all(ids.map((id) => call(server, `/api/matches/${id}`)));
  expect(answers.map(({ status }) => status)).toEqual([404, 200]);
});
