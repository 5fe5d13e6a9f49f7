import type { FastifyBaseLogger } from "fastify";
import type { Backend } from "../store/sql/backend.ts";
import type { LinkStore } from "../store/sql/link-store.ts";
import type { RoomStore } from "../store/sql/room-store.ts";
import type { TournamentStore } from "../store/sql/tournament-store.ts";
import type { ComputerSeats } from "./computers/computer-seats.ts";
import type { Metrics } from "./metrics.ts";
import type { Rooms } from "./rooms/rooms.ts";
import type { Sockets } from "./sockets/sockets.ts";

/** What a node's routes, tournaments and housekeeping work with. */
export interface NodeParts {
  readonly database: Backend;
  readonly store: RoomStore;
  readonly tournaments: TournamentStore;
  readonly links: LinkStore;
  readonly rooms: Rooms;
  readonly computers: ComputerSeats;
  readonly sockets: Sockets;
  readonly metrics: Metrics;
  readonly logger: FastifyBaseLogger;
}
