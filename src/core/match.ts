import type { Game } from "./game.ts";
import { GrowingList } from "./growing-list.ts";
import { lineTooLong, MAX_LINE_BYTES } from "./limits.ts";
import type { EndReason, ForfeitReason, Outcome } from "./protocol.ts";
import type { Random } from "./random.ts";
import type { Entry, Header, MoveEntry, SealEntry } from "./record.ts";
import { done, ok, type Refusal, type Result, refuse, unwrap } from "./result.ts";
import type { GameTypes, Next, Played, Rules, Seat, Situation, Transition } from "./rules.ts";
import { sealOf } from "./seal.ts";
import { quote } from "./text.ts";

const NOBODY: readonly Seat[] = [];

/**
 * The referee of one match. Playing and replaying are the same thing here: each entry is checked,
 * applied and logged by `accept`, and one that is refused changes nothing.
 */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly header: Header<T["config"]>;
  readonly #rules: Rules<T>;
  #entries = new GrowingList<Entry>();
  #events = new GrowingList<T["event"]>();
  #state: T["state"];
  #next: Next;
  #step = 0;
  /** The moves of this step, held back until the last seat has moved. */
  #moves: Played<T>[] = [];
  #seals: SealEntry[] = [];
  #hinted = false;
  #outcome: Outcome | undefined;
  #dealer: Random | undefined;

  /** The header must have been checked: see `makeHeader`. */
  constructor(game: Game<T>, header: Header<T["config"]>) {
    this.game = game;
    this.header = header;
    this.#rules = game.rules;
    this.#state = game.rules.start(header.config, header.players.length);
    this.#next = game.rules.next(this.#state);
  }

  /** Seats that move at once share a step, which advances when the last of them has moved. */
  get step(): number {
    return this.#step;
  }

  /** The log so far. It holds secrets until the match has ended. */
  get entries(): readonly Entry[] {
    return this.#entries.items;
  }

  get events(): readonly T["event"][] {
    return this.#events.items;
  }

  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  /** A seeded or hinted match earns no rating points from then on, and enters no leaderboard. */
  get isPractice(): boolean {
    return this.#hinted || this.header.practice === true;
  }

  /** The seats that have yet to move in this step. */
  get toMove(): readonly Seat[] {
    if (this.#outcome || !("seats" in this.#next)) return NOBODY;
    if (this.#moves.length === 0) return this.#next.seats;
    return this.#next.seats.filter((seat) => !this.#moves.some((played) => played.seat === seat));
  }

  /** What a seat may know now; `null` is a spectator. */
  view(viewer: Seat | null): T["view"] {
    return this.#outcome ? this.reveal(viewer) : this.#rules.view(this.#state, viewer);
  }

  /** The view with every secret shown, as it is once the match has ended. */
  reveal(viewer: Seat | null): T["view"] {
    return (this.#rules.reveal ?? this.#rules.view)(this.#state, viewer);
  }

  situation(seat: Seat): Situation<T> {
    return { config: this.header.config, seat, view: this.view(seat) };
  }

  /** Makes chance's moves with this generator, now and from now on. Without a dealer, deals must come from a record. */
  dealWith(dealer: Random): this {
    this.#dealer = dealer;
    this.#change(() => ok(this.#advance("rules")));
    return this;
  }

  /** Makes chance's move if it is due now, without keeping the dealer: later deals may come from a shared log. */
  dealOnce(dealer: Random): void {
    this.dealWith(dealer);
    this.#dealer = undefined;
  }

  /**
   * Returns a function that rolls the match back to this point, in case later moves cannot be stored. It
   * copies no history.
   */
  checkpoint(): () => void {
    const position = [this.#state, this.#next, this.#step, this.#hinted, this.#outcome] as const;
    const lengths = [this.entries.length, this.events.length] as const;
    const [moves, seals] = [[...this.#moves], [...this.#seals]];
    return () => {
      [this.#state, this.#next, this.#step, this.#hinted, this.#outcome] = position;
      this.#entries.truncate(lengths[0]);
      this.#events.truncate(lengths[1]);
      [this.#moves, this.#seals] = [[...moves], [...seals]];
    };
  }

  /** An independent match at the same point, with no dealer. States, entries and events never change, so they are shared. */
  clone(): Match<T> {
    const copy = new Match(this.game, this.header);
    copy.#entries = this.#entries.clone();
    copy.#events = this.#events.clone();
    copy.#moves = this.#moves.slice();
    copy.#seals = this.#seals.slice();
    copy.#state = this.#state;
    copy.#next = this.#next;
    copy.#step = this.#step;
    copy.#hinted = this.#hinted;
    copy.#outcome = this.#outcome;
    return copy;
  }

  play(seat: Seat, move: string): Result {
    return this.accept({ step: this.#step, seat, move });
  }

  resign(seat: Seat): Result {
    return this.accept({ type: "resign", step: this.#step, seat });
  }

  forfeit(seat: Seat, reason: ForfeitReason, detail?: string): Result {
    return this.accept({ type: "forfeit", step: this.#step, seat, reason, detail });
  }

  /** Ends a match that has no set end. Any other match is left as it is, to be resumed. */
  leave(): void {
    this.#change(() => {
      const ranks = this.#outcome ? undefined : this.#rules.standings?.(this.#state);
      return ok(ranks && this.#end({ ranks, reason: "left" }));
    });
  }

  /** Ends the match with no winner, because its game has failed. */
  abandon(error: string): void {
    this.#end({ ranks: this.header.players.map(() => 0), reason: "crash", error });
  }

  accept(entry: Entry): Result {
    return this.game.contain ? this.game.contain(this, () => this.#accept(entry)) : this.#accept(entry);
  }

  /** Accepts an entry that was stored. If the game fails at it now, it is refused: the stored match did not end there. */
  recall(entry: Entry): Result {
    const accepted = this.accept(entry);
    const error = this.#outcome?.error;
    return accepted.ok && error && !("error" in entry) ? refuse("game", error) : accepted;
  }

  #change(change: () => Result): void {
    if (this.game.contain) this.game.contain(this, change);
    else change();
  }

  #accept(entry: Entry): Result {
    if (entry.type === "end") return this.#acceptEnd(entry);
    if (this.#outcome) return refuse("ended", "The match has already ended.");
    if (entry.step !== undefined && entry.step !== this.#step) {
      return refuse("stale", `The match is at step ${this.#step}, not step ${entry.step}.`);
    }
    if (entry.seat !== "chance" && !this.header.players[entry.seat]) {
      return refuse("seat", `There is no seat ${entry.seat}.`);
    }
    switch (entry.type) {
      case undefined:
        if (entry.move.length > MAX_LINE_BYTES) return lineTooLong();
        return entry.seat === "chance" ? this.#acceptDeal(entry) : this.#acceptMove(entry, entry.seat);
      case "seal":
        return this.#acceptSeal(entry);
      case "hint":
      case "fault":
      case "stderr":
        this.#hinted ||= entry.type === "hint";
        this.#entries.push(entry);
        return done;
      case "resign":
        return this.#withdraw(entry, entry.seat, "resign");
      case "forfeit":
        return this.#withdraw(entry, entry.seat, entry.reason);
    }
  }

  #acceptMove(entry: MoveEntry, seat: Seat): Result {
    if (!this.toMove.includes(seat)) return notToMove(seat);
    const opened = this.#checkSeal(entry);
    if (!opened.ok) return opened;
    const situation = this.situation(seat);
    const parsed = this.#rules.parse(situation, entry.move);
    if (!parsed.ok) return parsed;
    // A sealed move keeps the spelling that was sealed.
    const move = entry.salt === undefined ? this.#rules.format(situation, parsed.value) : entry.move;
    this.#entries.push(move === entry.move ? entry : { ...entry, move });
    this.#moves.push({ seat, move: parsed.value });
    this.#advance("rules");
    return done;
  }

  #acceptDeal(entry: MoveEntry): Result {
    if (!("chance" in this.#next) || !this.#rules.chance) return refuse("turn", "Chance has no move here.");
    const dealt = this.#rules.chance.apply(this.#state, entry.move);
    if (!dealt.ok) return dealt;
    this.#entries.push(entry);
    this.#finishStep(dealt.value);
    this.#advance("rules");
    return done;
  }

  #acceptSeal(entry: SealEntry): Result {
    if (!this.toMove.includes(entry.seat)) return notToMove(entry.seat);
    if (this.#sealBy(entry.seat)) return refuse("seal", `Seat ${entry.seat} has already sealed this move.`);
    if (this.#moves.some(({ seat }) => !this.#sealBy(seat))) {
      return refuse("seal", "This seal comes after the move that it should precede.");
    }
    this.#seals.push(entry);
    this.#entries.push(entry);
    return done;
  }

  #sealBy(seat: Seat | "chance"): SealEntry | undefined {
    return this.#seals.find((seal) => seal.seat === seat);
  }

  #checkSeal({ step, seat, move, salt }: MoveEntry): Result {
    const seal = this.#sealBy(seat);
    if (!seal)
      return salt === undefined ? done : refuse("seal", "This move has a salt, but no seal came first.");
    if (salt === undefined) return refuse("seal", "This move was sealed, but has no salt to open the seal.");
    return sealOf({ salt, step, move }) === seal.sha256.toLowerCase()
      ? done
      : refuse("seal", `The move ${quote(move)} does not match its seal.`);
  }

  #withdraw(entry: Entry, seat: Seat, reason: EndReason): Result {
    const withdrawn = this.#rules.withdraw?.(this.#state, seat);
    if (withdrawn && !withdrawn.ok) return withdrawn;
    this.#entries.push(entry);
    if (withdrawn) {
      this.#moves = this.#moves.filter((played) => played.seat !== seat);
      this.#enter(withdrawn.value);
      this.#advance(reason);
    } else {
      const { players } = this.header;
      this.#end({ ranks: players.map((_, other) => (other === seat ? players.length - 1 : 0)), reason });
    }
    return done;
  }

  /** An end line must agree with the rules, unless the match ended for a reason outside them, such as a timeout. */
  #acceptEnd({ ranks, reason, error }: Outcome): Result {
    const seats = this.header.players.length;
    if (ranks.length !== seats || !ranks.includes(0) || ranks.some((rank) => rank >= seats)) {
      return refuse("end", `The end must rank each of the ${seats} seats, from 0.`);
    }
    const expected =
      this.#outcome?.ranks ?? (reason === "left" ? this.#rules.standings?.(this.#state) : undefined);
    if (expected && expected.join() !== ranks.join()) {
      return refuse("end", `The moves give the ranks [${expected}], not [${ranks}].`);
    }
    if (this.#outcome) {
      const actual = this.#outcome.reason;
      return reason === actual ? done : refuse("end", `The match ended by "${actual}", not by "${reason}".`);
    }
    if (reason === "rules") return refuse("end", "By the rules, the match has not ended here.");
    this.#end(error === undefined ? { ranks, reason } : { ranks, reason, error });
    return done;
  }

  /** Does whatever needs no player: plays a complete step, deals, or ends the match. */
  #advance(reason: EndReason): void {
    if (this.#outcome) return;
    if ("seats" in this.#next && this.#moves.length === this.#next.seats.length) {
      if (this.#moves.length > 1) this.#moves.sort((a, b) => a.seat - b.seat);
      this.#finishStep(this.#rules.apply(this.#state, this.#moves));
    }
    if ("ranks" in this.#next) this.#end({ ranks: this.#next.ranks, reason });
    else if ("chance" in this.#next && this.#dealer && this.#rules.chance) {
      const move = this.#rules.chance.deal(this.#state, this.#dealer);
      unwrap(this.#acceptDeal({ step: this.#step, seat: "chance", move }));
    }
  }

  #finishStep(transition: Transition<T>): void {
    this.#step++;
    this.#moves = [];
    if (this.#seals.length > 0) this.#seals = [];
    this.#enter(transition);
  }

  #enter({ state, events }: Transition<T>): void {
    this.#state = state;
    this.#next = this.#rules.next(state);
    for (const event of events) this.#events.push(event);
  }

  #end(outcome: Outcome): void {
    this.#outcome = outcome;
    this.#entries.push({ type: "end", ...outcome });
  }
}

function notToMove(seat: Seat): Refusal {
  return refuse("turn", `It is not seat ${seat}'s turn.`);
}
