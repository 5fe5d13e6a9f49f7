import type { Match } from "../../core/match.ts";
import type { MoveEntry } from "../../core/record.ts";
import { unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { type SealedMove, sealMove, sealOf } from "../../core/seal.ts";
import { keepsSecretsToEnd } from "../abilities.ts";
import type { Frame } from "../table.ts";

/**
 * The computer's sealed moves. When it moves at the same time as a person, it chooses first and the move
 * waits here. The seal enters the record just before the person's move, and the move just after, so a
 * record never ends on a seal that nobody answered.
 */
export class SealedMoves {
  readonly #match: Match;
  #held: readonly SealedMove[];
  #played: readonly SealedMove[];

  constructor(match: Match, held: readonly SealedMove[] = []) {
    this.#match = match;
    this.#held = held.filter(({ step, seat }) => step === match.step && match.toMove.includes(seat));
    this.#played = lastPlayed(match);
  }

  get held(): readonly SealedMove[] {
    return this.#match.outcome ? [] : this.#held;
  }

  has(seat: Seat): boolean {
    return this.#held.some((sealed) => sealed.seat === seat);
  }

  seal(seat: Seat, move: string): void {
    this.#held = [...this.#held, sealMove(this.#match.step, seat, move)];
  }

  /** Puts the seals in the record. The match passes over any that are there already. */
  commit(): void {
    for (const { step, seat, sha256 } of this.#held) this.#match.accept({ type: "seal", step, seat, sha256 });
  }

  /** Plays the moves that were held. */
  play(): void {
    this.commit();
    for (const { step, seat, move, salt } of this.#held)
      if (!this.#match.outcome?.error) unwrap(this.#match.accept({ step, seat, move, salt }));
    this.#played = this.#held;
    this.#held = [];
  }

  /** A game that keeps secrets to the end opens its seals then; any other, as soon as they are played. */
  get shown(): Frame["seals"] {
    const isOpen = !keepsSecretsToEnd(this.#match.game) || this.#match.outcome !== undefined;
    const closed = isOpen ? this.held : [...this.#played, ...this.held];
    return {
      closed: closed.map(({ step, seat, sha256 }) => ({ step, seat, sha256 })),
      opened: isOpen ? this.#played : [],
    };
  }
}

/** The sealed moves of the latest step that had any. */
function lastPlayed({ entries }: Match): SealedMove[] {
  const opened = entries.filter((entry): entry is MoveEntry & Omit<SealedMove, "sha256"> => "salt" in entry);
  const lastStep = opened.at(-1)?.step;
  return opened.filter(({ step }) => step === lastStep).map((entry) => ({ ...entry, sha256: sealOf(entry) }));
}
