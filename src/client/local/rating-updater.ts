import type { Match } from "../../core/match.ts";
import type { RatingStore } from "../../store/types.ts";
import { pointsIn } from "../players/gains.ts";
import type { MatchSaver } from "./match-saver.ts";

/** Adds one match's gains to the ratings, each exactly once. */
export class RatingUpdater {
  readonly #store: RatingStore;
  readonly #match: Match;
  readonly #saver: MatchSaver;
  /** By seat: the rating without this match. */
  readonly #before: (bigint | undefined)[] = [];
  /** By seat: the gains that are in the store. Those of a resumed match were added as it was played. */
  #credited: readonly number[];
  /** Gives each seat's name now, since a player may be renamed during a match. */
  readonly #names: () => Promise<readonly (string | null)[]>;

  constructor(
    store: RatingStore,
    match: Match,
    saver: MatchSaver,
    names: () => Promise<readonly (string | null)[]>,
  ) {
    this.#store = store;
    this.#match = match;
    this.#saver = saver;
    this.#names = names;
    this.#credited = saver.gains;
  }

  /** Reads the ratings to start from, unless they are `carried` from the match before. */
  async open(carried?: readonly (bigint | undefined)[]): Promise<this> {
    for (const [seat, name] of (await this.#names()).entries()) {
      const rating = name === null ? undefined : (carried?.[seat] ?? (await this.#store.read(name)));
      this.#before.push(rating === undefined ? undefined : rating - BigInt(this.#credited[seat] ?? 0));
    }
    return this;
  }

  /** The ratings to show. In a seeded match they rise too, though nothing is stored. */
  get ratings(): (bigint | undefined)[] {
    const gains =
      this.#saver.isEarning || this.#match.header.practice ? pointsIn(this.#match) : this.#credited;
    return this.#before.map((rating, seat) =>
      rating === undefined ? undefined : rating + BigInt(gains[seat] ?? 0),
    );
  }

  /** Brings the store up to date with the saver's last save. */
  async writeGains(): Promise<void> {
    await this.#store.flush();
    const changes = this.#saver.gains.map((gain, seat) => gain - (this.#credited[seat] ?? 0));
    this.#credited = this.#saver.gains;
    if (!changes.some((change, seat) => change !== 0 && this.#before[seat] !== undefined)) return;
    for (const [seat, name] of (await this.#names()).entries())
      if (name !== null && changes[seat]) await this.#store.add(name, changes[seat]);
  }
}
