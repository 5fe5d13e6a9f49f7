import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { scratchFolder } from "../../../test/support/command.ts";
import { sha256Hex } from "../../core/random.ts";
import { withLock } from "./lock.ts";

it("waits for the lock, under the name that every version of Node shares", async () => {
  const path = join(scratchFolder(), "rating.txt");
  const other = createServer().listen(`\0rushambo-${sha256Hex(path.toLowerCase())}`.padEnd(108, "\0"));
  await once(other, "listening");
  const work = vi.fn();
  await expect(withLock(path, 20, work)).rejects.toThrow("another game is holding it");
  other.close();
  await withLock(path, 20, work);
  expect(work).toHaveBeenCalledOnce();
});
