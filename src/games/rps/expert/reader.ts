/** Reads one opponent: clues feed mixers, the mixers vote, and the vote names a reply. */
import { payoff, type Throw } from "../circle.ts";
import { Arrow, BEST_REPLY, Compass } from "./arrow.ts";
import { Clues } from "./clues.ts";
import { bettors, type Mixer, regression, switchers } from "./mixers.ts";
import { person } from "./person.ts";
import { rival } from "./rival.ts";

/** Of a backlog, this many throws are counted, and the last few are also learned from in full. */
export const BACKLOG = 1000;
const BACKLOG_IN_FULL = 200;

/** The vote that the forecast for people starts with. */
const PERSON_VOTE = 0.7;
/** How hard a squared error cuts a vote, and how much of the vote is shared out anew on each throw. */
const ERROR_COST = 0.5;
const VOTE_SHARE = 0.005;

/** Credit is the replies' wins less their losses, up to this much. Below minus this, they are being read. */
const CREDIT_LIMIT = 15;
/** The credit that each random throw restores, and so the most that a mind reader can win from a throw. */
const CREDIT_RESTORED = 0.04;

/** A throw, or the start of a match. */
export type News = Throw | "start";

export interface Reading {
  /** The positions of their likeliest choice and of the best reply. */
  readonly expected: number;
  readonly reply: number;
  /** From 0 for no idea to 1 for certain. */
  readonly confidence: number;
}

export class Reader {
  readonly #compass: Compass;
  readonly #clues: Clues;
  readonly #mixers: readonly Mixer[];
  readonly #voters: { readonly forecast: Arrow; vote: number }[];
  #reading: Reading | undefined;
  #credit = 0;

  constructor(optionCount: number) {
    const compass = new Compass(optionCount);
    const clues = new Clues(compass);
    const models = [
      person(clues, compass),
      rival(clues.recalled, { scoreKept: 1, scoreWorth: 1, matchKept: 0.8, matchWorth: 0.67 }),
      rival(clues.recalled, { scoreKept: 0.9, scoreWorth: 1, matchKept: 0.7, matchWorth: 1.33 }),
      rival(clues.counted, { scoreKept: 1, scoreWorth: 0.3, matchKept: 0.8, matchWorth: 0.67 }),
      rival(clues.counted, { scoreKept: 0.96, scoreWorth: 0.7, matchKept: 0.8, matchWorth: 0.67 }),
    ];
    // The models' forecasts are clues too, so each is made before the mixers that read it.
    const all = [...clues.all, ...models.flatMap((model) => model.forecasts)];
    this.#mixers = [...models, bettors(all), switchers(all), regression(all, compass)];
    const forecasts = this.#mixers.flatMap((mixer) => mixer.forecasts);
    this.#voters = forecasts.map((forecast, index) => ({
      forecast,
      vote: index === 0 ? PERSON_VOTE : (1 - PERSON_VOTE) / (forecasts.length - 1),
    }));
    this.#compass = compass;
    this.#clues = clues;
    this.catchUp(["start"]);
  }

  /** What to expect next; `undefined` when there is nothing to go on. */
  get reading(): Reading | undefined {
    return this.#reading;
  }

  /** The reading, unless the replies have lost so often that they are being read in turn. */
  get trusted(): Reading | undefined {
    return this.#credit > -CREDIT_LIMIT ? this.#reading : undefined;
  }

  /** Takes in what has happened. However much that is, the work is bounded. */
  catchUp(backlog: readonly News[]): void {
    const recent = backlog.slice(-BACKLOG);
    const firstInFull = recent.length - BACKLOG_IN_FULL;
    for (const [index, news] of recent.entries()) {
      if (news === "start") this.#credit = 0;
      else if (index > firstInFull) this.#learn(news);
      this.#clues.see(news);
      if (index >= firstInFull) this.#predict();
    }
  }

  #learn(played: Throw): void {
    const compass = this.#compass;
    const reply = this.trusted?.reply;
    const earned = reply === undefined ? CREDIT_RESTORED : payoff(compass.size, reply, played.theirs);
    this.#credit = Math.min(this.#credit + earned, CREDIT_LIMIT);

    const theirs = compass.arrowOf(played.theirs);
    let total = 0;
    for (const voter of this.#voters) {
      const { forecast } = voter;
      voter.vote *= Math.exp(ERROR_COST * (2 * forecast.dot(theirs) - forecast.dot(forecast)));
      total += voter.vote;
    }
    for (const voter of this.#voters) {
      voter.vote = (voter.vote / total) * (1 - VOTE_SHARE) + VOTE_SHARE / this.#voters.length;
    }
    for (const mixer of this.#mixers) mixer.learn(theirs, compass.arrowOf(played.mine));
  }

  #predict(): void {
    const compass = this.#compass;
    this.#clues.update();
    for (const mixer of this.#mixers) mixer.predict();
    const verdict = new Arrow();
    for (const { forecast, vote } of this.#voters) verdict.add(forecast, vote);
    const bearing = compass.bearing(verdict);
    this.#reading =
      bearing === undefined
        ? undefined
        : {
            expected: compass.nearest(bearing),
            reply: compass.nearest(bearing, BEST_REPLY),
            confidence: Math.sqrt(verdict.dot(verdict)),
          };
  }
}
