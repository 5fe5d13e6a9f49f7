import type { Match } from "../../core/match.ts";
import type { RatingStore } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { countedVersions, type Version } from "../history/versions.ts";
import { pointsIn } from "../players/gains.ts";
import type { MatchSaver } from "./match-saver.ts";

interface Parts {
  readonly device: Device;
  readonly store: RatingStore;
  readonly match: Match;
  readonly saver: MatchSaver;
  /** Gives each seat's name now, since a player may be renamed during a match. */
  readonly names: () => Promise<readonly (string | null)[]>;
}

/** What a seat earns from the one of a match's versions that counts. */
function gainIn(versions: readonly Version[], seat: number): bigint {
  const [counted] = countedVersions(versions).values();
  return BigInt(counted?.gains?.[seat] ?? 0);
}

/** Changes the ratings by as much as each save changes what one match is worth. */
export class RatingUpdater {
  readonly #parts: Parts;
  /** By seat: the rating without this match. */
  readonly #before: (bigint | undefined)[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Reads the ratings to start from, unless they are `carried` from the match before. */
  async open(carried?: readonly (bigint | undefined)[]): Promise<this> {
    const { store, saver, names } = this.#parts;
    for (const [seat, name] of (await names()).entries()) {
      const rating = name === null ? undefined : (carried?.[seat] ?? (await store.read(name)));
      const gain = gainIn([...saver.rivals, saver.version], seat);
      this.#before.push(rating === undefined ? undefined : rating - gain);
    }
    return this;
  }

  /** The ratings to show. In a seeded match they rise too, though nothing is stored. */
  get ratings(): (bigint | undefined)[] {
    const { match, saver } = this.#parts;
    const gains = saver.isEarning || match.header.practice ? pointsIn(match) : saver.version.gains;
    const versions = [...saver.rivals, { ...saver.version, gains }];
    return this.#before.map((rating, seat) =>
      rating === undefined ? undefined : rating + gainIn(versions, seat),
    );
  }

  /**
   * Runs a save, and then writes the ratings, with no merge in between. A crash in between may lose the points of a
   * throw, but never counts them twice.
   */
  follow(save: () => Promise<void>): Promise<void> {
    const { device, store, saver, names } = this.#parts;
    const work = async (): Promise<void> => {
      const earlier = saver.version;
      await save();
      await store.flush();
      const { rivals, version } = saver;
      // If it has become a copy, what it was is among the rivals.
      const before = earlier.id === version.id ? [...rivals, earlier] : rivals;
      const changes = this.#before.map((rating, seat) =>
        rating === undefined ? 0n : gainIn([...rivals, version], seat) - gainIn(before, seat),
      );
      if (!changes.some(Boolean)) return;
      for (const [seat, name] of (await names()).entries())
        if (name !== null && changes[seat]) await store.add(name, changes[seat]);
    };
    return device.saves ? device.exclusively(work) : work();
  }
}
