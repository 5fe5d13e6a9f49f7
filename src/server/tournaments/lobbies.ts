/** The sockets at this node's tournaments: who is present, and sending each change to all of them. */
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { LOBBY_RENEWAL_MS, readLobbies, writeLobbies } from "../../store/sql/lobby-store.ts";
import { newScreens } from "../../tournaments/breaks.ts";
import type { EntrantId } from "../../tournaments/types.ts";
import type { NodeParts } from "../node-parts.ts";
import { RepeatingJob } from "../repeating-job.ts";
import { newId } from "../secrets.ts";
import type { Transport } from "../sockets/transport.ts";
import { Attendance } from "./attendance.ts";
import { type Director, UNKNOWN_TOURNAMENT } from "./director.ts";
import { Snapshot } from "./info.ts";
import { type Join, LobbyConnection } from "./lobby-connection.ts";

/** How often to look for another node's changes. */
const POLL_MS = 400;
/** A socket gets this many standings. The rest are available over HTTP. */
const STANDINGS_SENT = 64;
/** The standings go out less often the more sockets there are: with a thousand, every two seconds. */
const GAP_MS_PER_SOCKET = 2;
/** After updating this many sockets, the server pauses to handle moves. */
const SOCKETS_AT_ONCE = 25;
const MIN_PAUSE_MS = 10;

class Lobby {
  readonly connections = new Set<LobbyConnection>();
  /** Each socket's latest `join`, if it has not been answered yet. */
  readonly joining = new Map<LobbyConnection, Join>();
  readonly attendance = new Attendance();
  snapshot: Snapshot | undefined;
  /** Who was present at this node when that was last stored. */
  stored = { entrants: "", at: 0 };
  /** What the standings that were last sent were made from. */
  sent = { summary: "", at: 0 };

  get entrants(): EntrantId[] {
    return [...new Set([...this.connections].flatMap(({ present }) => present ?? []))];
  }
}

export class Lobbies {
  readonly #nodeId = newId();
  readonly #node: NodeParts;
  readonly #director: Director;
  readonly #lobbies = new Map<string, Lobby>();
  readonly #job: RepeatingJob;

  constructor(node: NodeParts, director: Director, onError: (error: unknown) => void) {
    this.#node = node;
    this.#director = director;
    this.#job = new RepeatingJob(POLL_MS, () => this.#refresh(), onError);
    director.onChange = () => this.#job.run();
  }

  connect(id: string, url: string, transport: Transport): LobbyConnection {
    const lobby = this.#lobbies.get(id) ?? new Lobby();
    this.#lobbies.set(id, lobby);
    const connection: LobbyConnection = new LobbyConnection(url, transport, {
      joining: (join) => {
        lobby.joining.set(connection, join);
        this.#job.run();
      },
      closed: () => lobby.connections.delete(connection),
    });
    lobby.connections.add(connection);
    return connection;
  }

  stop(): Promise<void> {
    return this.#job.stop();
  }

  async #refresh(): Promise<void> {
    const lobbies = [...this.#lobbies].map(([id, lobby]) => ({ id, lobby, joining: new Map(lobby.joining) }));
    if (lobbies.length === 0) return;
    const [ids, startedAt] = [lobbies.map(({ id }) => id), performance.now()];
    const versions = await this.#node.tournaments.versions(ids);
    for (const { id, lobby, joining } of lobbies) {
      if (!lobby.snapshot || lobby.snapshot.stored.version !== versions.get(id)) {
        const stored = await this.#node.tournaments.read(id);
        lobby.snapshot = stored && new Snapshot(stored);
      }
      if (!lobby.snapshot) for (const connection of lobby.connections) connection.dismiss(UNKNOWN_TOURNAMENT);
      else for (const [connection, join] of joining) connection.identify(join, lobby.snapshot);
    }
    await this.#storePresence();
    const present = await readLobbies(this.#node.database.db, ids);
    for (const { id, lobby, joining } of lobbies) {
      // A join that came since this refresh began waits for the next.
      for (const [connection, join] of joining)
        if (lobby.joining.get(connection) === join) lobby.joining.delete(connection);
      await this.#send(lobby, present.get(id) ?? new Set(), new Set(joining.keys()));
      await lobby.attendance.check(this.#node.rooms, lobby.snapshot?.stored.state.tables ?? []);
      if (lobby.connections.size === 0 && lobby.stored.entrants === "") this.#lobbies.delete(id);
    }
    await sleep(Math.min(POLL_MS, MIN_PAUSE_MS + 2 * (performance.now() - startedAt)));
  }

  /**
   * Each write also wakes a ladder, whose pairings depend on who is present and on whose rest has ended.
   * Another format is woken only to note a person's first visit.
   */
  async #storePresence(): Promise<void> {
    const now = Date.now();
    const due = [...this.#lobbies].flatMap(([id, lobby]) => {
      const entrants = lobby.snapshot?.stored.state.status === "ended" ? [] : lobby.entrants;
      const needsRenewal = entrants.length > 0 && now - lobby.stored.at >= LOBBY_RENEWAL_MS;
      return needsRenewal || entrants.join() !== lobby.stored.entrants ? [{ id, lobby, entrants }] : [];
    });
    if (due.length === 0) return;
    await writeLobbies(
      this.#node.database,
      this.#nodeId,
      new Map(due.map(({ id, entrants }) => [id, entrants])),
    );
    for (const { id, lobby, entrants } of due) {
      lobby.stored = { entrants: entrants.join(), at: now };
      const state = lobby.snapshot?.stored.state;
      if (state && (state.format === "ladder" || newScreens(state, entrants).length > 0))
        this.#director.wake(id);
    }
  }

  async #send(
    lobby: Lobby,
    present: ReadonlySet<EntrantId>,
    newcomers: ReadonlySet<LobbyConnection>,
  ): Promise<void> {
    const { snapshot, connections, sent } = lobby;
    const { absences } = lobby.attendance;
    if (!snapshot) return;
    const summary = `${snapshot.stored.version} ${[...present].sort()} ${JSON.stringify(absences)}`;
    if (summary === sent.summary && newcomers.size === 0) return;
    const isDue = summary !== sent.summary && Date.now() - sent.at >= GAP_MS_PER_SOCKET * connections.size;
    if (isDue) lobby.sent = { summary, at: Date.now() };
    const encoded = new Map<string, Buffer>();
    const standingsFor = ({ url }: LobbyConnection): Buffer => {
      const message =
        encoded.get(url) ??
        Buffer.from(
          JSON.stringify({
            type: "tournament",
            ...snapshot.info(url, present, { limit: STANDINGS_SENT }),
            missing: snapshot.missing(absences),
          }),
        );
      encoded.set(url, message);
      return message;
    };
    for (const [index, connection] of [...connections].entries()) {
      if (connection.hasJoined)
        connection.update(
          snapshot,
          isDue || newcomers.has(connection) ? standingsFor(connection) : undefined,
        );
      if ((index + 1) % SOCKETS_AT_ONCE === 0) await nextTurn();
    }
  }
}
