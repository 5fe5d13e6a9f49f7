/** The routes of online play. */
import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { formatRecord } from "../../core/record.ts";
import { done, ok, Refused, type Result, refuse, unwrap } from "../../core/result.ts";
import { type MatchInfo, SERVICE } from "../../protocol/messages.ts";
import { parsePlayer } from "../../protocol/requests.ts";
import { parseTerms } from "../../protocol/terms.ts";
import type { RoomStore } from "../../store/sql/room-store.ts";
import { pastLimit } from "../limits.ts";
import type { Metrics } from "../metrics.ts";
import { openMatch, takeSeat } from "../rooms/actions.ts";
import { UNKNOWN_MATCH } from "../rooms/room.ts";
import type { RoomLog } from "../rooms/room-log.ts";
import { type Rooms, UNAVAILABLE } from "../rooms/rooms.ts";
import { hashToken, isId, newId, newToken, shortHash } from "../secrets.ts";
import type { Sockets } from "../sockets/sockets.ts";

export interface Services {
  readonly store: RoomStore;
  readonly rooms: Rooms;
  readonly sockets: Sockets;
  readonly metrics: Metrics;
  readonly limitsAddresses: boolean;
  readonly publicUrl: string | undefined;
}

interface AtMatch {
  Params: { id: string };
}

const CREATED = 201;
const UNLIMITED = { config: { rateLimit: false } } as const;

function idOf({ params: { id } }: FastifyRequest<AtMatch>): string {
  if (!isId(id)) throw new Refused(UNKNOWN_MATCH);
  return id;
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
    const [id, opener] = [newId(), shortHash(normalizeIP(request.ip))];
    unwrap(await checkCapacity(services, opener).catch(() => UNAVAILABLE));
    unwrap(await rooms.ask(id, { opens: true, decide: (log) => openMatch(log, { terms, opener }) }));
    metrics.opened.inc();
    return reply.code(CREATED).send({ id, url: linkTo(id, request) });
  });

  app.get<AtMatch>("/api/matches/:id", (request) =>
    ask<MatchInfo>(request, ({ opening: { terms, rules }, state: { holders, match } }) => {
      const { id } = request.params;
      const status = match?.outcome ? "ended" : match ? "playing" : "waiting";
      const names = holders.map(({ player }) => player.name);
      return ok({ id, url: linkTo(id, request), ...terms, ...(rules > 1 && { rules }), status, names });
    }),
  );

  app.post<AtMatch>("/api/matches/:id/seats", async (request, reply) => {
    const [player, token] = [parsePlayer(request.body), newToken()];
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
      const refusal = sockets.refusalFor(normalizeIP(request.ip));
      if (refusal) throw new Refused(refusal);
    },
    handler: () => unwrap(refuse("upgrade", "This address is for a WebSocket.")),
    wsHandler: (socket, request) =>
      sockets.accept(socket, request.raw.socket, idOf(request), normalizeIP(request.ip)),
  });
}

/** A monitor must get its answer however busy its address is. */
export function addHealthRoutes(app: FastifyInstance, { store, metrics: { registry } }: Services): void {
  app.get("/healthz", UNLIMITED, async (_, reply) => {
    try {
      await store.check();
      return { service: SERVICE, status: "ok" };
    } catch {
      const { code, message } = UNAVAILABLE;
      return reply.code(503).send({ service: SERVICE, status: code, error: { code, message } });
    }
  });
  app.get("/metrics", UNLIMITED, async (_, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
}
