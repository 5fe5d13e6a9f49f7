/** The browser app: static files, with compression, caching and security headers. */
import { join, sep } from "node:path";
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import helmet from "@fastify/helmet";
import serveFiles from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Games } from "../../core/game.ts";
import { packagePath } from "../../node/package-files.ts";
import { addGameScripts } from "./game-scripts.ts";

const COMPRESSIBLE = /^text\/|javascript|json|svg|wasm/;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;
/** The build puts a hash of each file's content in the names under this folder. */
const HASHED_FOLDER = "assets";
const SANDBOX_PAGE = "sandbox.html";
const SELF = ["'self'"];
const NONE = ["'none'"];

/** Nothing here asks for HTTPS, which a home network lacks; a proxy that ends TLS adds HSTS itself. */
export async function addSecurityHeaders(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    strictTransportSecurity: false,
    // Over plain HTTP a browser ignores these two, and complains of them.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: SELF,
        scriptSrc: SELF,
        styleSrc: SELF,
        imgSrc: [...SELF, "data:"],
        objectSrc: NONE,
        baseUri: NONE,
        formAction: SELF,
        frameAncestors: NONE,
      },
    },
  });
}

export async function serveWebApp(app: FastifyInstance, { games }: { readonly games: Games }): Promise<void> {
  const root = packagePath("dist/web");
  app.addHook("onSend", compress);
  addGameScripts(app, games);
  // Relative, so that it holds behind a proxy that serves the app under a path.
  for (const kind of ["m", "t"])
    for (const [end, up] of [
      ["", "../"],
      ["/", "../../"],
    ])
      app.get<{ Params: { id: string } }>(`/${kind}/:id${end}`, (request, reply) =>
        reply.redirect(`${up}#/${kind}/${encodeURIComponent(request.params.id)}`),
      );
  await app.register(serveFiles, {
    root,
    acceptRanges: false,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, path) {
      const isHashed = path.startsWith(`${root}${sep}${HASHED_FOLDER}${sep}`);
      reply.header("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
      // The workshop's sandbox is framed by the app, and states the rest of its policy itself, as it must on a static host.
      if (path === join(root, SANDBOX_PAGE))
        reply.header("content-security-policy", "frame-ancestors 'self'");
    },
  });
}

async function compress(request: FastifyRequest, reply: FastifyReply, body: unknown): Promise<unknown> {
  reply.header("vary", "accept-encoding");
  const isWanted = request.method === "GET" && ACCEPTS_GZIP.test(request.headers["accept-encoding"] ?? "");
  const isText = COMPRESSIBLE.test(String(reply.getHeader("content-type")));
  if (!isWanted || !isText || reply.statusCode !== 200 || !(body instanceof Readable)) return body;
  reply.header("content-encoding", "gzip").removeHeader("content-length");
  // A failure destroys the last stream too, which Fastify watches.
  return pipeline(body, createGzip(), () => {});
}
