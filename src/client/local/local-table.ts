import type { Game, Hint } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { isPerson, seriesAfter } from "../../core/protocol.ts";
import { deriveSeed, type Random, seededRandom } from "../../core/random.ts";
import { done, ok, type Refusal, type Result, refuse } from "../../core/result.ts";
import type { GameTypes, Seat } from "../../core/rules.ts";
import type { Device } from "../device.ts";
import type { PlayOptions } from "../setup/setup.ts";
import type { Exercise, Frame, Table } from "../table.ts";
import type { Computers } from "./computers.ts";
import type { MatchSaver } from "./match-saver.ts";
import type { RatingUpdater } from "./rating-updater.ts";
import type { SealedMoves } from "./sealed-moves.ts";

/** What `openTable` puts together. */
export interface LocalTableParts<T extends GameTypes> {
  readonly device: Device;
  readonly match: Match<T>;
  readonly options: PlayOptions;
  readonly seed: string;
  readonly computers: Computers<T>;
  readonly sealedMoves: SealedMoves;
  readonly saver: MatchSaver;
  readonly ratingUpdater: RatingUpdater | undefined;
  readonly drafts: Record<Seat, string>;
  /** Matches won by each seat before this one. */
  readonly series: readonly number[];
  /** Whether every change is saved at once, or only when `save` is called. */
  readonly autosave: boolean;
  readonly exercise?: () => Exercise;
  readonly openNext: (last: Frame<T>, level?: string) => Promise<Table<T>>;
}

/** A match that is refereed on this device, for the people at its screen and the computer. */
export class LocalTable<T extends GameTypes> implements Table<T> {
  readonly game: Game<T>;
  readonly dice: Random;
  readonly #parts: LocalTableParts<T>;
  readonly #match: Match<T>;
  readonly #people: readonly Seat[];
  readonly #listeners = new Set<(frame: Frame<T>) => void>();
  #frame: Frame<T>;
  #eventsShown = 0;
  /** Of people who hide things from each other, the one who has the screen. */
  #seated: Seat | null = null;
  #isThinking = true;
  /** Everything that changes the match waits its turn here. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(parts: LocalTableParts<T>) {
    this.#parts = parts;
    this.#match = parts.match;
    this.game = parts.match.game;
    this.dice = seededRandom(deriveSeed(parts.seed, "people"));
    this.#people = parts.match.header.players.flatMap((player, seat) => (isPerson(player) ? [seat] : []));
    this.#frame = this.#draw();
  }

  get frame(): Frame<T> {
    return this.#frame;
  }

  get savedAs(): string | undefined {
    return this.#parts.saver.savedAs;
  }

  subscribe(listener: (frame: Frame<T>) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Lets the computer move until a person is needed. The frame then holds every event so far. */
  async begin(): Promise<this> {
    await this.#change(() => done);
    this.#eventsShown = 0;
    this.#show();
    return this;
  }

