/**
 * Reads one opponent: clues feed mixers, the mixers vote, and the verdict names a reply. Constants
 * in this folder that name no other origin were tuned by play, on seeds that no report uses.
 */
import { sum } from "../../../core/lists.ts";
import { payoff, type Throw } from "../circle.ts";
import { Arrow, Compass } from "./arrow.ts";
import { Clues } from "./clues.ts";
import { bettors, type Mixer, regression, switchers } from "./mixers.ts";
import { ABSORBED, person, REACTIVE } from "./person.ts";
import { RIVALS, rival } from "./rival.ts";
import { recount, type Voter, verdictOf, voters } from "./vote.ts";

/** Of a backlog, this many throws are counted, and the last of those are also learned from in full. */
export const BACKLOG = 500;
const BACKLOG_IN_FULL = 40;

/** How the vote is shared at first: most opponents are people. */
const FIRST_VOTES = { people: 0.75, rivals: 0.1, general: 0.15 };

/** Credit is the replies' wins less their losses, up to this much. At minus this, they are being read. */
const CREDIT_LIMIT = 15;
/** The credit that a random throw restores, and so the most that a mind reader gains from a throw. */
const CREDIT_RESTORED = 0.04;

/**
 * A rival who picks among many clues is easiest to follow when they agree, as they do after a run.
 * So once the rival models have held enough of the vote for a while, close calls repeat my choice.
 */
const BAIT = 0.17;
const RIVALRY_FOR_BAIT = 0.26;
const RIVALRY_KEPT = 0.99;

/** A throw, or the start of a match. */
export type News = Throw | "start";

export interface Reading {
  /** The positions of their likeliest choice and of the reply. */
  readonly expected: number;
  readonly reply: number;
  /** From 0 for no idea to about 1 for certain. */
  readonly confidence: number;
}

export class Reader {
  readonly #compass: Compass;
  readonly #clues: Clues;
  readonly #mixers: readonly Mixer[];
  readonly #voters: readonly Voter[];
  readonly #rivals: readonly Voter[];
  #reading: Reading | undefined;
  #credit = 0;
  #rivalry = 0;

  constructor(optionCount: number) {
    const compass = new Compass(optionCount);
    const clues = new Clues(compass);
    const people = [ABSORBED, REACTIVE].map((weights) => person(clues, compass, weights));
    const rivals = RIVALS.map((style) => rival(clues[style.follows], style));
    // These forecasts are clues too, so they are made before the mixers that read them.
    const all = [...clues.all, ...[...people, ...rivals].flatMap((model) => model.forecasts)];
    const general = [bettors(all), switchers(all), regression(all, compass)];
    this.#compass = compass;
    this.#clues = clues;
    this.#mixers = [...people, ...rivals, ...general];
    this.#rivals = voters(rivals, FIRST_VOTES.rivals);
    this.#voters = [
      ...voters(people, FIRST_VOTES.people),
      ...this.#rivals,
      ...voters(general, FIRST_VOTES.general),
    ];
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
      if (index >= firstInFull) this.#reading = this.#predict();
    }
  }

  #learn(played: Throw): void {
    const compass = this.#compass;
    const reply = this.trusted?.reply;
    const earned = reply === undefined ? CREDIT_RESTORED : payoff(compass.size, reply, played.theirs);
    this.#credit = Math.min(this.#credit + earned, CREDIT_LIMIT);

    const theirs = compass.arrowOf(played.theirs);
    recount(this.#voters, theirs);
    this.#rivalry += (1 - RIVALRY_KEPT) * (sum(this.#rivals.map(({ vote }) => vote)) - this.#rivalry);
    for (const mixer of this.#mixers) mixer.learn(theirs, compass.arrowOf(played.mine));
  }

  #predict(): Reading | undefined {
    const compass = this.#compass;
    this.#clues.update();
    for (const mixer of this.#mixers) mixer.predict();
    const verdict = verdictOf(this.#voters);
    const reply = new Arrow().beating(verdict);
    if (this.#rivalry > RIVALRY_FOR_BAIT) reply.add(compass.arrowOf(this.#clues.history.mine.back()), BAIT);
    const bearing = compass.bearing(verdict);
    if (bearing === undefined) return undefined;
    return {
      expected: compass.nearest(bearing),
      reply: compass.nearest(compass.bearing(reply) ?? bearing),
      confidence: verdict.length,
    };
  }
}
