/** Gives browsers the code of the games that this server has loaded. */
import { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import type { Games } from "../../core/game.ts";

export function addGameScripts(app: FastifyInstance, games: Games): void {
  const sources = games.flatMap(({ source }) => source ?? []);
  const pathOf = (digest: string): string => `games/${digest}.js`;
  app.get("/games.json", (_, reply) =>
    reply.header("cache-control", "no-cache").send(sources.map(({ digest }) => pathOf(digest))),
  );
  for (const { digest, script } of sources)
    app.get(`/${pathOf(digest)}`, (_, reply) =>
      reply
        .type("text/javascript; charset=utf-8")
        .header("cache-control", "public, max-age=31536000, immutable")
        .send(Readable.from([Buffer.from(script)])),
    );
}
