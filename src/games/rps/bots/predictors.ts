/**
 * Several hundred simple predictors of the opponent's next choice and of the expert's own. A predictor need
 * not be right: it is useful if the opponent's choice lies at a steady angle to it, and the mixtures learn
 * that angle. "Mine" is the expert's side throughout, and "theirs" the opponent's.
 */
import { at, range } from "../../../core/lists.ts";
import type { Throw } from "../circle.ts";
import {
  ALL,
  ContextModel,
  type Decay,
  FADING,
  LAST,
  type Origins,
  RECENT,
  zScoreScale,
} from "./context-model.ts";
import { History, type Stream } from "./history.ts";
import { HORIZONS, LongestMatch } from "./longest-match.ts";
import { BEST_REPLY, LEAST_LIKELY, type OptionCircle, Vector } from "./vector.ts";

/** How many of each player's last choices are used directly as predictors. */
const LAGS = 3;
const COUNTING_DECAYS = [ALL, RECENT, FADING] as const;

export class Predictors {
  readonly all: Vector[] = [];
  /** The predictors that a program would use if it counts choices in contexts. */
  readonly frequencyBased: Vector[] = [];
  /** The predictors that a program would use if it looks for the longest match in the history. */
  readonly matchBased: Vector[] = [];
  /** Of those, the ones that search the whole window. */
  readonly longestMatches: Vector[] = [];
  readonly history: History;
  /** The context models, by kind of context, each kind from its lowest order up. */
  readonly models;
  readonly #circle: OptionCircle;
  readonly #allModels: ContextModel[] = [];
  /** Callbacks that recompute the predictors, in order. */
  readonly #updates: (() => void)[] = [];

  constructor(circle: OptionCircle) {
    this.#circle = circle;
    this.history = new History(circle.size);
    const { theirs, mine, both, sum, gap, parity, theirStep, myStep, theirStepAndGap, myStepAndGap } =
      this.history;
    const own = { theirs, mine };
    this.models = {
      afterTheirs: this.#choiceModels(theirs, [0, 1, 2, 3, 4]),
      afterMine: this.#choiceModels(mine, [1, 2, 3, 4]),
      afterBoth: this.#choiceModels(both, [1, 2, 3]),
      afterTheirSteps: this.#stepModels(theirStep, [0, 1, 2, 3], own),
      afterMySteps: this.#stepModels(myStep, [1, 2, 3], own),
      afterGaps: this.#stepModels(gap, [1, 2], own),
      afterStepsAndGaps: this.#stepModels(theirStepAndGap, [1, 2], own),
      afterMyStepsAndGaps: this.#stepModels(myStepAndGap, [1], own),
      afterParity: this.#stepModels(parity, [1], own),
      fromTheOther: this.#stepModels(gap, [0], { theirs: mine, mine: theirs }),
      fromTheSum: this.#stepModels(gap, [0], { theirs: sum, mine: sum }),
    };
    const { afterTheirs, afterMine, afterBoth } = this.models;
    this.#addCombinations([...afterTheirs.slice(0, 2), at(afterMine, 0), at(afterBoth, 0)]);
    this.#addCombinations([...afterTheirs.slice(0, 4), ...afterMine.slice(0, 3)]);
    this.#addCombinations([at(afterTheirs, 0), ...afterBoth]);
    for (const stream of [theirs, mine, both]) this.#addRepeats(stream);
    for (const age of range(LAGS)) this.#addLagged(() => age, age === 0 && this.matchBased);
    // A constant predictor (the bias term), which captures a preference for one option.
    this.#predictor().set(1, 0);
  }

