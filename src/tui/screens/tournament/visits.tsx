/** Takes somebody from a tournament's screen into its matches, and back. */
import type { RemoteTable } from "../../../client/online/remote-table.ts";
import type { Frame } from "../../../client/table.ts";
import type { Lobby } from "../../../client/tournament/lobby.ts";
import { describeProgress } from "../../../client/tournament/wording.ts";
import type { Shell } from "../../shell.ts";
import { Play } from "../play.tsx";

/** How long a match's result stays on the screen. */
const RESULT_MS = 4000;

interface Visit {
  readonly table: RemoteTable;
  /** Resolves when the result has been seen, or the table has closed. */
  readonly seen: Promise<void>;
}

function isClosed({ online }: Frame): boolean {
  return online?.connection === "closed";
}

export class Visits {
  readonly #shell: Shell;
  readonly #lobby: Lobby;
  /** Where the tournament's screen is in the stack. */
  readonly #depth: number;
  #visit: Visit | undefined;
  /** The match that is being opened. A later wish replaces an earlier one. */
  #wanted: string | undefined;

  constructor(shell: Shell, lobby: Lobby) {
    this.#shell = shell;
    this.#lobby = lobby;
    this.#depth = shell.stack.length;
  }

  /** Shows a match in place of whatever is over the tournament's screen, once the player's last result has been seen. */
  async open(id: string): Promise<void> {
    if (this.#wanted === id) return;
    this.#wanted = id;
    if (this.#visit?.table.frame.seat !== null) await this.#visit?.seen;
    const table = await this.#lobby.openMatch(id);
    if (this.#wanted !== id || this.#lobby.state.connection === "closed")
      return table.ok ? table.value.close() : undefined;
    this.#wanted = undefined;
    if (table.ok) return this.#show(table.value);
    await this.#leave(this.#visit);
    this.#shell.notify(table.message);
  }

  async #show(table: RemoteTable): Promise<void> {
    const [shell, before, visit] = [this.#shell, this.#visit, { table, seen: this.#resultSeen(table) }];
    this.#visit = visit;
    shell.track(table);
    shell.notify(undefined);
    shell.keyboard.dropTypedAhead();
    const tournament = {
      progress: describeProgress(this.#lobby.state, Date.now()),
      leave: () => this.#leave(visit),
    };
    shell.replace(<Play table={table} tournament={tournament} />, this.#depth + 1);
    if (before) await shell.leave(before.table);
    await visit.seen;
    // Whoever has opened the review stays in it, until they leave it or their next match opens.
    while (this.#visit === visit && shell.stack.length > this.#depth + 1 && !isClosed(table.frame))
      await table.until(isClosed, RESULT_MS);
    if (this.#visit !== visit || this.#wanted) return;
    shell.keyboard.dropTypedAhead();
    await this.#leave(visit);
  }

  async #resultSeen(table: RemoteTable): Promise<void> {
    await table.until((frame) => frame.outcome !== undefined || isClosed(frame));
    if (!isClosed(table.frame)) this.#shell.keyboard.dropTypedAhead();
    await table.until(isClosed, RESULT_MS);
  }

  async #leave(visit: Visit | undefined): Promise<void> {
    if (!visit || visit !== this.#visit) return;
    const { connection, error } = visit.table.frame.online ?? {};
    this.#visit = undefined;
    this.#shell.back(this.#depth);
    if (connection === "closed") this.#shell.notify(error);
    await this.#shell.leave(visit.table);
  }
}
