import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { isPerson } from "../../core/protocol.ts";
import type { RatingStore } from "../../store/types.ts";

/** Adds one match's gains to the ratings, each exactly once. */
export class RatingUpdater {
  readonly #store: RatingStore;
  readonly #match: Match;
  /** By seat: the rating without this match. */
  readonly #before: readonly (bigint | undefined)[];
  /** By seat: the gains that are in the store. */
  readonly #credited: number[];

  /** What a resumed match has gained was credited as it was played. `carried` gives the ratings to start from instead of the stored ones. */
  static async open(
    store: RatingStore,
    match: Match,
    carried?: readonly (bigint | undefined)[],
  ): Promise<RatingUpdater> {
    const credited = gainsOf(match).map((gain) => (match.header.practice ? 0 : gain));
    const before: (bigint | undefined)[] = [];
    for (const [seat, player] of match.header.players.entries()) {
      before.push(
        isPerson(player)
          ? (carried?.[seat] ?? (await store.read(player.name))) - BigInt(at(credited, seat))
          : undefined,
      );
    }
    return new RatingUpdater(store, match, before, credited);
  }

  private constructor(store: RatingStore, match: Match, before: (bigint | undefined)[], credited: number[]) {
    this.#store = store;
    this.#match = match;
    this.#before = before;
    this.#credited = credited;
  }

  /** The ratings to show. They rise in a seeded match, though nothing is stored, and stand still after a hint. */
  get ratings(): (bigint | undefined)[] {
    const { isPractice, header } = this.#match;
    const gains = isPractice && !header.practice ? this.#credited : gainsOf(this.#match);
    return this.#before.map((rating, seat) =>
      rating === undefined ? undefined : rating + BigInt(at(gains, seat)),
    );
  }

  /** Brings the store up to date. Call it before a hint too, as a practice match adds nothing. */
  async writeGains(): Promise<void> {
    await this.#store.flush();
    if (this.#match.isPractice) return;
    for (const [seat, due] of gainsOf(this.#match).entries()) {
      const change = due - at(this.#credited, seat);
      this.#credited[seat] = due;
      if (change !== 0 && this.#before[seat] !== undefined)
        await this.#store.add(at(this.#match.header.players, seat).name, change);
    }
  }
}

function gainsOf(match: Match): number[] {
  const view = match.view(null);
  return match.header.players.map((_, seat) => match.game.ratingGain?.(view, seat) ?? 0);
}
