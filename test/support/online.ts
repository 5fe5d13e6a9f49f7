/** Devices that play online inside the test's own process, and a network that fails on demand. */
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { findInvitation } from "../../src/client/online/invitation.ts";
import { hostMatch, joinMatch } from "../../src/client/online/join.ts";
import { findGame } from "../../src/core/find-game.ts";
import { unwrap } from "../../src/core/result.ts";
import { games } from "../../src/games/index.ts";
import { testDevice } from "./device.ts";
import { startLocalServer } from "./local-server.ts";

export function newDevice(saves = true) {
  return { ...testDevice(), saves, warn: (message) => expect.fail(message) };
}

/** Unwraps a table or a lobby, and closes it when the test ends. */
export function closedLater(result) {
  const opened = unwrap(result);
  onTestFinished(() => opened.close());
  return opened;
}

/** Ann hosts a match, by default of Rock-Paper-Scissors. */
export async function hostAsAnn(server, { game = "rps", ...terms } = {}, options = {}) {
  const [device, proposal] = [newDevice(), { game: unwrap(findGame(games, game)), ...terms }];
  const ann = closedLater(
    await hostMatch(device, server.url, proposal, { name: "Ann", WebSocket, ...options }),
  );
  return { device, ann, link: ann.frame.online.link };
}

export async function openLink(device, link, options = {}) {
  const invitation = unwrap(await findInvitation(device, link));
  return closedLater(await joinMatch(device, invitation, { WebSocket, ...options }));
}

/** A match that has just started, by default of one throw. */
export async function duel(terms: object = { settings: { throws: 1 } }) {
  const [server, bobDevice] = [await startLocalServer(), newDevice()];
  const { device: annDevice, ann, link } = await hostAsAnn(server, terms);
  const bob = await openLink(bobDevice, link, { name: "Bob" });
  for (const table of [ann, bob]) await shows(table, { isMyTurn: true });
  return { server, link, ann, bob, annDevice, bobDevice };
}

export function shows(table, frame) {
  return expect.poll(() => table.frame).toMatchObject(frame);
}

/** Requests to a path with this ending reach the server, and their replies are lost. Returns what mends it. */
export function loseReplies(ending, times = Number.POSITIVE_INFINITY) {
  const { fetch } = globalThis;
  let lost = 0;
  vi.stubGlobal("fetch", async (url, options) => {
    const response = await fetch(url, options);
    if (url.endsWith(ending) && lost++ < times) throw new Error("The reply was lost.");
    return response;
  });
  const mend = () => void vi.unstubAllGlobals();
  onTestFinished(mend);
  return mend;
}
