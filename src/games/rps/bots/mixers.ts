/** Ways to make a forecast of their next choice from many clues. */
import { Arrow, type Compass } from "./arrow.ts";

export interface Mixer {
  /** Their next choice, as of the last `predict`. */
  readonly forecasts: readonly Arrow[];
  predict(): void;
  /** Takes in the throw that the last `predict` was for. */
  learn(theirs: Arrow, mine: Arrow): void;
}

/** What a clue's record keeps with each throw: about five hundred throws. */
const RECORD_KEPT = 0.998;
/** A clue starts as if it had this many throws of no use behind it. */
const DOUBT = 1.5;
/** How boldly a clue bets. With three options, 2 would be Bayes' rule. */
const STAKE = 1.9;
/** The least share of its weight that a clue keeps after a lost bet. */
const WORST_RETURN = 0.05;
/** The weight shared out anew on each throw: little for a steady opponent, more for a fickle one. */
const STEADY_SHARE = 0.0003;
const FICKLE_SHARE = 0.01;

/**
 * Finds the one clue that explains the opponent. Each learns its own turn to their choice and bets
 * on it, and its weight grows or shrinks with the bet: Bayesian mixing with a fixed share.
 */
export function bettors(clues: readonly Arrow[]): Mixer {
  const even = 1 / clues.length;
  const all = clues.map((clue) => ({
    clue,
    turn: new Arrow(),
    bet: new Arrow(),
    seen: 0,
    steady: even,
    fickle: even,
  }));
  const steady = new Arrow();
  const fickle = new Arrow();
  return {
    forecasts: [steady, fickle],
    predict() {
      steady.clear();
      fickle.clear();
      for (const bettor of all) {
        const bet = bettor.bet.clear().addTurned(bettor.clue, bettor.turn, 1 / (bettor.seen + DOUBT));
        steady.add(bet, bettor.steady);
        fickle.add(bet, bettor.fickle);
      }
    },
    learn(theirs) {
      let steadyTotal = 0;
      let fickleTotal = 0;
      for (const bettor of all) {
        const { clue } = bettor;
        const gain = Math.max(1 + STAKE * bettor.bet.dot(theirs), WORST_RETURN);
        bettor.steady *= gain;
        bettor.fickle *= gain;
        steadyTotal += bettor.steady;
        fickleTotal += bettor.fickle;
        bettor.turn.scale(RECORD_KEPT).addTurn(clue, theirs);
        bettor.seen = bettor.seen * RECORD_KEPT + clue.dot(clue);
      }
      const steadyKept = (1 - STEADY_SHARE) / steadyTotal;
      const fickleKept = (1 - FICKLE_SHARE) / fickleTotal;
      for (const bettor of all) {
        bettor.steady = bettor.steady * steadyKept + STEADY_SHARE * even;
        bettor.fickle = bettor.fickle * fickleKept + FICKLE_SHARE * even;
      }
    },
  };
}

/** The sine of a third of a turn. */
export const THIRD = Math.sqrt(3) / 2;
const SWITCHER_SHARE = 0.03;

/**
 * Follows an opponent who keeps switching clue or level of second-guessing. Each clue bets three
 * times: as it stands, a third of a turn ahead, and a third behind. There is no turn to relearn.
 */
export function switchers(clues: readonly Arrow[]): Mixer {
  const even = 1 / (3 * clues.length);
  const all = clues.map((clue) => ({ clue, level: even, ahead: even, behind: even }));
  const forecast = new Arrow();
  const turn = new Arrow();
  return {
    forecasts: [forecast],
    predict() {
      forecast.clear();
      for (const { clue, level, ahead, behind } of all) {
        forecast.addTurned(clue, turn.set(level - (ahead + behind) / 2, THIRD * (ahead - behind)));
      }
    },
    learn(theirs) {
      let total = 0;
      for (const switcher of all) {
        const { x, y } = turn.clear().addTurn(switcher.clue, theirs);
        switcher.level *= Math.max(1 + x, WORST_RETURN);
        switcher.ahead *= Math.max(1 - x / 2 + THIRD * y, WORST_RETURN);
        switcher.behind *= Math.max(1 - x / 2 - THIRD * y, WORST_RETURN);
        total += switcher.level + switcher.ahead + switcher.behind;
      }
      const kept = (1 - SWITCHER_SHARE) / total;
      const shared = SWITCHER_SHARE * even;
      for (const switcher of all) {
        switcher.level = switcher.level * kept + shared;
        switcher.ahead = switcher.ahead * kept + shared;
        switcher.behind = switcher.behind * kept + shared;
      }
    },
  };
}

/** The part of an error that one throw corrects. */
const LEARNING_RATE = 0.4;
/** How much faster a clue of average weight learns than one of none. */
const FAVOUR = 4;
const TURN_KEPT = 0.9995;

/**
 * Adds many weak clues together: online logistic regression, with a turn as each clue's weight.
 * Few clues matter, so those that have gained weight learn fastest (proportionate updates).
 */
export function regression(clues: readonly Arrow[], compass: Compass): Mixer {
  const terms = clues.map((clue) => ({ clue, turn: new Arrow(), pace: 0 }));
  const lean = new Arrow();
  const forecast = new Arrow();
  const error = new Arrow();
  return {
    forecasts: [forecast],
    predict() {
      lean.clear();
      for (const { clue, turn } of terms) lean.addTurned(clue, turn);
      const most = lean.length;
      let total = 0;
      forecast.clear();
      for (const option of compass.arrows) {
        const odds = Math.exp(lean.dot(option) - most);
        forecast.add(option, odds);
        total += odds;
      }
      forecast.scale(1 / total);
    },
    learn(theirs) {
      error.copy(theirs).add(forecast, -1);
      let weights = Number.EPSILON;
      for (const { turn } of terms) weights += turn.length;
      let effect = 0;
      for (const term of terms) {
        term.pace = 1 + (FAVOUR * terms.length * term.turn.length) / weights;
        effect += term.pace * term.clue.dot(term.clue);
      }
      error.scale(LEARNING_RATE / effect);
      for (const { clue, turn, pace } of terms) turn.scale(TURN_KEPT).addTurn(clue, error, pace);
    },
  };
}
