/** The routes that open a tournament, and those that need a key to it. */

import type { FastifyInstance, FastifyRequest } from "fastify";
import { parseLevel } from "../../core/agent.ts";
import { SEPARATORS } from "../../core/csv.ts";
import { findGame } from "../../core/find-game.ts";
import type { Games } from "../../core/game.ts";
import { secureRandom } from "../../core/random.ts";
import { done, ok, Refused, type Result, refuse, unwrap } from "../../core/result.ts";
import { parseChoice, parseWhole } from "../../core/settings.ts";
import { newToken } from "../../protocol/tokens.ts";
import { parseTournamentTerms } from "../../protocol/tournament-terms.ts";
import type { StoredTournament } from "../../store/sql/tournament-store.ts";
import {
  end,
  enter,
  isNameTaken,
  newTournament,
  setHeld,
  setStatus,
  start,
} from "../../tournaments/actions.ts";
import { correct } from "../../tournaments/correct.ts";
import type { EntrantId, LiveMatch } from "../../tournaments/types.ts";
import { ranksFor, resign, settle } from "../rooms/actions.ts";
import { computerKey, hashToken, isId, newId } from "../secrets.ts";
import { waitForMissing } from "../tournaments/attendance.ts";
import { CODE_LENGTH, codeFor } from "../tournaments/codes.ts";
import { UNKNOWN_TOURNAMENT } from "../tournaments/director.ts";
import { recordsZip, standingsCsv } from "../tournaments/downloads.ts";
import { Snapshot } from "../tournaments/info.ts";
import {
  bearerToken,
  CREATED,
  checkCapacity,
  idOf,
  linkTo,
  orUnavailable,
  type Services,
  type WithId,
} from "./requests.ts";
import { readTournament } from "./tournament-routes.ts";

interface WithPart {
  Params: { id: string; part: string };
}

const NOT_ORGANISER = refuse("forbidden", "Only the organiser's token can do that.");
const UNKNOWN_PAIRING = refuse("unknown", "There is no such match in this tournament.");
const OWN_STATUSES = ["active", "paused", "left"] as const;
const MAX_WAIT_MS = 3_600_000;

function fieldOf({ body }: FastifyRequest, name: string): unknown {
  return (body as Record<string, unknown> | null | undefined)?.[name];
}

function addComputer(games: Games, { terms, state }: StoredTournament, wanted: unknown): Result<EntrantId> {
  const level = parseLevel(unwrap(findGame(games, terms.game)), wanted);
  if (!level.ok) return level;
  let name = `Computer ${level.value}`;
  for (let number = 2; isNameTaken(state, name); number++) name = `Computer ${level.value} ${number}`;
  return enter(state, { name, level: level.value }, computerKey());
}

/**
 * Players may pause, resume or leave; only the organiser may remove one. Returns the match that the player
 * must resign, if any.
 */
function changeStatus(
  { organiserKey, state }: StoredTournament,
  player: EntrantId,
  key: string,
  wanted: unknown,
): Result<LiveMatch | undefined> {
  const entrant = state.entrants[player];
  if (!entrant) return refuse("unknown", "There is no such player in this tournament.");
  const status = parseChoice("The status", wanted, [...OWN_STATUSES, "removed"]);
  if (!status.ok) return status;
  const isRemoval = status.value === "removed";
  if (key !== (isRemoval ? organiserKey : entrant.key))
    return isRemoval ? NOT_ORGANISER : refuse("forbidden", "Only that player's token can do that.");
  const changed = setStatus(state, player, status.value);
  const givesUp = isRemoval || status.value === "left";
  return changed.ok ? ok(state.tables.find(({ entrants }) => givesUp && entrants.includes(player))) : changed;
}

