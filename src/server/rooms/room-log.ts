/** An online match as its log tells it: the lines of its record, among lines about seats, clocks and rematches. */

import { Match } from "../../core/match.ts";
import type { Player } from "../../core/protocol.ts";
import { secureRandom } from "../../core/random.ts";
import { type Entry, type MoveEntry, RECORD_FORMAT } from "../../core/record.ts";
import { type Result, unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { findGame } from "../../games/index.ts";
import type { Terms } from "../../protocol/messages.ts";

export interface SeatHolder {
  readonly player: Player;
  /** The hash of the seat's token. */
  readonly key: string;
}

/** The server's own lines. No record and no client ever gets them. */
type Note =
  | { readonly type: "open"; readonly terms: Terms; readonly opener: string }
  | ({ readonly type: "guest" } & SeatHolder)
  | { readonly type: "clock"; readonly deadline: number }
  | { readonly type: "lease"; readonly expiresAt: number }
  /** `key` is the seat's key in the rematch. */
  | { readonly type: "wish"; readonly seat: Seat; readonly key: string }
  /** Marks how a move was sent, if that is not how the record spells it. */
  | { readonly type: "spelling"; readonly step: number; readonly seat: Seat; readonly mark: string };

/** Replaced and never changed, so going back to earlier facts costs nothing. */
interface Facts {
  /** Absent if there is no such match. */
  readonly terms?: Terms;
  /** Marks the address that opened it. */
  readonly opener: string;
  readonly holders: readonly SeatHolder[];
  /** There from the moment that the last seat is taken. */
  readonly match?: Match;
  readonly deadline?: number;
  readonly expiresAt: number;
  /** By seat: the keys of those who want a rematch. */
  readonly rematchKeys: ReadonlyMap<Seat, string>;
}

export class RoomLog {
  #facts: Facts = { opener: "", holders: [], expiresAt: 0, rematchKeys: new Map() };
  #unstored = "";
  readonly #spellings = new WeakMap<Entry, string>();

  get facts(): Facts {
    return this.#facts;
  }

  /** Folds in lines that are stored already. */
  read(lines: string): void {
    for (const line of lines.split("\n")) if (line) this.#apply(JSON.parse(line));
  }

  note(note: Note): void {
    this.#apply(note);
    this.#unstored += `${JSON.stringify(note)}\n`;
  }

  /** Does something to the match, lets chance answer, and logs whatever came of it. */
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

  /** Returns the way back to this moment. */
  checkpoint(): () => void {
    const facts = this.#facts;
    const rewind = facts.match?.checkpoint();
    return () => {
      this.#facts = facts;
      this.#unstored = "";
      rewind?.();
    };
  }

  /** A move that has been played, with the mark of its spelling if it has one. */
  findMove(step: number, seat: Seat): { entry: MoveEntry; mark: string | undefined } | undefined {
    const entry = this.#facts.match?.entries.findLast(
      (each): each is MoveEntry =>
        each.type === undefined && (each.step < step || (each.step === step && each.seat === seat)),
    );
    return entry?.step === step ? { entry, mark: this.#spellings.get(entry) } : undefined;
  }

  #apply(line: Note | Entry): void {
    const facts = this.#facts;
    switch (line.type) {
      case "open":
        this.#facts = { ...facts, terms: line.terms, opener: line.opener };
        return;
      case "guest": {
        const holders = [...facts.holders, { player: line.player, key: line.key }];
        const match = holders.length === facts.terms?.seats ? startMatch(facts.terms, holders) : undefined;
        this.#facts = { ...facts, holders, match };
        return;
      }
      case "clock":
        this.#facts = { ...facts, deadline: line.deadline };
        return;
      case "lease":
        this.#facts = { ...facts, expiresAt: line.expiresAt };
        return;
      case "wish":
        this.#facts = { ...facts, rematchKeys: new Map(facts.rematchKeys).set(line.seat, line.key) };
        return;
      case "spelling": {
        const played = this.findMove(line.step, line.seat);
        if (played) this.#spellings.set(played.entry, line.mark);
        return;
      }
      default:
        if (!facts.match) throw new Error("The log has a move before the match starts.");
        unwrap(facts.match.accept(line));
    }
  }
}

function startMatch({ game: id, config }: Terms, holders: readonly SeatHolder[]): Match {
  const game = unwrap(findGame(id));
  const players = holders.map(({ player }) => player);
  return new Match(game, { format: RECORD_FORMAT, game: id, rules: game.rules.version, config, players });
}
