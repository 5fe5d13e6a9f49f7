/** What the routes of matches and of tournaments share. */
import type { FastifyInstance, FastifyRequest } from "fastify";
import { type Refusal, Refused, refuse, unwrap } from "../../core/result.ts";
import { countOpen } from "../../store/sql/backend.ts";
import { pastLimit } from "../limits.ts";
import type { NodeParts } from "../node-parts.ts";
import { UNAVAILABLE } from "../rooms/rooms.ts";
import { isId, shortHash } from "../secrets.ts";
import type { SocketHandler, Transport } from "../sockets/transport.ts";
import type { Director } from "../tournaments/director.ts";
import type { Lobbies } from "../tournaments/lobbies.ts";
import { clientAddress } from "./client-address.ts";

export interface Services extends NodeParts {
  readonly director: Director;
  readonly lobbies: Lobbies;
  readonly limitsAddresses: boolean;
  readonly publicUrl: string | undefined;
  /** The `preHandler` of every route that opens something new. */
  requirePassword(request: FastifyRequest): Promise<void>;
  isHealthy(): Promise<boolean>;
}

export interface WithId {
  Params: { id: string };
}

export const CREATED = 201;
export const NO_CONTENT = 204;

export function idOf({ params: { id } }: FastifyRequest<WithId>, unknown: Refusal): string {
  if (!isId(id)) throw new Refused(unknown);
  return id;
}

export function linkTo({ publicUrl }: Services, request: FastifyRequest, path: string): string {
  return `${publicUrl ?? `${request.protocol}://${request.host}`}${path}`;
}

export function findBearerToken({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}

export function bearerToken(request: FastifyRequest): string {
  return (
    findBearerToken(request) ??
    unwrap(refuse("unauthorized", "Send your token, as the header Authorization: Bearer <token>."))
  );
}

/** Waits for the database. If it fails, the answer says to try again. */
export function orUnavailable<Value>(query: Promise<Value>): Promise<Value> {
  return query.catch(() => unwrap<Value>(UNAVAILABLE));
}

/** Refuses one more match or tournament if too many are open. Returns the hash of the address that opens it. */
export async function checkCapacity(
  { database, rooms: { limits }, limitsAddresses }: Services,
  request: FastifyRequest,
  table: "rooms" | "tournaments",
): Promise<string> {
  const [what, perAddress, inAll] =
    table === "rooms"
      ? ["open matches", limits.openMatchesPerAddress, limits.openMatches]
      : ["open tournaments", limits.openTournamentsPerAddress, limits.openTournaments];
  const opener = shortHash(clientAddress(request));
  if (limitsAddresses && (await orUnavailable(countOpen(database, table, opener))) >= perAddress)
    throw new Refused(pastLimit("rate", "This address", perAddress, what));
  if ((await orUnavailable(countOpen(database, table))) >= inAll)
    throw new Refused(pastLimit("capacity", "This server", inAll, what));
  return opener;
}

export function addSocketRoute(
  app: FastifyInstance,
  { sockets }: Services,
  { url, unknown }: { url: string; unknown: Refusal },
  open: (request: FastifyRequest<WithId>, transport: Transport) => SocketHandler,
): void {
  app.route<WithId>({
    method: "GET",
    url,
    async preHandler(request) {
      idOf(request, unknown);
      const refusal = sockets.refusalFor(clientAddress(request));
      if (refusal) throw new Refused(refusal);
    },
    handler: () => unwrap(refuse("upgrade", "This address is for a WebSocket.")),
    wsHandler: (socket, request) =>
      sockets.accept(socket, request.raw.socket, clientAddress(request), (transport) =>
        open(request, transport),
      ),
  });
}
