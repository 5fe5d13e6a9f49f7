/**
 * A model of an opponent who is doing what the expert does: it keeps score of many clues, each at
 * three levels of second-guessing, and plays the one that has done best against me. A clue is the
 * likelier to be its pick the better it has scored, and the more of its last choices it matches.
 */
import { Arrow } from "./arrow.ts";
import { type Mixer, THIRD } from "./mixers.ts";

interface RivalStyle {
  readonly follows: "recalled" | "counted";
  /** What its scores keep with each throw, and what a point of score is worth in log odds. */
  readonly scoreKept: number;
  readonly scoreWorth: number;
  /** The same for matching what it chose. */
  readonly matchKept: number;
  readonly matchWorth: number;
}

/** Each family of clues, scored over the whole match and over the last few dozen throws. */
export const RIVALS: readonly RivalStyle[] = [
  { follows: "recalled", scoreKept: 1, scoreWorth: 1, matchKept: 0.8, matchWorth: 0.67 },
  { follows: "recalled", scoreKept: 0.9, scoreWorth: 1, matchKept: 0.7, matchWorth: 1.33 },
  { follows: "counted", scoreKept: 1, scoreWorth: 0.3, matchKept: 0.8, matchWorth: 0.67 },
  { follows: "counted", scoreKept: 0.96, scoreWorth: 0.7, matchKept: 0.8, matchWorth: 0.67 },
];

/** Picks this far behind the likeliest, in log odds, are left out. */
const NEGLIGIBLE = 4;
/** No opponent keeps quite these clues and scores, so the forecast is shortened. */
const FIDELITY = 0.6;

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
      forecast.scale(FIDELITY / total);
    },
    learn(theirs, mine) {
      winner.beating(mine, 1 / THIRD);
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
