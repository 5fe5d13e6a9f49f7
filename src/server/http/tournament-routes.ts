/** The routes by which anybody reads a tournament, and a player enters one. */
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Refused, unwrap } from "../../core/result.ts";
import { parseWhole } from "../../core/settings.ts";
import { parseChosenToken, parsePlayer } from "../../protocol/requests.ts";
import { newToken } from "../../protocol/tokens.ts";
import type { MatchPage, TournamentInfo } from "../../protocol/tournaments.ts";
import { readLobbies } from "../../store/sql/lobby-store.ts";
import type { StoredTournament } from "../../store/sql/tournament-store.ts";
import { enter } from "../../tournaments/actions.ts";
import { MAX_ENTRANTS } from "../../tournaments/entrants.ts";
import { hashToken } from "../secrets.ts";
import { UNKNOWN_TOURNAMENT } from "../tournaments/director.ts";
import { listMatch, Snapshot } from "../tournaments/info.ts";
import {
  addSocketRoute,
  bearerToken,
  CREATED,
  idOf,
  linkTo,
  orUnavailable,
  type Services,
  type WithId,
} from "./requests.ts";

const MATCH_PAGE = { usual: 100, most: 500 };
const MAX_INTEGER = 2 ** 31 - 1;

function queryNumber({ query }: FastifyRequest, name: string, least: number): number | undefined {
  const raw = (query as Record<string, unknown>)[name];
  return raw === undefined ? undefined : unwrap(parseWhole(name, raw, least, MAX_INTEGER));
}

export async function readTournament(
  { tournaments }: Services,
  request: FastifyRequest<WithId>,
): Promise<StoredTournament> {
  const stored = await orUnavailable(tournaments.read(idOf(request, UNKNOWN_TOURNAMENT)));
  if (!stored) throw new Refused(UNKNOWN_TOURNAMENT);
  return stored;
}

function roleOf(
  { organiserKey, state }: StoredTournament,
  request: FastifyRequest,
): Pick<TournamentInfo, "role" | "player"> {
  if (!request.headers.authorization?.startsWith("Bearer ")) return {};
  const key = hashToken(bearerToken(request));
  const player = state.entrants.findIndex((entrant) => entrant.key === key);
  return key === organiserKey ? { role: "organiser" } : player >= 0 ? { role: "player", player } : {};
}

export function addTournamentRoutes(app: FastifyInstance, services: Services): void {
  const { database, tournaments, director, lobbies } = services;

  app.get<WithId>("/api/tournaments/:id", async (request): Promise<TournamentInfo> => {
    const stored = await readTournament(services, request);
    const page = {
      after: queryNumber(request, "after", 0),
      limit: queryNumber(request, "limit", 1) ?? MAX_ENTRANTS,
      mostPlaying: queryNumber(request, "playing", 0),
    };
    const present = (await orUnavailable(readLobbies(database.db, [stored.id]))).get(stored.id) ?? new Set();
    const info = new Snapshot(stored).info(linkTo(services, request, `/t/${stored.id}`), present, page);
    return { ...info, ...roleOf(stored, request) };
  });

  app.get<WithId>("/api/tournaments/:id/matches", async (request): Promise<MatchPage> => {
    const limit = Math.min(MATCH_PAGE.most, queryNumber(request, "limit", 1) ?? MATCH_PAGE.usual);
    const query = {
      after: queryNumber(request, "after", 0) ?? -1,
      limit: limit + 1,
      entrant: queryNumber(request, "player", 0),
    };
    // Read the matches before the entrants, so that every player in a match is in the list of entrants.
    const found = await orUnavailable(tournaments.pairings(idOf(request, UNKNOWN_TOURNAMENT), query));
    const { state } = await readTournament(services, request);
    return {
      matches: found.slice(0, limit).map((pairing) => listMatch(state, pairing, pairing.ranks)),
      next: found.length > limit ? `${found[limit - 1]?.number}` : null,
    };
  });

  app.post<WithId>("/api/tournaments/:id/players", async (request, reply) => {
    const id = idOf(request, UNKNOWN_TOURNAMENT);
    const [entering, token] = [
      unwrap(parsePlayer(request.body)),
      unwrap(parseChosenToken(request.body)) ?? newToken(),
    ];
    const player = unwrap(await director.change(id, ({ state }) => enter(state, entering, hashToken(token))));
    return reply.code(CREATED).send({ player, token });
  });

  addSocketRoute(
    app,
    services,
    { url: "/api/tournaments/:id/socket", unknown: UNKNOWN_TOURNAMENT },
    (request, transport) =>
      lobbies.connect(request.params.id, linkTo(services, request, `/t/${request.params.id}`), transport),
  );
}