  move(text: string): Promise<Result> {
    const { seat } = this.#frame;
    const [eventsSeen, entriesSeen] = [this.#match.events.length, this.#match.entries.length];
    return this.#change(() => {
      if (seat === null || seat !== this.#due) return this.#notNow();
      // A key that waited behind the last move of a round must not play in the next.
      if (this.#match.events.slice(eventsSeen).some((event) => this.game.wording.pausesAt?.(event)))
        return refuse("stale", "That move came after the end of the round.");
      // Nor may a move that waited behind a hint take it away unread.
      if (this.#match.entries.slice(entriesSeen).some(({ type }) => type === "hint"))
        return refuse("stale", "That move came before the hint.");
      const parsed = this.game.rules.parse(this.#match.situation(seat), text);
      // If it is the game that failed, the match has to see that, and end.
      if (!parsed.ok && parsed.code !== "game") return parsed;
      this.#parts.sealedMoves.commit();
      delete this.#parts.drafts[seat];
      return this.#match.play(seat, text);
    });
  }

  keepDraft(text: string): void {
    if (this.#frame.seat === null || !this.#frame.isMyTurn) return;
    this.#parts.drafts[this.#frame.seat] = text;
    this.#show();
    if (this.#parts.autosave) void this.save();
  }

  showView(): void {
    this.#seated = this.#frame.handOver ?? this.#seated;
    this.#show();
  }

  hideView(): void {
    if (this.#seated === null) return;
    this.#seated = null;
    this.#show();
  }

  resign(): Promise<Result> {
    const { seat } = this.#frame;
    return this.#change(() => (seat !== this.#due ? this.#notNow() : this.#match.resign(seat)));
  }

  hint(): Promise<Result<Hint>> {
    return this.#change(async () => {
      const { game } = this;
      const { device, seed } = this.#parts;
      const { step, events, header } = this.#match;
      const seat = this.#due;
      if (!game.hint) return refuse("hint", `${game.title} has no hints.`);
      if (header.players.every(isPerson)) return refuse("hint", "Hints are for games against the computer.");
      if (this.#frame.exercise?.kind === "daily") return refuse("hint", "A daily challenge has no hints.");
      if (seat === undefined || seat !== this.#frame.seat) return this.#notNow();
      const [situation, hintSeed] = [this.#match.situation(seat), deriveSeed(seed, `hint ${step}`)];
      const hint =
        (await device.hint?.(game, situation, events, hintSeed, header.players)) ??
        game.hint(situation, events, seededRandom(hintSeed), header.players);
      await this.#store();
      this.#match.accept({ type: "hint", step, seat });
      return ok(hint);
    });
  }

  save(): Promise<void> {
    return this.#enqueue(() => this.#store());
  }

  async finished(): Promise<Result<Match<T>>> {
    return this.#match.outcome ? ok(this.#match) : refuse("unfinished", "The match has not ended yet.");
  }

  async rematch(level?: string): Promise<Table<T>> {
    await this.close();
    return this.#parts.openNext(this.#frame, level);
  }

  close({ isEnding = true }: { readonly isEnding?: boolean } = {}): Promise<void> {
    return this.#enqueue(async () => {
      if (isEnding && !this.#match.outcome) this.#match.leave();
      await this.#store({ isLastTry: true });
      await this.#parts.computers.close();
      this.#show();
    });
  }

  /** The person whose move is wanted next. */
  get #due(): Seat | undefined {
    return this.#match.toMove.find((seat) => this.#people.includes(seat));
  }

  #notNow(): Refusal {
    return this.#match.outcome
      ? refuse("ended", "The match has already ended.")
      : refuse("turn", "It is not your turn.");
  }

  #enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #change<Value>(act: () => Result<Value> | Promise<Result<Value>>): Promise<Result<Value>> {
    return this.#enqueue(async () => {
      const result = await act();
      if (!result.ok) return result;
      await this.#letComputersMove();
      this.#show();
      if (this.#parts.autosave) await this.#store();
      return result;
    });
  }

  async #letComputersMove(): Promise<void> {
    const { computers, sealedMoves } = this.#parts;
    this.#isThinking = true;
    for (;;) {
      const seat = this.#match.toMove.find((each) => computers.has(each) && !sealedMoves.has(each));
      if (seat !== undefined) {
        if (this.#eventsShown < this.#match.events.length) this.#show();
        await computers.move(seat);
      } else if (this.#due === undefined && sealedMoves.held.length > 0) sealedMoves.play();
      else break;
    }
    this.#isThinking = false;
  }

  async #store({ isLastTry = false } = {}): Promise<void> {
    const { saver, ratingUpdater, sealedMoves, drafts, series, options } = this.#parts;
    const notes = this.#match.outcome ? { series } : { ...options, sealed: sealedMoves.held, drafts, series };
    const save = (): Promise<void> => saver.save(notes, isLastTry);
    const standing = (): string => `${saver.version.id} ${saver.isBeaten} ${ratingUpdater?.ratings}`;
    const shown = standing();
    await (ratingUpdater ? ratingUpdater.follow(save) : save());
    // Saving may bring another version of the match to light.
    if (standing() !== shown) this.#show();
  }

  #show(): void {
    this.#frame = this.#draw();
    for (const listener of this.#listeners) listener(this.#frame);
  }

  #viewer(): Seat | null {
    if (this.#people.length === 1) return at(this.#people, 0);
    if (!this.game.hasSecrets) return this.#due ?? null;
    if (this.#seated !== this.#due && !this.#isLastPersonLeft(this.#seated)) this.#seated = null;
    return this.#seated;
  }

  /** Such a person has nobody to pass the screen to. */
  #isLastPersonLeft(seat: Seat | null): boolean {
    const view = this.#match.view(null);
    return (
      !this.#match.outcome && this.#people.every((each) => each === seat || this.game.isOut?.(view, each))
    );
  }

  #draw(): Frame<T> {
    const { header, step, events, toMove, outcome, isPractice } = this.#match;
    const { drafts, ratingUpdater, saver, series, sealedMoves, exercise } = this.#parts;
    const seat = this.#viewer();
    const due = this.#isThinking ? undefined : this.#due;
    const fresh = events.slice(this.#eventsShown);
    this.#eventsShown = events.length;
    return {
      config: header.config,
      players: header.players,
      people: this.#people,
      seat,
      step,
      view: this.#match.view(seat),
      events: fresh,
      history: events,
      toMove,
      isMyTurn: seat === due,
      handOver: seat === null ? due : undefined,
      outcome,
      draft: seat === null ? undefined : drafts[seat],
      ratings: ratingUpdater?.ratings,
      series: exercise ? undefined : seriesAfter(series, saver.isBeaten ? undefined : outcome),
      exercise: exercise?.(),
      isPractice: isPractice || saver.isReplayed || saver.isBeaten,
      seals: sealedMoves.shown,
    };
  }
}
