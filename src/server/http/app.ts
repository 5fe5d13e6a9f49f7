/** Fastify, with the plug-ins and the limits that every route shares. */

import { IncomingMessage } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import rateLimit from "@fastify/rate-limit";
import websocket from "@fastify/websocket";
import Fastify, { type FastifyInstance, type FastifyRequest, LogController } from "fastify";
import pLimit from "p-limit";
import type { Games } from "../../core/game.ts";
import { MAX_LINE_BYTES } from "../../core/limits.ts";
import { Refused } from "../../core/result.ts";
import { PER_PLAYER, pastLimit } from "../limits.ts";
import { clientAddress, type TrustedProxies, trustSetting } from "./client-address.ts";
import { answerClientError, answerError, NOT_FOUND, sendRefusal } from "./errors.ts";
import { addSecurityHeaders, serveWebApp } from "./web-app.ts";

export interface AppOptions {
  readonly games: Games;
  /** Requests a minute for each address; 0 lifts every limit on an address. */
  readonly rateLimit: number;
  /** Whose `X-Forwarded-*` headers to believe. `true` is one proxy. */
  readonly trustProxy?: TrustedProxies | true;
  readonly logLevel: string;
}

const MINUTE_MS = 60_000;
/** The routes of one match or tournament. */
const PLAYING_ROUTE = /^\/api\/(matches|tournaments)\/:id/;
const REQUEST_TIMEOUT_MS = 30_000;
/** A tournament's new round opens hundreds of sockets at once. After this many, the server pauses to handle moves. */
const UPGRADES_AT_ONCE = 10;

/**
 * Node hands every request with an `Upgrade` header to the WebSocket plug-in, which refuses it. Java's client
 * asks for `h2c` on ordinary requests, and must simply be answered in HTTP/1.1.
 */
class WebSocketOnlyUpgrade extends IncomingMessage {
  declare asksForUpgrade: boolean;

  get upgrade(): boolean {
    return this.asksForUpgrade && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(asks: boolean) {
    this.asksForUpgrade = asks;
  }
}

/** The node's sockets, which are made after the app. */
interface SocketHooks {
  drain(): Promise<void>;
  playersAt(address: string): number;
}

export async function makeApp(options: AppOptions, sockets: SocketHooks): Promise<FastifyInstance> {
  const app = Fastify({
    logger: { level: options.logLevel, stream: process.stderr },
    // Fastify's own lines would hold each URL, and so each invite link.
    logController: new LogController({ disableRequestLogging: true }),
    http: { IncomingMessage: WebSocketOnlyUpgrade },
    trustProxy: trustSetting(options.trustProxy),
    bodyLimit: MAX_LINE_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    return503OnClosing: false,
    frameworkErrors: answerError,
    clientErrorHandler: answerClientError,
  });
  app.setErrorHandler(answerError);
  app.addHook("onResponse", async ({ method, routeOptions, log }, { statusCode, elapsedTime }) =>
    log.debug(
      { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) },
      "request",
    ),
  );
  const admit = pLimit(UPGRADES_AT_ONCE);
  app.addHook("onRequest", ({ headers }, _, next) =>
    headers.upgrade ? void admit(nextTurn).then(() => next()) : next(),
  );
  await addSecurityHeaders(app);
  await app.register(websocket, {
    options: { maxPayload: MAX_LINE_BYTES, clientTracking: false },
    // The library is already closing the socket, with a code that says why.
    errorHandler: (error) => app.log.debug({ trouble: error.message }, "a socket failed"),
    preClose: sockets.drain,
  });
  // The rate limit covers only routes added after it. The app is added first, so that a class behind one
  // router can load it.
  await app.register(serveWebApp, { games: options.games });
  if (options.rateLimit > 0) {
    // What players need is counted apart, so that their larger limit serves for nothing else.
    const playersFor = (request: FastifyRequest): number =>
      PLAYING_ROUTE.test(request.routeOptions.url ?? "") ? sockets.playersAt(clientAddress(request)) : 0;
    await app.register(rateLimit, {
      max: (request) => Math.floor(options.rateLimit * (1 + PER_PLAYER.share * playersFor(request))),
      timeWindow: MINUTE_MS,
      keyGenerator: (request) => clientAddress(request) + (playersFor(request) > 0 ? " playing" : ""),
      errorResponseBuilder: (_, { max }) =>
        new Refused(pastLimit("rate", "This address", max, "requests a minute")),
    });
  }
  app.setNotFoundHandler({ preHandler: options.rateLimit > 0 ? app.rateLimit() : undefined }, (_, reply) =>
    sendRefusal(reply, NOT_FOUND),
  );
  return app;
}
