/**
 * A model of an opponent who is doing what the expert does: it keeps score of many clues, each at
 * three levels of second-guessing, and plays the one that has done best against me. A clue is the
 * likelier to be its pick the better it has scored, and the more of its last choices it matches.
 */
import { Arrow } from "./arrow.ts";
import { type Mixer, THIRD } from "./mixers.ts";

export interface RivalStyle {
  /** What its scores keep with each throw, and what a point of score is worth in log odds. */
  readonly scoreKept: number;
  readonly scoreWorth: number;
  /** The same for matching what it chose. */
  readonly matchKept: number;
  readonly matchWorth: number;
}

/** Picks this far behind the likeliest, in log odds, are left out. */
const NEGLIGIBLE = 4;

export function rival(clues: readonly Arrow[], style: RivalStyle): Mixer {
  const { scoreKept, scoreWorth, matchKept, matchWorth } = style;
  const picks = clues.map((clue) => ({
    clue,
    score: new Arrow(),
    match: new Arrow(),
    level: 0,
    ahead: 0,
    behind: 0,
  }));
  const forecast = new Arrow();
  const turn = new Arrow();
  const winner = new Arrow();
  let cutoff = -NEGLIGIBLE;
  const oddsOf = (logOdds: number): number => (logOdds < cutoff ? 0 : Math.exp(logOdds - cutoff));
  return {
    forecasts: [forecast],
    predict() {
      let total = 0;
      forecast.clear();
      for (const pick of picks) {
        const level = oddsOf(pick.level);
        const ahead = oddsOf(pick.ahead);
        const behind = oddsOf(pick.behind);
        total += level + ahead + behind;
        forecast.addTurned(pick.clue, turn.set(level - (ahead + behind) / 2, THIRD * (ahead - behind)));
      }
      forecast.scale(1 / total);
    },
    learn(theirs, mine) {
      // Agreement with this arrow, a quarter turn ahead of my choice, is the payoff against me.
      winner.set(-mine.y / THIRD, mine.x / THIRD);
      let likeliest = 0;
      for (const pick of picks) {
        pick.score.scale(scoreKept).addTurn(pick.clue, winner, scoreWorth);
        pick.match.scale(matchKept).addTurn(pick.clue, theirs, matchWorth);
        const { x, y } = turn.copy(pick.score).add(pick.match);
        pick.level = x;
        pick.ahead = THIRD * y - x / 2;
        pick.behind = -THIRD * y - x / 2;
        likeliest = Math.max(likeliest, pick.level, pick.ahead, pick.behind);
      }
      cutoff = likeliest - NEGLIGIBLE;
    },
  };
}
