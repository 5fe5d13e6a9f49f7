/** Health, which anyone may ask for, and metrics, which only the server's operator may. */
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Refused, refuse } from "../../core/result.ts";
import { isLoopback } from "../../node/loopback.ts";
import { SERVICE } from "../../protocol/messages.ts";
import { UNAVAILABLE } from "../rooms/rooms.ts";
import { isSameToken } from "../secrets.ts";
import { bearerToken, type Services } from "./requests.ts";

const UNLIMITED = { config: { rateLimit: false } } as const;
/** The headers that proxies add. A proxy on this machine calls from loopback, for a client that may be anywhere. */
const FORWARDING = /forwarded|^via$|-(real|client|connecting)-ip$/;
const NOT_OPERATOR = refuse(
  "forbidden",
  "Metrics are for the server's own machine, or for the bearer of its RUSHAMBO_METRICS_TOKEN.",
);

function isFromThisMachine({ socket, headers }: FastifyRequest): boolean {
  return (
    isLoopback(socket.remoteAddress ?? "") && !Object.keys(headers).some((name) => FORWARDING.test(name))
  );
}

/** These routes are exempt from the rate limit, so that monitoring always gets an answer. */
export function addMonitoringRoutes(
  app: FastifyInstance,
  { isHealthy, metrics: { registry } }: Services,
): void {
  const token = process.env.RUSHAMBO_METRICS_TOKEN?.trim();
  app.get("/healthz", UNLIMITED, async (_, reply) => {
    if (await isHealthy()) return { service: SERVICE, status: "ok" };
    const { code, message } = UNAVAILABLE;
    return reply.code(503).send({ service: SERVICE, status: code, error: { code, message } });
  });
  app.get("/metrics", UNLIMITED, async (request, reply) => {
    const isOperator = isFromThisMachine(request) || (token && isSameToken(bearerToken(request), token));
    if (!isOperator) throw new Refused(NOT_OPERATOR);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
