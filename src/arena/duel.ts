import type { Game } from "../core/game.ts";
import { at, sum } from "../core/lists.ts";
import { Comparison } from "./statistics/comparison.ts";
import type { HeadToHead } from "./statistics/elo.ts";
import { Ratio } from "./statistics/ratio.ts";
import type { Sample, StoppingRule } from "./statistics/sample.ts";
import { StepTest } from "./statistics/step-test.ts";
import type { Lineup, MatchResult, Pairing, SideResult } from "./tournament.ts";

/** The running score of two bots that meet. */
export class Duel implements HeadToHead {
  /** The bot that is later in the list comes first, since under `--grade` that one is on trial. */
  readonly pairing: Pairing;
  readonly score = new Ratio();
  readonly rule: StoppingRule | undefined;
  played = 0;
  readonly #game: Game;

  constructor(game: Game, { untilSure, percents }: Lineup, pairing: Pairing) {
    this.#game = game;
    this.pairing = [Math.max(...pairing), Math.min(...pairing)];
    this.rule = untilSure ? new Comparison() : percents && new StepTest();
  }

  get isDecided(): boolean {
    return this.rule?.isDecided ?? false;
  }

  /** Counts a pair of matches, or a last single one. A pair shares its deal, so it is one sample. */
  add(pair: readonly MatchResult[]): void {
    const matches = pair.map(({ pairing, sides }) =>
      this.pairing.map((place) => at(sides, pairing.indexOf(place))),
    );
    // For ratings, a match that both lost by forfeit is as good as a draw.
    this.score.add(sum(matches.map((sides) => 1 + resultOf(sides))), 2 * pair.length);
    this.rule?.add(this.#sampleOf(matches));
    this.played += pair.length;
  }

  #sampleOf(matches: readonly (readonly SideResult[])[]): Sample {
    // A broken bot must not pass a step because its opponent is broken too.
    const results = matches.map((sides) =>
      this.rule instanceof StepTest && sides[0]?.fault ? -1 : resultOf(sides),
    );
    const leads = matches.map(([own, other], index) =>
      this.#game.arena?.measure?.isZeroSum && own?.measure?.outOf && other?.measure
        ? (own.measure.amount - other.measure.amount) / own.measure.outOf
        : at(results, index),
    );
    return { score: 0.5 + sum(results) / (2 * matches.length), leads };
  }
}

/** 1 if the first side won, and -1 if the second did. */
function resultOf(sides: readonly SideResult[]): number {
  return (at(sides, 0).halfPoints - at(sides, 1).halfPoints) / 2;
}
