import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { isPerson } from "../../core/protocol.ts";
import type { RatingBook } from "../../store/types.ts";

/** Carries one match's gains into the ratings, each exactly once. */
export class RatingUpdater {
  readonly #book: RatingBook;
  readonly #match: Match;
  /** By seat: the rating without this match. */
  readonly #before: readonly (bigint | undefined)[];
  /** By seat: the gains that are in the book. */
  readonly #credited: number[];

  /** What a resumed match has gained was credited as it was played. `carried` stands in for the book. */
  static async open(
    book: RatingBook,
    match: Match,
    carried?: readonly (bigint | undefined)[],
  ): Promise<RatingUpdater> {
    const credited = duesOf(match);
    const before: (bigint | undefined)[] = [];
    for (const [seat, player] of match.header.players.entries()) {
      before.push(
        isPerson(player)
          ? (carried?.[seat] ?? (await book.read(player.name))) - BigInt(at(credited, seat))
          : undefined,
      );
    }
    return new RatingUpdater(book, match, before, credited);
  }

  private constructor(book: RatingBook, match: Match, before: (bigint | undefined)[], credited: number[]) {
    this.#book = book;
    this.#match = match;
    this.#before = before;
    this.#credited = credited;
  }

  /** The ratings to show. They rise in a practice match too, though nothing is stored. */
  get ratings(): (bigint | undefined)[] {
    const gains = gainsOf(this.#match);
    return this.#before.map((rating, seat) =>
      rating === undefined ? undefined : rating + BigInt(at(gains, seat)),
    );
  }

  /** Brings the book up to date. A hint makes the match practice, which takes its earlier gains back. */
  async settle(): Promise<void> {
    for (const [seat, due] of duesOf(this.#match).entries()) {
      const change = due - at(this.#credited, seat);
      this.#credited[seat] = due;
      if (change !== 0 && this.#before[seat] !== undefined)
        await this.#book.add(at(this.#match.header.players, seat).name, change);
    }
  }
}

function gainsOf(match: Match): number[] {
  const view = match.view(null);
  return match.header.players.map((_, seat) => match.game.ratingGain?.(view, seat) ?? 0);
}

function duesOf(match: Match): number[] {
  return gainsOf(match).map((gain) => (match.isPractice ? 0 : gain));
}
