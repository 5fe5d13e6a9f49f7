/** The routes of online matches. */
import type { FastifyInstance, FastifyRequest } from "fastify";
import { formatRecord } from "../../core/record.ts";
import { ok, type Result, refuse, unwrap } from "../../core/result.ts";
import type { MatchInfo } from "../../protocol/messages.ts";
import { parseChosenToken, parsePlayer } from "../../protocol/requests.ts";
import { parseTerms } from "../../protocol/terms.ts";
import { newToken } from "../../protocol/tokens.ts";
import { assignSeat, cancelMatch, openMatch, seatComputer } from "../rooms/actions.ts";
import { UNKNOWN_MATCH } from "../rooms/room.ts";
import type { RoomLog } from "../rooms/room-log.ts";
import { hashToken, newId } from "../secrets.ts";
import { Connection } from "../sockets/connection.ts";
import {
  addSocketRoute,
  bearerToken,
  CREATED,
  checkCapacity,
  idOf,
  linkTo,
  NO_CONTENT,
  type Services,
  type WithId,
} from "./requests.ts";

export function addMatchRoutes(app: FastifyInstance, services: Services): void {
  const { rooms, metrics } = services;
  const ask = async <Value>(
    request: FastifyRequest<WithId>,
    decide: (log: RoomLog) => Result<Value>,
  ): Promise<Value> => unwrap(await rooms.ask(idOf(request, UNKNOWN_MATCH), { decide }));

  app.post("/api/matches", { preHandler: services.requirePassword }, async (request, reply) => {
    const terms = unwrap(parseTerms(rooms.games, request.body));
    const opener = await checkCapacity(services, request, "rooms");
    const id = newId();
    unwrap(await rooms.ask(id, { opens: true, decide: (log) => openMatch(log, { terms, opener }) }));
    metrics.opened.inc();
    return reply.code(CREATED).send({ id, url: linkTo(services, request, `/m/${id}`) });
  });

  app.get<WithId>("/api/matches/:id", (request) =>
    ask<MatchInfo>(
      request,
      ({ opening: { terms, rules, series, tournament }, state: { holders, match, rematchId } }) => {
        const { id } = request.params;
        return ok({
          id,
          url: linkTo(services, request, `/m/${id}`),
          ...terms,
          rules: rules > 1 ? rules : undefined,
          status: match?.outcome ? "ended" : match ? "playing" : "waiting",
          names: holders.map(({ player }) => player.name),
          series,
          rematch: rematchId,
          tournament: tournament?.id,
        });
      },
    ),
  );

  app.delete<WithId>("/api/matches/:id", async (request, reply) => {
    const key = hashToken(bearerToken(request));
    await ask(request, (log) => cancelMatch(log, key));
    return reply.code(NO_CONTENT).send();
  });

  app.post<WithId>("/api/matches/:id/seats", async (request, reply) => {
    const [player, token] = [parsePlayer(request.body), unwrap(parseChosenToken(request.body)) ?? newToken()];
    const seat = await ask(request, (log) =>
      player.ok ? assignSeat(log, { player: player.value, key: hashToken(token) }) : player,
    );
    return reply.code(CREATED).send({ seat, token });
  });

  app.post<WithId>("/api/matches/:id/computers", async (request, reply) => {
    const { level } = (request.body ?? {}) as { level?: unknown };
    return reply.code(CREATED).send({ seat: await ask(request, (log) => seatComputer(log, level)) });
  });

  addSocketRoute(
    app,
    services,
    { url: "/api/matches/:id/socket", unknown: UNKNOWN_MATCH },
    ({ params }, transport) => new Connection(rooms.load(params.id), transport),
  );

  app.get<WithId>("/api/matches/:id/record", async (request, reply) => {
    const record = await ask(request, ({ state: { match } }) =>
      match?.outcome
        ? ok(formatRecord(match))
        : refuse("unfinished", "The record is secret until the match has ended."),
    );
    return reply.type("application/x-ndjson; charset=utf-8").send(record);
  });
}
