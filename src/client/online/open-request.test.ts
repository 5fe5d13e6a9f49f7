import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { startLocalServer } from "../../../test/support/local-server.ts";
import { newDevice } from "../../../test/support/online.ts";
import { PASSWORD } from "../../../test/support/password.ts";
import { openOnServer } from "./open-request.ts";

/** A device whose player gives these answers in turn, and then gives up. */
function answering(answers, saves = true) {
  const asked = [];
  const askPassword = async (question) => answers[asked.push(question) - 1];
  const device = { ...newDevice(saves), askPassword };
  return {
    device,
    asked,
    open: ({ url }) => openOnServer(device, url, "/api/matches", "id", { game: "rps" }),
  };
}

test("asks until the password is right, and then no more", async () => {
  const server = await startLocalServer({ password: PASSWORD });
  const { asked, open } = answering(["\ud800", "not the password", ` ${PASSWORD.normalize("NFD")} `]);
  expect([await open(server), await open(server)]).toMatchObject([{ ok: true }, { ok: true }]);
  expect(asked.map(({ mistake }) => mistake !== undefined)).toEqual([false, true, true]);
});

test("does not offer one server's password to another", async () => {
  const [first, second] = [
    await startLocalServer({ password: PASSWORD }),
    await startLocalServer({ password: PASSWORD }),
  ];
  const { open } = answering([PASSWORD]);
  expect([await open(first), await open(second)]).toMatchObject([{ ok: true }, { code: "password" }]);
});

test("names the address that a redirect leads to, and does not ask", async () => {
  const server = await startLocalServer({ password: PASSWORD });
  const proxy = createServer(({ url }, response) =>
    response.writeHead(308, { location: server.url + url }).end(),
  );
  onTestFinished(() => void proxy.close());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const { asked, open } = answering([PASSWORD]);
  const { message } = await open({ url: `http://127.0.0.1:${proxy.address().port}` });
  expect([message, asked]).toEqual([expect.stringContaining(`leads to ${server.url}.`), []]);
});

test("says that a password has changed, and forgets the old one", async () => {
  const server = await startLocalServer({ password: PASSWORD });
  const { device, asked, open } = answering([]);
  await device.store.write(`password:${server.url}`, "last year's");
  await open(server);
  await open(server);
  expect(asked.map(({ text }) => text.includes("has changed"))).toEqual([true, false]);
});

test("remembers nothing on a device that saves nothing", async () => {
  const server = await startLocalServer({ password: PASSWORD });
  const { open } = answering([PASSWORD], false);
  expect([await open(server), await open(server)]).toMatchObject([{ ok: true }, { code: "password" }]);
});
