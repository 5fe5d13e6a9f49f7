/** The state of an online match, folded from its log: the entries of its record, mixed with the server's own notes. */

import { Match } from "../../core/match.ts";
import type { Player } from "../../core/protocol.ts";
import { secureRandom } from "../../core/random.ts";
import { ENTRY_TYPES, type Entry, type MoveEntry, RECORD_FORMAT } from "../../core/record.ts";
import { type Result, unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { gameAt } from "../../core/versions.ts";
import { findGame } from "../../games/index.ts";
import type { Terms } from "../../protocol/messages.ts";

export interface SeatHolder {
  readonly player: Player;
  /** The hash of the seat's token. */
  readonly key: string;
}

/** What is fixed when a match is opened. */
export interface Opening {
  readonly terms: Terms;
  /** The version of the game's rules. */
  readonly rules: number;
  /** A hash of the creator's IP address. */
  readonly opener: string;
}

/** The server's own lines, which no record and no client gets. Their names are stored, so they cannot change. */
type Note =
  | ({ readonly type: "open" } & Opening)
  /** A player took the next seat. */
  | ({ readonly type: "guest" } & SeatHolder)
  | { readonly type: "clock"; readonly deadline: number }
  | { readonly type: "lease"; readonly expiresAt: number }
  /** A request for a rematch. `key` is the hash of the seat's token in it. */
  | { readonly type: "wish"; readonly seat: Seat; readonly key: string }
  /** A hash of a move as it was sent, where the record spells it differently. It identifies a repeat. */
  | { readonly type: "spelling"; readonly step: number; readonly seat: Seat; readonly mark: string };

/** Immutable, so that rolling back only takes the old object. */
interface RoomState {
  /** Absent if there is no such match. */
  readonly opening?: Opening;
  readonly holders: readonly SeatHolder[];
  /** Present once the last seat is taken. */
  readonly match?: Match;
  readonly deadline?: number;
  readonly expiresAt: number;
  /** By seat: the keys of those who want a rematch. */
  readonly rematchKeys: ReadonlyMap<Seat, string>;
}

/** What an `open` note means where it leaves a field out, as those of release 1.0 do. */
const OPENING_DEFAULTS = { rules: 1 };

export class RoomLog {
  #state: RoomState = { holders: [], expiresAt: 0, rematchKeys: new Map() };
  #unstored = "";
  readonly #spellings = new WeakMap<Entry, string>();

  get state(): RoomState {
    return this.#state;
  }

  /** For a match that is known to exist. */
  get opening(): Opening {
    if (!this.#state.opening) throw new Error("The log has no opening.");
    return this.#state.opening;
  }

  /** Applies lines that were read from the database. */
  read(lines: string): void {
    for (const line of lines.split("\n")) if (line) this.#apply(JSON.parse(line));
  }

  note(note: Note): void {
    this.#apply(note);
    this.#unstored += `${JSON.stringify(note)}\n`;
  }

  /** Runs an action on the match, lets chance move if it is due, and logs the new entries. */
  referee(match: Match, act: () => Result): Result {
    const logged = match.entries.length;
    const result = act();
    if (result.ok) match.dealOnce(secureRandom);
    for (const entry of match.entries.slice(logged)) this.#unstored += `${JSON.stringify(entry)}\n`;
    return result;
  }

  get hasUnstored(): boolean {
    return this.#unstored !== "";
  }

  takeUnstored(): string {
    const lines = this.#unstored;
    this.#unstored = "";
    return lines;
  }

  /** Returns a function that rolls the log back to this point. */
  checkpoint(): () => void {
    const state = this.#state;
    const rewind = state.match?.checkpoint();
    return () => {
      this.#state = state;
      this.#unstored = "";
      rewind?.();
    };
  }

  /** A move that has been played, with the hash of its original spelling if that differed. */
  findMove(step: number, seat: Seat): { entry: MoveEntry; sentHash: string | undefined } | undefined {
    const entry = this.#state.match?.entries.findLast(
      (each): each is MoveEntry =>
        each.type === undefined && (each.step < step || (each.step === step && each.seat === seat)),
    );
    return entry?.step === step ? { entry, sentHash: this.#spellings.get(entry) } : undefined;
  }

  #change(changes: Partial<RoomState>): void {
    this.#state = { ...this.#state, ...changes };
  }

  #apply(line: Note | Entry): void {
    const { holders, match, rematchKeys } = this.#state;
    switch (line.type) {
      case "open":
        this.#change({ opening: { ...OPENING_DEFAULTS, ...line } });
        break;
      case "guest":
        this.#change({ holders: [...holders, { player: line.player, key: line.key }] });
        if (holders.length + 1 === this.opening.terms.seats)
          this.#change({ match: startMatch(this.opening, this.#state.holders) });
        break;
      case "clock":
        this.#change({ deadline: line.deadline });
        break;
      case "lease":
        this.#change({ expiresAt: line.expiresAt });
        break;
      case "wish":
        this.#change({ rematchKeys: new Map(rematchKeys).set(line.seat, line.key) });
        break;
      case "spelling": {
        const played = this.findMove(line.step, line.seat);
        if (played) this.#spellings.set(played.entry, line.mark);
        break;
      }
      default:
        // During an upgrade, a newer node may write notes that this one does not know.
        if (!ENTRY_TYPES.includes(line.type)) break;
        if (!match) throw new Error("The log has a move before the match starts.");
        unwrap(match.accept(line));
    }
  }
}

function startMatch({ terms: { game: id, config }, rules }: Opening, holders: readonly SeatHolder[]): Match {
  const game = unwrap(gameAt(unwrap(findGame(id)), rules));
  const players = holders.map(({ player }) => player);
  return new Match(game, { format: RECORD_FORMAT, game: id, rules, config, players });
}
