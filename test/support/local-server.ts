/** A server inside the test's own process, which starts at once and whose limits the test may lower. */

import { join } from "node:path";
import { onTestFinished } from "vitest";
import { games } from "../../src/games/index.ts";
import { type ServerOptions, startServer } from "../../src/server/server.ts";
import { scratchFolder } from "./command.ts";

export async function startLocalServer(options: Partial<ServerOptions> = {}) {
  const file = join(scratchFolder(), "server.db");
  const database = { file, synchronous: "normal" } as const;
  const server = await startServer({
    games,
    host: "127.0.0.1",
    port: 0,
    database,
    rateLimit: 0,
    logLevel: "silent",
    ...options,
  });
  onTestFinished(server.close);
  return { ...server, file };
}
