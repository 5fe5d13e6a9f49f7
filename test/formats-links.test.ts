/** A backup with players and deletions, and a link's ciphertext. Every later release must open them, so they never change. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { keptSeats } from "../src/client/online/kept-seats.ts";
import { openLocalStore } from "../src/store/local-store.ts";
import { ROOT, User } from "./support/command.ts";
import { startLocalServer } from "./support/local-server.ts";

const FOLDER = join(ROOT, "test/fixtures/links-1");
const read = (name: string) => JSON.parse(readFileSync(join(FOLDER, `${name}.json`), "utf8"));

async function expectSameData(user: User) {
  const { history, scores, players } = read("home");
  expect(await user.json(["history"])).toMatchObject(history);
  expect(await user.json(["scores"])).toMatchObject(scores);
  expect((await user.run(["player"])).stdout).toBe(players);
}

it("a backup keeps its history, scores and renamed player", async () => {
  const user = new User();
  await user.run(["restore", join(FOLDER, "backup.jsonl")]);
  await expectSameData(user);
});

it("a link's blobs give the same, without the deleted match, and a seat", async () => {
  const { key, token, blobs, seat } = read("link");
  const server = await startLocalServer();
  const ask = (method: string, path: string, type: string, body) =>
    fetch(`${server.url}/api/link${path}`, {
      method,
      body,
      headers: { authorization: `Bearer ${token}`, "content-type": type },
    });
  await ask("POST", "", "application/json", JSON.stringify({ token }));
  for (const [name, base64] of Object.entries<string>(blobs))
    await ask("PUT", `/blobs/${name}`, "application/octet-stream", Buffer.from(base64, "base64"));
  const user = new User();
  expect(await user.run(["link", `${server.url}/#/link/key/${key}`])).toMatchObject({
    status: 0,
    stderr: "",
  });
  const store = openLocalStore(user.home);
  expect(await keptSeats({ store })).toMatchObject([seat]);
  expect(await store.read("sound")).toBe(false);
  await expectSameData(user);
});