export function addOrganiserRoutes(app: FastifyInstance, services: Services): void {
  const { tournaments, director, rooms } = services;

  async function readAsOrganiser(request: FastifyRequest<WithId>): Promise<StoredTournament> {
    const key = hashToken(bearerToken(request));
    const stored = await readTournament(services, request);
    if (stored.organiserKey !== key) throw new Refused(NOT_ORGANISER);
    return stored;
  }

  async function changeAsOrganiser<Value>(
    request: FastifyRequest<WithId>,
    apply: (stored: StoredTournament) => Result<Value>,
  ): Promise<Value> {
    return unwrap(await director.change((await readAsOrganiser(request)).id, apply));
  }

  /** One whose code no other tournament has. */
  async function unusedId(): Promise<string> {
    const id = newId();
    return (await orUnavailable(tournaments.findId(id.slice(0, CODE_LENGTH)))) ? unusedId() : id;
  }

  async function correctResult(id: string, match: string, ranks: readonly number[]): Promise<void> {
    if (!isId(match)) throw new Refused(UNKNOWN_PAIRING);
    // This counts the result of a match that has only just ended.
    unwrap(await director.change(id, () => done));
    const [pairing] = await orUnavailable(tournaments.pairings(id, { after: -1, limit: 1, match }));
    if (!pairing?.ranks) throw new Refused(UNKNOWN_PAIRING);
    const finished = { ...pairing, ranks: pairing.ranks };
    unwrap(await director.change(id, ({ state }) => correct(state, finished, ranks)));
  }

  app.post("/api/tournaments", { preHandler: services.requirePassword }, async (request, reply) => {
    const terms = unwrap(parseTournamentTerms(rooms.games, request.body));
    const opener = await checkCapacity(services, request, "tournaments");
    const [id, token] = [await unusedId(), newToken()];
    const tournament = { id, organiserKey: hashToken(token), terms, state: newTournament(terms) };
    await orUnavailable(
      tournaments.create(tournament, opener, Date.now() + rooms.limits.tournamentWaitingMs),
    );
    return reply
      .code(CREATED)
      .send({ id, url: linkTo(services, request, `/t/${id}`), code: codeFor(id), token });
  });

  app.post<WithId>("/api/tournaments/:id/start", async (request) => {
    await changeAsOrganiser(request, ({ state }) => start(state, Date.now(), secureRandom));
    return {};
  });

  app.post<WithId>("/api/tournaments/:id/end", async (request) => {
    await changeAsOrganiser(request, ({ state }) => end(state));
    return {};
  });

  for (const route of ["hold", "proceed"])
    app.post<WithId>(`/api/tournaments/:id/${route}`, async (request) => {
      await changeAsOrganiser(request, ({ state }) => setHeld(state, route === "hold"));
      return {};
    });

  app.post<WithId>("/api/tournaments/:id/missing", async (request) => {
    const { tables } = (await readAsOrganiser(request)).state;
    await waitForMissing(
      rooms,
      tables,
      unwrap(parseWhole("waitMs", fieldOf(request, "waitMs"), 0, MAX_WAIT_MS)),
    );
    return {};
  });

  app.post<WithId>("/api/tournaments/:id/computers", async (request, reply) => {
    const player = await changeAsOrganiser(request, (stored) =>
      addComputer(rooms.games, stored, fieldOf(request, "level")),
    );
    return reply.code(CREATED).send({ player });
  });

  app.post<WithPart>("/api/tournaments/:id/players/:part", async (request) => {
    const [id, key, player] = [
      idOf(request, UNKNOWN_TOURNAMENT),
      hashToken(bearerToken(request)),
      Number(request.params.part),
    ];
    const table = unwrap(
      await director.change(id, (stored) => changeStatus(stored, player, key, fieldOf(request, "status"))),
    );
    // Should this fail, the match's clock or the organiser ends it.
    if (table) await rooms.ask(table.id, { decide: (log) => resign(log, table.entrants.indexOf(player)) });
    return {};
  });

  app.post<WithPart>("/api/tournaments/:id/matches/:part", async (request) => {
    const { id, state } = await readAsOrganiser(request);
    const [match, winner] = [request.params.part, fieldOf(request, "winner")];
    if (winner !== 0 && winner !== 1 && winner !== null)
      throw new Refused(refuse("invalid", "The winner must be the seat 0 or 1, or null for a draw."));
    const isInPlay = state.tables.some((table) => table.id === match);
    const settled = isInPlay ? await rooms.ask(match, { decide: (log) => settle(log, winner) }) : undefined;
    if (settled && (settled.ok || settled.code !== "ended")) unwrap(settled);
    else await correctResult(id, match, ranksFor(winner));
    return {};
  });

  app.get<WithId>("/api/tournaments/:id/standings.csv", async (request, reply) => {
    const snapshot = new Snapshot(await readAsOrganiser(request));
    const { separator = "comma" } = request.query as { separator?: unknown };
    const csv = standingsCsv(snapshot, unwrap(parseChoice("The separator", separator, SEPARATORS)));
    return reply.type("text/csv; charset=utf-8").send(csv);
  });

  app.get<WithId>("/api/tournaments/:id/records.zip", async (request, reply) => {
    const stored = await readAsOrganiser(request);
    return reply.type("application/zip").send(recordsZip(services, stored));
  });
}
