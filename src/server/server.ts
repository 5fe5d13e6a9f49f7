/** One node: the browser app and online play, put together. */

import { hostname } from "node:os";
import type { FastifyInstance } from "fastify";
import { describeDatabaseError } from "../store/sql/errors.ts";
import { LinkStore } from "../store/sql/link-store.ts";
import { RoomStore } from "../store/sql/room-store.ts";
import { TournamentStore } from "../store/sql/tournament-store.ts";
import { UptimeStore } from "../store/sql/uptime-store.ts";
import { ComputerSeats } from "./computers/computer-seats.ts";
import { type Location, openDatabase } from "./database.ts";
import { startHousekeeping } from "./housekeeping.ts";
import { type AppOptions, makeApp } from "./http/app.ts";
import { addCodeRoutes } from "./http/code-routes.ts";
import { addLinkRoutes } from "./http/link-routes.ts";
import { type Addresses, listen } from "./http/listen.ts";
import { addMonitoringRoutes } from "./http/monitoring-routes.ts";
import { addOrganiserRoutes } from "./http/organiser-routes.ts";
import { passwordGuard } from "./http/password-guard.ts";
import type { Services } from "./http/requests.ts";
import { addMatchRoutes } from "./http/routes.ts";
import { addTournamentRoutes } from "./http/tournament-routes.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { Metrics } from "./metrics.ts";
import { Rooms } from "./rooms/rooms.ts";
import { Sockets } from "./sockets/sockets.ts";
import { Director } from "./tournaments/director.ts";
import { Lobbies } from "./tournaments/lobbies.ts";
import { UptimeMonitor } from "./uptime-monitor.ts";

export interface ServerOptions extends AppOptions {
  readonly host: string;
  readonly port: number;
  readonly database: Location;
  /** What invite links start with, if not the address that the request came to. No slash at the end. */
  readonly publicUrl?: string;
  /** What is needed to open a match or a tournament. Without it, anybody may. */
  readonly password?: string;
  readonly limits?: Partial<Limits>;
}

export interface Server extends Addresses {
  socketCount(): number;
  /** Answers the requests in progress, and closes its sockets and the database. */
  close(): Promise<void>;
}

/** How long requests in progress may hold up a server that is closing. */
const LAST_REQUESTS_MS = 3_000;

export async function startServer(options: ServerOptions): Promise<Server> {
  const app: FastifyInstance = await makeApp(options, {
    drain: () => sockets.drain(),
    playersAt: (address) => sockets.playersAt(address),
  });
  const database = await openDatabase(options.database);
  const store = new RoomStore(database);
  const metrics = new Metrics();
  const rooms = new Rooms(options.games, store, { ...LIMITS, ...options.limits }, app.log, metrics);
  const sockets = new Sockets(rooms, metrics, options.rateLimit);
  const logger = app.log;
  const logFailure = (what: string) => (error: unknown) =>
    logger.debug({ trouble: describeDatabaseError(error) }, `${what} failed`);
  const tournaments = new TournamentStore(database);
  const computers = new ComputerSeats(rooms, logger);
  const links = new LinkStore(database);
  const node = { database, store, rooms, links, tournaments, computers, sockets, metrics, logger };
  const director = new Director(node);
  const lobbies = new Lobbies(node, director, logFailure("updating a tournament's sockets"));
  rooms.onStored = (room, { result, tournament, dependent }) => {
    computers.answer(room);
    if (dependent && room.log.computers.length > 0) computers.start(dependent.id);
    if (result && tournament) director.wake(tournament);
  };

  let monitor: UptimeMonitor | undefined;
  const services: Services = {
    ...node,
    director,
    lobbies,
    publicUrl: options.publicUrl,
    limitsAddresses: options.rateLimit > 0,
    requirePassword: passwordGuard(app, options),
    isHealthy: async () => (await monitor?.isHealthy()) ?? false,
  };
  for (const addRoutes of [
    addMatchRoutes,
    addTournamentRoutes,
    addOrganiserRoutes,
    addCodeRoutes,
    addLinkRoutes,
    addMonitoringRoutes,
  ])
    addRoutes(app, services);

  const cluster =
    "postgres" in options.database
      ? new (await import("./cluster.ts")).Cluster(options.database.postgres, database.db, rooms, logger)
      : undefined;
  rooms.observer = cluster;
  const stopHousekeeping = startHousekeeping(node, logFailure("housekeeping"));
  async function close(): Promise<void> {
    await Promise.all([stopHousekeeping(), monitor?.stop(), lobbies.stop(), computers.close()]);
    const cutOff = setTimeout(() => app.server.closeAllConnections(), LAST_REQUESTS_MS);
    await app.close();
    clearTimeout(cutOff);
    await rooms.drained();
    await director.stop();
    await cluster?.close();
    await database.close();
    app.log.info("stopped");
  }
  try {
    const addresses = await listen(app, options.host, options.port);
    // A restarted server reuses its predecessor's name, which tells other nodes that the old process has gone.
    const name = `${hostname()} ${options.host} ${addresses.port}`;
    monitor = new UptimeMonitor(new UptimeStore(database, name), rooms, logFailure("a heartbeat"));
    await monitor.isHealthy();
    return { ...addresses, socketCount: () => sockets.count, close };
  } catch (error) {
    app.log.level = "silent";
    await close();
    throw error;
  }
}