  /** Takes in a throw, or the start of a match. The predictors are stale until `update`. */
  see(played: Throw | "start"): void {
    if (played === "start") this.history.clear();
    else {
      const theirs = this.#circle.vectorOf(played.theirs);
      const mine = this.#circle.vectorOf(played.mine);
      for (const model of this.#allModels) model.count(theirs, mine);
      this.history.push(played);
    }
    for (const model of this.#allModels) model.selectContext();
  }

  /** Call it once for each throw to be forecast. */
  update(): void {
    for (const update of this.#updates) update();
  }

  #predictor(...groups: (Vector[] | false)[]): Vector {
    const predictor = new Vector();
    for (const group of [this.all, ...groups]) if (group) group.push(predictor);
    return predictor;
  }

  #model(stream: Stream, order: number, origins?: Origins): ContextModel {
    const model = new ContextModel(this.#circle, stream, order, origins);
    this.#allModels.push(model);
    return model;
  }

  /** Adds the options that a program would pick from a forecast, each at a given rotation from it. */
  #addPicks(forecast: Vector, picks: readonly (readonly [Vector, number])[]): void {
    const circle = this.#circle;
    this.#updates.push(() => {
      const direction = circle.direction(forecast);
      for (const pick of picks) circle.snap(pick[0], direction, pick[1]);
    });
  }

  /** Models of what each player chose after the last few symbols of a stream. */
  #choiceModels(stream: Stream, orders: readonly number[]): ContextModel[] {
    return orders.map((order) => {
      const model = this.#model(stream, order);
      const likeliest = (): [Vector, number] => [
        this.#predictor(this.frequencyBased, order === 0 && this.matchBased),
        0,
      ];
      const rarest = (): [Vector, number] => [this.#predictor(this.frequencyBased), LEAST_LIKELY];
      for (const decay of COUNTING_DECAYS) {
        const [theirs, mine] = [this.#predictor(), this.#predictor()];
        this.#updates.push(() => model.summarise(decay, theirs, mine));
        this.#addPicks(mine, [
          likeliest(),
          [this.#predictor(), BEST_REPLY],
          ...(decay === ALL ? [rarest()] : []),
        ]);
        if (decay === ALL) this.#addPicks(theirs, [likeliest(), rarest()]);
      }
      const [theirs, mine] = [this.#predictor(this.frequencyBased), this.#predictor(this.frequencyBased)];
      this.#updates.push(() => {
        theirs.copy(model.tally(LAST).theirs);
        mine.copy(model.tally(LAST).mine);
      });
      return model;
    });
  }

  /** Models of how far each player moved from some earlier choice, whichever option that was. */
  #stepModels(stream: Stream, orders: readonly number[], origins: Origins): ContextModel[] {
    return orders.map((order) => {
      const model = this.#model(stream, order, origins);
      for (const decay of COUNTING_DECAYS) {
        const [theirs, mine] = [this.#predictor(), new Vector()];
        this.#updates.push(() => model.summarise(decay, theirs, mine));
        this.#addPicks(mine, [[this.#predictor(), 0]]);
      }
      return model;
    });
  }

  /** Predicts my next choice by combining models in three ways: their sum, their average and the most confident. */
  #addCombinations(models: readonly ContextModel[]): void {
    for (const decay of COUNTING_DECAYS) {
      const combinations = {
        total: this.#predictor(),
        average: this.#predictor(),
        mostConfident: this.#predictor(),
      };
      this.#updates.push(() => combineModels(models, decay, combinations));
      for (const combination of Object.values(combinations)) {
        this.#addPicks(combination, [
          [this.#predictor(), 0],
          [this.#predictor(), BEST_REPLY],
        ]);
      }
    }
  }

  /** Predicts what each player chose after the longest earlier match of the latest symbols. */
  #addRepeats(stream: Stream): void {
    const longestMatch = new LongestMatch(stream);
    this.#updates.push(() => longestMatch.update());
    for (const horizon of HORIZONS.keys())
      this.#addLagged(
        () => at(longestMatch.successors, horizon),
        this.matchBased,
        horizon === HORIZONS.length - 1 && this.longestMatches,
      );
  }

  /** Adds each player's choice of `age` throws ago as a predictor. */
  #addLagged(age: () => number, ...groups: (Vector[] | false)[]): void {
    for (const stream of [this.history.theirs, this.history.mine]) {
      const predictor = this.#predictor(...groups);
      this.#updates.push(() => predictor.copy(this.#circle.vectorOf(stream.back(age()))));
    }
  }
}

function combineModels(
  models: readonly ContextModel[],
  decay: Decay,
  { total, average, mostConfident }: Record<"total" | "average" | "mostConfident", Vector>,
): void {
  let choices = 0;
  total.clear();
  average.clear();
  mostConfident.clear();
  for (const model of models) {
    const { mine, count } = model.tally(decay);
    if (count === 0) continue;
    choices += count;
    total.add(mine);
    average.add(mine, 1 / count / models.length);
    if (mine.dot(mine) > mostConfident.dot(mostConfident) * count ** 2) mostConfident.copy(mine, 1 / count);
  }
  total.scale(zScoreScale(total, choices));
}
