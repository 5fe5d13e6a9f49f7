/** Daily challenges. A date must give the same challenge in every release. */
import { at } from "./lists.ts";
import type { Player, TurnMessage } from "./protocol.ts";
import { sha256Hex } from "./random.ts";
import type { GameTypes } from "./rules.ts";

/** A game's daily challenge: a match in which a person, in seat 0, meets a fixed rival. */
export interface Daily<T extends GameTypes> {
  /** It may include options that players cannot choose as settings, such as `solo`. */
  readonly config: T["config"];
  /** What to do, in one sentence. */
  readonly goal: string;
  /** What the score counts, such as "shot". */
  readonly unit: string;
  readonly isLowerBetter?: boolean;
  score(view: T["view"]): number;
  load(): Promise<{ readonly challenges: Challenges<T> }>;
}

export interface Challenges<T extends GameTypes> {
  /** The expert's score on each challenge, by its number. They were computed once and are never updated. */
  readonly pars: readonly number[];
  /** It may use the dice and the rules. It must not use a level or the game's dealer, as those change between releases. */
  create(dice: Dice): Challenge<T>;
  /** A line of ASCII to share, which shows how the person did without spoiling the challenge. */
  trace(events: readonly T["event"][]): string;
  /** What the marks of a trace stand for. */
  readonly legend: string;
}

export interface Challenge<T extends GameTypes> {
  /** Chance's move, if the match opens with one. */
  readonly deal?: string;
  /** Makes the bot for seat 1. Its moves depend only on the events so far. */
  rival(): { move(turn: TurnMessage<T>): string };
  /** What was hidden, to be told at the end. */
  readonly secret?: string;
}

/** Returns a whole number below `bound`. The number depends only on `purpose`, not on earlier rolls. */
export type Dice = (purpose: string, bound: number) => number;

export const RIVAL: Player = { name: "Computer", level: "daily" };

/** Each game has this many challenges, which come round in order. */
export const CHALLENGE_COUNT = 500;
const FIRST_DATE = "2026-01-01";
const DAY_MS = 86_400_000;

export function diceFor(game: string, number: number): Dice {
  return (purpose, bound) =>
    Number.parseInt(sha256Hex(`daily ${game} ${number} ${purpose}`).slice(0, 12), 16) % bound;
}

/** The days from the first challenge to a date, `YYYY-MM-DD`. */
export function dayOf(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DATE)) / DAY_MS;
}

export function dateOf(day: number): string {
  return new Date(Date.parse(FIRST_DATE) + day * DAY_MS).toISOString().slice(0, 10);
}

export interface DatedChallenge<T extends GameTypes>
  extends Challenge<T>,
    Pick<Challenges<T>, "trace" | "legend"> {
  readonly par: number;
}

export async function challengeOn<T extends GameTypes>(
  game: string,
  daily: Daily<T>,
  date: string,
): Promise<DatedChallenge<T>> {
  const { pars, create, trace, legend } = (await daily.load()).challenges;
  const number = ((dayOf(date) % CHALLENGE_COUNT) + CHALLENGE_COUNT) % CHALLENGE_COUNT;
  return { ...create(diceFor(game, number)), par: at(pars, number), trace, legend };
}
