/**
 * Fits the weights of `bots/person.ts` to recorded matches between people, by least squares. The file has a
 * match to a line, and a throw is the two players' initials: `RS PP SR`. The first, third and every other odd
 * match are fitted, and the even ones are kept to test on.
 */
import { readFileSync } from "node:fs";
import { at, range, sum } from "../../src/core/lists.ts";
import { type Random, seededRandom } from "../../src/core/random.ts";
import { quote } from "../../src/core/text.ts";
import { OpponentModel } from "../../src/games/rps/bots/opponent-model.ts";
import { PEOPLE, person, type Weights } from "../../src/games/rps/bots/person.ts";
import { Predictors } from "../../src/games/rps/bots/predictors.ts";
import { OptionCircle } from "../../src/games/rps/bots/vector.ts";
import { payoff, type Throw } from "../../src/games/rps/circle.ts";
import { meanOf } from "../statistics.ts";
import { printTable, type Suite, withError } from "../suite.ts";

const INITIALS = "RPS";
const SWEEPS = 2000;
const DECIMALS = 3;

/** A match from one side: the person's choices are `theirs`. */
type Sequence = readonly Throw[];

/** Each match as its two sequences. */
function parseMatches(text: string): Sequence[][] {
  return text.split("\n").flatMap((line, index) => {
    const pairs = (line.toUpperCase().match(/[^\s,]+/g) ?? []).map((word) => {
      if (/^[RPS]{2}$/.test(word)) return [...word].map((initial) => INITIALS.indexOf(initial));
      throw new Error(`Line ${index + 1}: a throw is two of R, P and S, such as RS, not ${quote(word)}.`);
    });
    const sideOf = (seat: number): Sequence =>
      pairs.map((pair) => ({ theirs: at(pair, seat), mine: at(pair, 1 - seat) }));
    return pairs.length > 0 ? [[sideOf(0), sideOf(1)]] : [];
  });
}

/** The weights, none below 0, that minimise a squared error given as normal equations. By coordinate descent. */
function solve(products: readonly Float64Array[], targets: Float64Array): number[] {
  const weights = products.map(() => 0);
  for (const _ of range(SWEEPS)) {
    for (const [term, row] of products.entries()) {
      const slope = at(targets, term) - sum(weights.map((weight, other) => weight * at(row, other)));
      weights[term] = Math.max(0, at(weights, term) + slope / (at(row, term) || 1));
    }
  }
  return weights;
}

/** New values for the weights that `form` has. A forecast is linear in them, so each alone gives one regressor. */
function fitWeights(form: Weights, sequences: readonly Sequence[]): Weights {
  const circle = new OptionCircle(INITIALS.length);
  const units: Weights[] = Object.entries(form).flatMap(([kind, { length }]) =>
    range(length).map((index) => ({ [kind]: range(length).map((each) => Number(each === index)) })),
  );
  const products = units.map(() => new Float64Array(units.length));
  const targets = new Float64Array(units.length);
  for (const sequence of sequences) {
    const predictors = new Predictors(circle);
    const terms = units.map((unit) => person(predictors, circle, unit));
    const regressors = terms.flatMap(({ forecasts }) => forecasts);
    predictors.see("start");
    for (const played of sequence) {
      for (const term of terms) term.predict();
      for (const [term, regressor] of regressors.entries()) {
        const row = at(products, term);
        for (const [index, other] of regressors.entries()) row[index] = at(row, index) + regressor.dot(other);
        targets[term] = at(targets, term) + regressor.dot(circle.vectorOf(played.theirs));
      }
      predictors.see(played);
    }
  }
  const weights = solve(products, targets).map((weight) => Number(weight.toFixed(DECIMALS)));
  return Object.fromEntries(
    Object.entries(form).map(([kind, { length }]) => [kind, weights.splice(0, length)]),
  );
}

/** The expert's wins less its losses for each throw, in the place of the recorded person's opponent. */
function replay(people: readonly Weights[], sequence: Sequence, random: Random): number {
  const model = new OpponentModel(INITIALS.length, people);
  let lead = 0;
  for (const { theirs } of sequence) {
    const mine = model.trusted?.reply ?? random.int(INITIALS.length);
    lead += payoff(INITIALS.length, mine, theirs);
    model.catchUp([{ mine, theirs }]);
  }
  return lead / sequence.length;
}

export const run: Suite = async ({ file, seed }) => {
  if (file === undefined)
    return console.log("This needs recorded matches: see docs/expert-rps.md for --file.");
  const matches = parseMatches(readFileSync(file, "utf8"));
  if (matches.length < 2)
    throw new Error(`${file} needs at least two matches: one to fit, and one to test on.`);
  const halves = [0, 1].map((half) => matches.filter((_, index) => index % 2 === half).flat());
  const fitted = PEOPLE.map((form) => fitWeights(form, at(halves, 0)));
  console.log(fitted);
  const rows = Object.entries({ Shipped: PEOPLE, Fitted: fitted }).map(([name, people]) => {
    const random = seededRandom(seed);
    const leads = halves.map((half) => half.map((sequence) => replay(people, sequence, random)));
    return [name, ...[...leads, leads.flat()].map((some) => withError(meanOf(some), 3))];
  });
  printTable(
    ["The expert's net wins per throw", "Fitted half", "Other half", `All ${2 * matches.length} people`],
    rows,
  );
};
