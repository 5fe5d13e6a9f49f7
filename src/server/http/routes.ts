import type { FastifyInstance, FastifyRequest } from "fastify";
import { formatRecord } from "../../core/record.ts";
import { done, ok, Refused, type Result, refuse, unwrap } from "../../core/result.ts";
import { type MatchInfo, SERVICE } from "../../protocol/messages.ts";
import { parseChosenToken, parsePlayer } from "../../protocol/requests.ts";
import { parseTerms } from "../../protocol/terms.ts";
import { newToken } from "../../protocol/tokens.ts";
import type { RoomStore } from "../../store/sql/room-store.ts";
import { pastLimit } from "../limits.ts";
import type { Metrics } from "../metrics.ts";
import { cancelMatch, openMatch, takeSeat } from "../rooms/actions.ts";
import { UNKNOWN_MATCH } from "../rooms/room.ts";
import type { RoomLog } from "../rooms/room-log.ts";
import { type Rooms, UNAVAILABLE } from "../rooms/rooms.ts";
import { hashToken, isId, newId, shortHash } from "../secrets.ts";
import type { Sockets } from "../sockets/sockets.ts";
import { clientAddress } from "./client-address.ts";

export interface Services {
  readonly store: RoomStore;
  readonly rooms: Rooms;
  readonly sockets: Sockets;
  readonly metrics: Metrics;
  readonly limitsAddresses: boolean;
  readonly publicUrl: string | undefined;
  isHealthy(): Promise<boolean>;
}

interface AtMatch {
  Params: { id: string };
}

const CREATED = 201;
const NO_CONTENT = 204;
const UNLIMITED = { config: { rateLimit: false } } as const;

function idOf({ params: { id } }: FastifyRequest<AtMatch>): string {
  if (!isId(id)) throw new Refused(UNKNOWN_MATCH);
  return id;
}

function bearerToken({ headers }: FastifyRequest): string {
  const [, token] = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "") ?? [];
  return (
    token ?? unwrap(refuse("unauthorized", "Send your token, as the header Authorization: Bearer <token>."))
  );
}

async function checkCapacity({ store, rooms, limitsAddresses }: Services, opener: string): Promise<Result> {
  const { openMatches, openMatchesPerAddress } = rooms.limits;
  if (limitsAddresses && (await store.countOpen(opener)) >= openMatchesPerAddress)
    return pastLimit("rate", "This address", openMatchesPerAddress, "open matches");
  return (await store.countOpen()) >= openMatches
    ? pastLimit("capacity", "This server", openMatches, "open matches")
    : done;
}

export function addMatchRoutes(app: FastifyInstance, services: Services): void {
  const { rooms, metrics, publicUrl } = services;
  const linkTo = (id: string, request: FastifyRequest): string =>
    `${publicUrl ?? `${request.protocol}://${request.host}`}/m/${id}`;
  const ask = async <Value>(
    request: FastifyRequest<AtMatch>,
    decide: (log: RoomLog) => Result<Value>,
  ): Promise<Value> => unwrap(await rooms.ask(idOf(request), { decide }));

  app.post("/api/matches", async (request, reply) => {
    const terms = unwrap(parseTerms(request.body));
    const [id, opener] = [newId(), shortHash(clientAddress(request))];
    unwrap(await checkCapacity(services, opener).catch(() => UNAVAILABLE));
    unwrap(await rooms.ask(id, { opens: true, decide: (log) => openMatch(log, { terms, opener }) }));
    metrics.opened.inc();
    return reply.code(CREATED).send({ id, url: linkTo(id, request) });
  });

  app.get<AtMatch>("/api/matches/:id", (request) =>
    ask<MatchInfo>(request, ({ opening: { terms, rules, series }, state: { holders, match, rematchId } }) => {
      const { id } = request.params;
      return ok({
        id,
        url: linkTo(id, request),
        ...terms,
        rules: rules > 1 ? rules : undefined,
        status: match?.outcome ? "ended" : match ? "playing" : "waiting",
        names: holders.map(({ player }) => player.name),
        series,
        rematch: rematchId,
      });
    }),
  );

  app.delete<AtMatch>("/api/matches/:id", async (request, reply) => {
    const key = hashToken(bearerToken(request));
    await ask(request, (log) => cancelMatch(log, key));
    return reply.code(NO_CONTENT).send();
  });

  app.post<AtMatch>("/api/matches/:id/seats", async (request, reply) => {
    const [player, token] = [parsePlayer(request.body), unwrap(parseChosenToken(request.body)) ?? newToken()];
    const seat = await ask(request, (log) =>
      player.ok ? takeSeat(log, { player: player.value, key: hashToken(token) }) : player,
    );
    return reply.code(CREATED).send({ seat, token });
  });

  app.get<AtMatch>("/api/matches/:id/record", async (request, reply) => {
    const record = await ask(request, ({ state: { match } }) =>
      match?.outcome
        ? ok(formatRecord(match))
        : refuse("unfinished", "The record is secret until the match has ended."),
    );
    return reply.type("application/x-ndjson; charset=utf-8").send(record);
  });
}

export function addSocketRoute(app: FastifyInstance, { sockets }: Services): void {
  app.route<AtMatch>({
    method: "GET",
    url: "/api/matches/:id/socket",
    async preHandler(request) {
      idOf(request);
      const refusal = sockets.refusalFor(clientAddress(request));
      if (refusal) throw new Refused(refusal);
    },
    handler: () => unwrap(refuse("upgrade", "This address is for a WebSocket.")),
    wsHandler: (socket, request) =>
      sockets.accept(socket, request.raw.socket, idOf(request), clientAddress(request)),
  });
}

/** These routes are exempt from the rate limit, so that monitoring always gets an answer. */
export function addHealthRoutes(app: FastifyInstance, { isHealthy, metrics: { registry } }: Services): void {
  app.get("/healthz", UNLIMITED, async (_, reply) => {
    if (await isHealthy()) return { service: SERVICE, status: "ok" };
    const { code, message } = UNAVAILABLE;
    return reply.code(503).send({ service: SERVICE, status: code, error: { code, message } });
  });
  app.get("/metrics", UNLIMITED, async (_, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
}
