import { findLevel } from "./agent.ts";
import type { Game } from "./game.ts";
import type { Encoding, Sight } from "./learning.ts";
import { at } from "./lists.ts";
import { pick, type Random } from "./random.ts";
import { ok, type Result, refuse, unwrap } from "./result.ts";
import type { GameTypes } from "./rules.ts";

const MAX_SIZE = 100_000;

/** A game's `Encoding`, with its defaults filled in. Training and a trained bot's matches both go through it. */
export class Encoder {
  readonly encoding: Encoding;
  readonly high: number;
  readonly #game: Game;
  readonly #actionOf: ReadonlyMap<string, number>;

  static of(game: Game, config: unknown): Result<Encoder> {
    if (!game.learning) return refuse("game", `${game.title} has no "learning", which puts it into numbers.`);
    const encoding = game.learning(config);
    const { size, actions, high = 1 } = encoding;
    const isWithin = (value: number, most: number): boolean =>
      Number.isInteger(value) && value >= 1 && value <= most;
    return isWithin(size, MAX_SIZE) && isWithin(actions?.length, MAX_SIZE) && isWithin(high, 255)
      ? ok(new Encoder(game, encoding))
      : refuse(
          "game",
          `The "learning" of ${game.title} must give a size and actions of 1 to 100,000, and a high of 1 to 255.`,
        );
  }

  private constructor(game: Game, encoding: Encoding) {
    this.encoding = encoding;
    this.high = encoding.high ?? 1;
    this.#game = game;
    this.#actionOf = new Map(encoding.actions.map((move, action) => [move, action]));
  }

  /** Fills in a mask that holds zeros. */
  mask(sight: Sight<GameTypes>, mask: Uint8Array): void {
    if (this.encoding.mask) this.encoding.mask(sight, mask);
    else
      for (const move of this.#game.rules.legal(sight) ?? []) {
        const action = this.#actionOf.get(move);
        if (action === undefined)
          throw new Error(`The "learning" of ${this.#game.title} has no action for the move ${move}.`);
        mask[action] = 1;
      }
    for (const action of sight.chosen) mask[action] = 0;
  }

  /** The action itself if it is legal, and otherwise a legal one at random, so that an agent can do without masks. */
  legalised(action: number, mask: Uint8Array, random: Random): number {
    return mask[action]
      ? action
      : pick(
          random,
          [...mask.keys()].filter((each) => mask[each]),
        );
  }

  /** The move, once all its actions have been chosen. */
  moveOf(sight: Sight<GameTypes>, seats: number, random: Random): string | undefined {
    const { actions, actionsInMove } = this.encoding;
    const { config, seat, chosen } = sight;
    const count = actionsInMove?.(sight) ?? 1;
    if (count === 0)
      return unwrap(findLevel(this.#game, "easy")).create({ config, seat, seats, random }).move(sight);
    if (chosen.length < count) return undefined;
    return count === 1 ? at(actions, at(chosen, 0)) : chosen.map((action) => at(actions, action)).join(" ");
  }
}
