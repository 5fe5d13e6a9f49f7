/** A game's own rules, unchecked and so at full speed, for the searches that play thousands of matches. */
import { pick, type Random } from "../../core/random.ts";
import { unwrap } from "../../core/result.ts";
import type { GameTypes, Next, Played, Rules, Seat, Situation, Transition } from "../../core/rules.ts";

export class Model {
  readonly rules: Rules<GameTypes>;
  readonly config: unknown;
  readonly seats: number;

  constructor(rules: Rules<GameTypes>, config: unknown, seats: number) {
    this.rules = rules;
    this.config = config;
    this.seats = seats;
  }

  start(): unknown {
    return this.rules.start(this.config, this.seats);
  }

  /** The seats that move next, in the order in which `apply` wants their moves. */
  movers(next: Next): readonly Seat[] | undefined {
    const { seats } = next as { readonly seats?: readonly Seat[] };
    return seats && seats.length > 1 ? seats.toSorted((a, b) => a - b) : seats;
  }

  ranks(next: Next): readonly number[] | undefined {
    return (next as { readonly ranks?: readonly number[] }).ranks;
  }

  situation(state: unknown, seat: Seat): Situation<GameTypes> {
    return { config: this.config, seat, view: this.rules.view(state, seat) };
  }

  read(situation: Situation<GameTypes>, text: string): Played<GameTypes> {
    return { seat: situation.seat, move: unwrap(this.rules.parse(situation, text)) };
  }

  deal(state: unknown, random: Random): string {
    return this.rules.chance?.deal(state, random) as string;
  }

  applyDeal(state: unknown, deal: string): Transition<GameTypes> {
    return unwrap((this.rules.chance as NonNullable<Rules<GameTypes>["chance"]>).apply(state, deal));
  }

  /** The state after one step of random play. The match must not have ended. */
  stepAtRandom(state: unknown, next: Next, random: Random): unknown {
    const moves = this.movers(next)?.map((seat) => {
      const situation = this.situation(state, seat);
      return this.read(situation, pick(random, this.rules.legal(situation) ?? []));
    });
    return (moves ? this.rules.apply(state, moves) : this.applyDeal(state, this.deal(state, random))).state;
  }
}
