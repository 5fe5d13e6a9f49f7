/** Who has not shown up for their match. Only the matches know, so they are asked. */
import { at } from "../../core/lists.ts";
import { done, ok, unwrap } from "../../core/result.ts";
import type { EntrantId, LiveMatch } from "../../tournaments/types.ts";
import { awaitedSeats, deadlineOf } from "../rooms/clock.ts";
import type { Rooms } from "../rooms/rooms.ts";

/** A screen takes a moment to open a match, so nobody counts as missing sooner. */
const GRACE_MS = 4_000;
const CHECK_MS = 1_000;

export interface Absence {
  readonly entrant: EntrantId;
  /** When they lose. */
  readonly deadline: number;
}

export class Attendance {
  absences: readonly Absence[] = [];
  /** The matches in play: when each was first seen, or `undefined` once both its players have come. */
  #since = new Map<string, number | undefined>();
  #checkedAt = 0;

  async check(rooms: Rooms, tables: readonly LiveMatch[]): Promise<void> {
    const now = Date.now();
    if (now - this.#checkedAt < CHECK_MS) return;
    this.#checkedAt = now;
    this.#since = new Map(tables.map(({ id }) => [id, this.#since.has(id) ? this.#since.get(id) : now]));
    const doubtful = tables.filter(({ id }) => now - (this.#since.get(id) ?? now) >= GRACE_MS);
    this.absences = (await Promise.all(doubtful.map((table) => this.#absentFrom(rooms, table)))).flat();
  }

  async #absentFrom(rooms: Rooms, { id, entrants }: LiveMatch): Promise<Absence[]> {
    const found = await rooms.ask(id, {
      decide(log) {
        const deadline = deadlineOf(log, rooms.uptime) ?? 0;
        return ok(awaitedSeats(log).map((seat) => ({ entrant: at(entrants, seat), deadline })));
      },
    });
    if (found.ok && found.value.length === 0) this.#since.set(id, undefined);
    return found.ok ? found.value : [];
  }
}

/** Gives the players who are missing this much time from now. With none, they lose. */
export async function waitForMissing(rooms: Rooms, tables: readonly LiveMatch[], ms: number): Promise<void> {
  const answers = tables.map(({ id }) =>
    rooms.ask(id, {
      decide(log) {
        const since = Date.now();
        const isOverdue = since - (log.opening.tournament?.arrival.since ?? since) >= GRACE_MS;
        if ((isOverdue || ms > 0) && awaitedSeats(log).length > 0)
          log.note({ type: "arrival", since, deadline: since + ms });
        return done;
      },
    }),
  );
  for (const answer of await Promise.all(answers)) unwrap(answer);
}
