/** A tournament as a program sees it, knowing only the documented routes. */
import { expect, onTestFinished } from "vitest";
import { call, type Reachable } from "./sockets.ts";

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

export async function openTournament(server: Reachable, terms: object) {
  const opened = await call(server, "/api/tournaments", terms);
  expect(opened.status, JSON.stringify(opened.body)).toBe(201);
  const { id, url, token } = opened.body;
  const path = `/api/tournaments/${id}`;
  const tournament = {
    id,
    url,
    token,
    path,
    info: async () => (await call(server, path)).body,
    matches: async () => (await call(server, `${path}/matches?limit=500`)).body.matches,
    organise: (action: string, body: object = {}) => call(server, `${path}/${action}`, body, bearer(token)),
    async enter(name: string): Promise<{ player: number; token: string }> {
      const { status, body } = await call(server, `${path}/players`, { name });
      expect(status, JSON.stringify(body)).toBe(201);
      return body;
    },
    /** Starts each round at once, as an impatient organiser does. */
    skipBreaks() {
      const skip = async () =>
        (await tournament.info()).break?.timeMs && (await tournament.organise("proceed"));
      // The server may be restarting.
      const timer = setInterval(() => skip().catch(() => {}), 200);
      onTestFinished(() => clearInterval(timer));
    },
    /** It waits through a restart of the server. */
    reaches: (expected: object) =>
      expect
        .poll(() => tournament.info().catch(() => ({})), { timeout: 100_000, interval: 200 })
        .toMatchObject(expected),
  };
  return tournament;
}
