/** The routes of online matches. */
import type { FastifyInstance, FastifyRequest } from "fastify";
import { formatRecord } from "../../core/record.ts";
import { ok, type Result, refuse, unwrap } from "../../core/result.ts";
import type { MatchInfo } from "../../protocol/messages.ts";
import { parseChosenToken, parseDecision, parsePlayer } from "../../protocol/requests.ts";
import { parseTerms } from "../../protocol/terms.ts";
import { newToken } from "../../protocol/tokens.ts";
import {
  assignSeat,
  cancelMatch,
  openMatch,
  play,
  resign,
  seatComputer,
  seatWithKey,
} from "../rooms/actions.ts";
import { timeLeft } from "../rooms/clock.ts";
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
    ask<MatchInfo>(request, (log) => {
      const { id } = request.params;
      const { terms, rules, series, tournament } = log.opening;
      const { holders, match, clock, rematchId } = log.state;
      const inPlay = match?.outcome ? undefined : match;
      return ok({
        id,
        url: linkTo(services, request, `/m/${id}`),
        ...terms,
        rules: rules > 1 ? rules : undefined,
        status: inPlay ? "playing" : match ? "ended" : "waiting",
        names: holders.map(({ player }) => player.name),
        step: inPlay?.step,
        toMove: inPlay?.toMove,
        timeMs: clock && timeLeft(log, rooms.uptime),
        series,
        rematch: rematchId,
        tournament: tournament?.id,
      });
    }),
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

  app.post<WithId>("/api/matches/:id/moves", async (request, reply) => {
    const [key, decision] = [hashToken(bearerToken(request)), unwrap(parseDecision(request.body))];
    await ask(request, (log) => {
      const seat = seatWithKey(log, key);
      if (!seat.ok) return seat;
      return decision.type === "move"
        ? play(log, seat.value, decision.step, decision.move)
        : resign(log, seat.value, decision.reason);
    });
    if (decision.type === "move") metrics.moves.inc();
    return reply.code(NO_CONTENT).send();
  });

  addSocketRoute(
    app,
    services,
    { url: "/api/matches/:id/socket", unknown: UNKNOWN_MATCH },
    ({ params }, transport) => new Connection(rooms.load(params.id), transport),
  );

  app.get<WithId>("/api/matches/:id/record", async (request, reply) => {
    const { record, endedAt } = await ask(request, ({ state: { match, endedAt } }) =>
      match?.outcome
        ? ok({ record: formatRecord(match), endedAt })
        : refuse("unfinished", "The record is secret until the match has ended."),
    );
    if (endedAt)
      reply.headers({ "last-modified": new Date(endedAt).toUTCString(), "cache-control": "private" });
    return reply.type("application/x-ndjson; charset=utf-8").send(record);
  });
}
