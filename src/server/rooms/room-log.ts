/** The state of an online match, rebuilt from its log. The log holds the record's entries and the server's own notes. */

import { findGame } from "../../core/find-game.ts";
import type { Games } from "../../core/game.ts";
import { Match } from "../../core/match.ts";
import { ENTRY_TYPES } from "../../core/parse-record.ts";
import type { Player } from "../../core/protocol.ts";
import { secureRandom } from "../../core/random.ts";
import { type Entry, type Header, type MoveEntry, RECORD_FORMAT } from "../../core/record.ts";
import { type Result, unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { gameAt } from "../../core/versions.ts";
import type { MatchTerms } from "../../protocol/messages.ts";
import { rematchIdFor } from "../secrets.ts";

export interface SeatHolder {
  readonly player: Player;
  /** The hash of the seat's token. */
  readonly key: string;
}

/** What is fixed when a match is opened. */
export interface Opening {
  readonly terms: MatchTerms;
  /** The version of the game's rules. */
  readonly rules: number;
  /** A hash of the creator's IP address. */
  readonly opener: string;
  /** In a rematch: the matches won by each seat before it. */
  readonly series?: readonly number[];
  /** The id and the date of its record. The id is not the match's own, which is a secret. */
  readonly stamp?: Pick<Header, "id" | "date">;
  /** In a tournament: its id, and the deadline for the players to show up. */
  readonly tournament?: { readonly id: string; readonly arrival: Clock };
}

/** The time for one move, before any outage is allowed for. */
export interface Clock {
  readonly since: number;
  readonly deadline: number;
}

/** The server's own lines, which no record and no client gets. Their names are stored, so they cannot change. */
type Note =
  | ({ readonly type: "open" } & Opening)
  /** A player took the next seat. */
  | ({ readonly type: "guest" } & SeatHolder)
  /** A seat's player has seen the match since it filled. */
  | { readonly type: "present"; readonly seat: Seat }
  | { readonly type: "clock"; readonly deadline: number; readonly since?: number }
  /** A tournament's organiser has moved the deadline for showing up. */
  | ({ readonly type: "arrival" } & Clock)
  | { readonly type: "cancel" }
  | { readonly type: "ended"; readonly at: number }
  /** When the match will be deleted. */
  | { readonly type: "lease"; readonly expiresAt: number }
  /** A request for a rematch, where `key` is the hash of the seat's token in it. With no key, it is withdrawn. */
  | { readonly type: "request"; readonly seat: Seat; readonly key?: string }
  | { readonly type: "rematch"; readonly id: string }
  /** A rematch request as release 1.0 stored it. The last player's request opened the rematch, with no separate note. */
  | { readonly type: "wish"; readonly seat: Seat; readonly key: string }
  /**
   * The hash of a move as the client spelt it, if the record spells it differently. It is used to recognise a
   * resent move.
   */
  | { readonly type: "spelling"; readonly step: number; readonly seat: Seat; readonly mark: string };

/** Immutable, so that rolling back only takes the old object. */
interface RoomState {
  /** Absent if there is no such match. */
  readonly opening?: Opening;
  readonly holders: readonly SeatHolder[];
  /** The seats that the server's own levels fill. */
  readonly computers: readonly Seat[];
  /** Present once the last seat is taken. */
  readonly match?: Match;
  readonly present: readonly Seat[];
  readonly clock?: Clock;
  /** Replaces the opening's deadline for showing up. */
  readonly arrival?: Clock;
  readonly isCancelled?: boolean;
  /** Releases 1.0 and 1.1 did not note it. */
  readonly endedAt?: number;
  readonly expiresAt: number;
  /** By seat: the keys of those who want a rematch. */
  readonly rematchKeys: ReadonlyMap<Seat, string>;
  readonly rematchId?: string;
}

/** Defaults for the fields that release 1.0 did not write in an `open` note. */
const OPENING_DEFAULTS = { rules: 1 };

export class RoomLog {
  readonly games: Games;
  #state: RoomState = { holders: [], computers: [], present: [], expiresAt: 0, rematchKeys: new Map() };
  #unstored = "";
  readonly #spellings = new WeakMap<Entry, string>();

  constructor(games: Games) {
    this.games = games;
  }

  get state(): RoomState {
    return this.#state;
  }

  /** For a match that is known to exist. */
  get opening(): Opening {
    if (!this.#state.opening) throw new Error("The log has no opening.");
    return this.#state.opening;
  }

  get computers(): readonly Seat[] {
    return this.#state.computers;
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
    const { holders, match, present } = this.#state;
    switch (line.type) {
      case "open":
        this.#change({ opening: { ...OPENING_DEFAULTS, ...line } });
        break;
      case "guest":
        this.#change({ holders: [...holders, { player: line.player, key: line.key }] });
        if (line.player.level !== undefined) this.#change({ computers: [...this.computers, holders.length] });
        if (holders.length + 1 === this.opening.terms.seats)
          this.#change({ match: startMatch(this.games, this.opening, this.#state.holders) });
        break;
      case "present":
        this.#change({ present: [...present, line.seat] });
        break;
      case "clock": {
        const { deadline, since = deadline - (this.opening.terms.clockMs ?? 0) } = line;
        this.#change({ clock: { since, deadline } });
        break;
      }
      case "arrival":
        this.#change({ arrival: line });
        break;
      case "cancel":
        this.#change({ isCancelled: true });
        break;
      case "ended":
        this.#change({ endedAt: line.at });
        break;
      case "lease":
        this.#change({ expiresAt: line.expiresAt });
        break;
      case "request":
      case "wish": {
        const rematchKeys = new Map(this.#state.rematchKeys);
        if (line.key === undefined) rematchKeys.delete(line.seat);
        else rematchKeys.set(line.seat, line.key);
        const hasOpened = line.type === "wish" && rematchKeys.size === holders.length;
        this.#change({ rematchKeys, rematchId: hasOpened ? rematchIdFor(rematchKeys) : undefined });
        break;
      }
      case "rematch":
        this.#change({ rematchId: line.id });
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
        unwrap(match.recall(line));
    }
  }
}

function startMatch(
  games: Games,
  { terms: { game: id, config }, rules, stamp }: Opening,
  holders: readonly SeatHolder[],
): Match {
  const game = unwrap(gameAt(unwrap(findGame(games, id)), rules));
  const players = holders.map(({ player }) => player);
  return new Match(game, { format: RECORD_FORMAT, game: id, rules, config, players, ...stamp });
}
