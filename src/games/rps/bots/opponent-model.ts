/**
 * The model of one opponent: predictors feed forecasters, whose weighted average gives the reply. Constants
 * in this folder that name no other origin were tuned by play, on seeds that no report uses.
 */
import { sum } from "../../../core/lists.ts";
import { payoff, type Throw } from "../circle.ts";
import { type Member, membersOf, reweight, weightedAverage } from "./ensemble.ts";
import { bayesianMixture, type Forecaster, logisticRegression, switchingMixture } from "./mixtures.ts";
import { PEOPLE, person, type Weights } from "./person.ts";
import { Predictors } from "./predictors.ts";
import { programs } from "./programs.ts";
import { OptionCircle, Vector } from "./vector.ts";

/** Of a backlog, this many throws update the context models, and the last few also train the forecasters. */
export const BACKLOG = 500;
const BACKLOG_IN_FULL = 40;

/** The ensemble's starting weights. Most opponents are people. */
const PRIOR_WEIGHTS = { people: 0.75, metaStrategies: 0.1, general: 0.15 };

/** Credit is the expert's wins minus its losses, capped at this. If it falls to minus this, the expert plays at random. */
const CREDIT_LIMIT = 15;
/**
 * The credit that a random throw restores. It bounds the gain per throw of an opponent who predicts every
 * reply.
 */
const CREDIT_RESTORED = 0.04;

/**
 * A program that picks among many predictors is easiest to forecast when they agree, as they do after a run
 * of one choice. So while the meta-strategy models hold enough of the ensemble's weight, as a moving average,
 * the reply is biased towards repeating my last choice.
 */
const REPEAT_BIAS = 0.17;
const META_WEIGHT_TO_REPEAT = 0.26;
const META_WEIGHT_DECAY = 0.99;

/** A throw, or the start of a match. */
export type Observation = Throw | "start";

export interface Prediction {
  /** The positions of their likeliest choice and of the reply. */
  readonly expected: number;
  readonly reply: number;
  /** From 0 for no idea to about 1 for certain. */
  readonly confidence: number;
}

export class OpponentModel {
  readonly #circle: OptionCircle;
  readonly #predictors: Predictors;
  readonly #forecasters: readonly Forecaster[];
  readonly #members: readonly Member[];
  readonly #metaStrategies: readonly Member[];
  #prediction: Prediction | undefined;
  #credit = 0;
  #metaWeight = 0;

  constructor(optionCount: number, kindsOfPeople: readonly Weights[] = PEOPLE) {
    const circle = new OptionCircle(optionCount);
    const predictors = new Predictors(circle);
    const people = kindsOfPeople.map((weights) => person(predictors, circle, weights));
    const { selectors, models: metaStrategies } = programs(predictors);
    // These forecasts are predictors too, so they are made before the forecasters that read them.
    const all = [
      ...predictors.all,
      ...[...people, ...selectors, ...metaStrategies].flatMap((model) => model.forecasts),
    ];
    const general = [bayesianMixture(all), switchingMixture(all), logisticRegression(all, circle)];
    this.#circle = circle;
    this.#predictors = predictors;
    this.#forecasters = [...people, ...selectors, ...metaStrategies, ...general];
    this.#metaStrategies = membersOf(metaStrategies, PRIOR_WEIGHTS.metaStrategies);
    this.#members = [
      ...membersOf(people, PRIOR_WEIGHTS.people),
      ...this.#metaStrategies,
      ...membersOf(general, PRIOR_WEIGHTS.general),
    ];
    this.catchUp(["start"]);
  }

  /** What to expect next; `undefined` when there is nothing to go on. */
  get prediction(): Prediction | undefined {
    return this.#prediction;
  }

  /** The prediction, unless the replies have lost so often that the opponent must be predicting them. */
  get trusted(): Prediction | undefined {
    return this.#credit > -CREDIT_LIMIT ? this.#prediction : undefined;
  }

  /** Takes in what has happened. However much that is, the work is bounded. */
  catchUp(backlog: readonly Observation[]): void {
    const recent = backlog.slice(-BACKLOG);
    const firstInFull = recent.length - BACKLOG_IN_FULL;
    for (const [index, observation] of recent.entries()) {
      if (observation === "start") this.#credit = 0;
      else if (index > firstInFull) this.#learn(observation);
      this.#predictors.see(observation);
      if (index >= firstInFull) this.#prediction = this.#predict();
    }
  }

  #learn(played: Throw): void {
    const circle = this.#circle;
    const reply = this.trusted?.reply;
    const earned = reply === undefined ? CREDIT_RESTORED : payoff(circle.size, reply, played.theirs);
    this.#credit = Math.min(this.#credit + earned, CREDIT_LIMIT);

    const theirs = circle.vectorOf(played.theirs);
    reweight(this.#members, theirs);
    this.#metaWeight +=
      (1 - META_WEIGHT_DECAY) * (sum(this.#metaStrategies.map(({ weight }) => weight)) - this.#metaWeight);
    for (const forecaster of this.#forecasters) forecaster.learn(theirs, circle.vectorOf(played.mine));
  }

  #predict(): Prediction | undefined {
    const circle = this.#circle;
    this.#predictors.update();
    for (const forecaster of this.#forecasters) forecaster.predict();
    const average = weightedAverage(this.#members);
    const reply = new Vector().beating(average);
    if (this.#metaWeight > META_WEIGHT_TO_REPEAT)
      reply.add(circle.vectorOf(this.#predictors.history.mine.back()), REPEAT_BIAS);
    const direction = circle.direction(average);
    if (direction === undefined) return undefined;
    return {
      expected: circle.nearest(direction),
      reply: circle.nearest(circle.direction(reply) ?? direction),
      confidence: average.length,
    };
  }
}
