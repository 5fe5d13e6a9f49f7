/**
 * Runs this server's tournaments. Each change is one transaction on a locked row: it applies what people have
 * asked, consumes the waiting results, pairs, and opens the new matches. So whichever node dies and whenever,
 * no round is paired twice, and no result is lost or counted twice.
 */
import { setTimeout as sleep } from "node:timers/promises";
import type { Kysely } from "kysely";
import { at } from "../../core/lists.ts";
import { type Result, refuse } from "../../core/result.ts";
import { describeDatabaseError } from "../../store/sql/errors.ts";
import { readLobbies } from "../../store/sql/lobby-store.ts";
import { type MatchResult, takeResults } from "../../store/sql/result-store.ts";
import type { Append } from "../../store/sql/room-store.ts";
import type { Tables } from "../../store/sql/schema.ts";
import type { StoredTournament } from "../../store/sql/tournament-store.ts";
import { advance, countResult } from "../../tournaments/advance.ts";
import type { LiveMatch } from "../../tournaments/types.ts";
import type { NodeParts } from "../node-parts.ts";
import { RepeatingJob } from "../repeating-job.ts";
import { toFirstAppend } from "../rooms/appends.ts";
import { UNAVAILABLE } from "../rooms/rooms.ts";
import { newId } from "../secrets.ts";

export const UNKNOWN_TOURNAMENT = refuse(
  "unknown",
  "There is no such tournament. Its link is wrong, or it has expired.",
);

/** How often to look for results left by a node that died after storing them. */
const POLL_MS = 1_000;
/** Players have one move's time to show up for a match, but at least `least`. People get time to wake a phone too. */
const ARRIVAL_MS = { least: 10_000, withoutClock: 60_000, toWake: 60_000 };
/**
 * After a change, the director pauses for this many times the change's duration, leaving most of the node's
 * time for matches.
 */
const PAUSE_FACTOR = 2;
const MAX_PAUSE_MS = 250;

interface Change<Value = unknown> {
  /** Changes the tournament's state in place, or refuses. */
  apply(tournament: StoredTournament): Result<Value>;
  reply(result: Result<Value>): void;
}

interface Committed {
  readonly replies: readonly Result<unknown>[];
  readonly results: readonly MatchResult[];
  /** The new matches that have a computer. */
  readonly withComputers: readonly string[];
  readonly hasChanged: boolean;
}

/** If both players run out of time, the record puts neither ahead. In a tournament, both have lost. */
function asCounted(result: MatchResult): MatchResult {
  return result.reason === "time" && !result.ranks.includes(1) ? { ...result, ranks: [1, 1] } : result;
}

export class Director {
  /** Is called after this node has changed a tournament. */
  onChange: (() => void) | undefined;
  readonly #node: NodeParts;
  /** The changes queued for each tournament's next transaction. An empty list asks for a transaction with no changes. */
  readonly #queues = new Map<string, Change[]>();
  readonly #loops = new Map<string, Promise<void>>();
  readonly #poller: RepeatingJob;

  constructor(node: NodeParts) {
    this.#node = node;
    const poll = async (): Promise<void> => {
      for (const id of await node.tournaments.due(Date.now())) this.wake(id);
    };
    this.#poller = new RepeatingJob(POLL_MS, poll, (error) => this.#report(error));
  }

  /** Resolves once the change is committed, with whatever followed from it. */
  change<Value>(id: string, apply: Change<Value>["apply"]): Promise<Result<Value>> {
    return new Promise((reply) => this.wake(id, { apply, reply } as Change));
  }

  /** Makes a tournament count its new results, and pair the players who are free. */
  wake(id: string, ...changes: Change[]): void {
    this.#queues.set(id, [...(this.#queues.get(id) ?? []), ...changes]);
    if (!this.#loops.has(id)) this.#loops.set(id, this.#run(id));
  }

  async stop(): Promise<void> {
    await this.#poller.stop();
    await Promise.all(this.#loops.values());
  }

  async #run(id: string): Promise<void> {
    const { database, metrics, computers } = this.#node;
    for (let changes = this.#queues.get(id); changes; changes = this.#queues.get(id)) {
      this.#queues.delete(id);
      const [batch, startedAt] = [changes, performance.now()];
      const committed = await database
        .transact((transaction) => this.#transact(transaction, id, batch))
        .catch((error: unknown) => this.#report(error));
      for (const [index, change] of batch.entries()) change.reply(committed?.replies[index] ?? UNAVAILABLE);
      for (const { reason } of committed?.results ?? []) metrics.finished.inc({ reason });
      for (const match of committed?.withComputers ?? []) computers.start(match);
      if (committed?.hasChanged) this.onChange?.();
      await sleep(Math.min(MAX_PAUSE_MS, PAUSE_FACTOR * (performance.now() - startedAt)));
    }
    this.#loops.delete(id);
  }

  async #transact(transaction: Kysely<Tables>, id: string, changes: readonly Change[]): Promise<Committed> {
    const { database, tournaments, store, rooms } = this.#node;
    const stored = await tournaments.read(id, transaction);
    const results = (await takeResults(database, transaction, id)).map(asCounted);
    if (!stored)
      return {
        replies: changes.map(() => UNKNOWN_TOURNAMENT),
        results,
        withComputers: [],
        hasChanged: false,
      };
    const { state } = stored;
    const [before, now] = [JSON.stringify(state), Date.now()];
    const ranks = new Map(results.map((result) => [result.id, result.ranks]));
    const finished = state.tables
      .filter((table) => ranks.has(table.id))
      .map((table) => ({ ...table, ranks: ranks.get(table.id) ?? null }));
    for (const result of results) countResult(state, result, now);
    const replies = changes.map((change) => change.apply(stored));
    const present = (await readLobbies(transaction, [id])).get(id) ?? new Set();
    const opened = advance(state, { now, present }, newId);
    const hasChanged = JSON.stringify(state) !== before;
    if (hasChanged) {
      const { tournamentWaitingMs, tournamentKeptMs } = rooms.limits;
      const expiresAt = now + (state.status === "waiting" ? tournamentWaitingMs : tournamentKeptMs);
      await tournaments.write(
        transaction,
        { ...stored, version: stored.version + 1 },
        { opened, finished, expiresAt },
      );
    }
    if (opened.length > 0)
      await store.appendWithin(
        transaction,
        opened.map((table) => this.#open(stored, table)),
      );
    const withComputers = opened.filter(({ entrants }) =>
      entrants.some((each) => at(state.entrants, each).player.level),
    );
    return { replies, results, withComputers: withComputers.map((table) => table.id), hasChanged };
  }

  #open({ id, terms: { game, config, clockMs }, state }: StoredTournament, table: LiveMatch): Append {
    const since = Date.now();
    const holders = table.entrants.map((entrant) => at(state.entrants, entrant));
    const toWake = holders.some(({ hasScreen, status }) => hasScreen && status !== "away")
      ? ARRIVAL_MS.toWake
      : 0;
    const deadline = since + Math.max(ARRIVAL_MS.least, clockMs ?? ARRIVAL_MS.withoutClock) + toWake;
    const match = {
      id: table.id,
      terms: { game, config, seats: 2, clockMs },
      // Its matches count against no address's limit.
      opener: "",
      holders,
      tournament: { id, arrival: { since, deadline } },
    };
    return toFirstAppend(this.#node.rooms.games, match, this.#node.rooms);
  }

  #report(error: unknown): undefined {
    this.#node.logger.warn({ trouble: describeDatabaseError(error) }, "a tournament could not be changed");
  }
}
