import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { scratchFolder } from "../../../test/support/command.ts";
import { sha256Hex } from "../../core/random.ts";
import { withLock } from "./lock.ts";

it.each([
  ["any game on Node 20", (name) => name.padEnd(108, "\0")],
  ["Rushambo 1.0 on this Node", (name) => name],
])("waits for the lock as %s holds it", async (_, spell) => {
  const path = join(scratchFolder(), "rating.txt");
  const other = createServer().listen(spell(`\0rushambo-${sha256Hex(path.toLowerCase())}`));
  await once(other, "listening");
  const work = vi.fn();
  await expect(withLock(path, 20, work)).rejects.toThrow("another game is holding it");
  other.close();
  await withLock(path, 20, work);
  expect(work).toHaveBeenCalledOnce();
});
