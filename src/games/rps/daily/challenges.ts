/** The daily opponents. The same dice must give the same opponent in every release. */
import type { Challenges, Dice } from "../../../core/daily.ts";
import { at, range } from "../../../core/lists.ts";
import { listOf } from "../../../core/text.ts";
import type { Rps } from "../types.ts";
import pars from "./pars.json";

/** Each beats the one before it, so adding 1 to a choice gives what beats it. */
const OPTIONS = ["rock", "paper", "scissors"];
/** About one throw in this many is random. */
const LAPSE_ODDS = 7;

interface Past {
  readonly own: number;
  readonly yours: number;
}

interface Habit {
  /** Describes the habit, as the rest of a sentence that starts with "It". */
  readonly words: string;
  /** The next choice, which may exceed 2; `undefined` until there are throws to go by. */
  next(past: readonly Past[]): number | undefined;
}

const nameOf = (choice: number): string => at(OPTIONS, choice % OPTIONS.length);

/** `what beats your last throw`, for a shift of 1. */
function shifted(shift: number, what: string): string {
  return at([what, `what beats ${what}`, `what loses to ${what}`], shift);
}

function after(back: number, choose: (past: Past) => number): Habit["next"] {
  return (past) => (past.length < back ? undefined : choose(at(past, past.length - back)));
}

/** Each is given a number from 0 to 2, and a turn of 1 or 2. */
const HABITS: readonly ((pick: number, turn: number) => Habit)[] = [
  (_, turn) => ({
    words: `threw ${shifted(turn, "its own last throw")}`,
    next: after(1, ({ own }) => own + turn),
  }),
  (pick) => ({
    words: `threw ${shifted(pick, "your last throw")}`,
    next: after(1, ({ yours }) => yours + pick),
  }),
  (pick) => ({
    words: `threw ${shifted(pick, "your throw before last")}`,
    next: after(2, ({ yours }) => yours + pick),
  }),
  (_, turn) => ({
    words: `stayed after a win, and otherwise threw ${shifted(turn, "its own last throw")}`,
    next: after(1, ({ own, yours }) => (own === (yours + 1) % OPTIONS.length ? own : own + turn)),
  }),
  (pick, turn) => pattern([pick, pick + turn]),
  (pick, turn) => pattern([pick, pick, pick + turn]),
  (pick, turn) => pattern([pick, pick + turn, pick, pick + 2 * turn]),
  (pick, turn) => pattern(range(6).map((place) => pick + turn * Math.floor(place / 2))),
];

function pattern(choices: readonly number[]): Habit {
  return {
    words: `threw ${listOf(choices.map(nameOf))}, over and over`,
    next: (past) => choices[past.length % choices.length],
  };
}

function habitFor(dice: Dice): Habit {
  return at(HABITS, dice("habit", HABITS.length))(dice("pick", 3), 1 + dice("turn", 2));
}

export const challenges: Challenges<Rps> = {
  pars,
  create(dice) {
    const habit = habitFor(dice);
    return {
      secret: `Its habit: it ${habit.words}. About 1 throw in ${LAPSE_ODDS} was random.`,
      rival() {
        const past: Past[] = [];
        return {
          move({ events }) {
            for (const { moves } of events)
              past.push({ yours: OPTIONS.indexOf(at(moves, 0)), own: OPTIONS.indexOf(at(moves, 1)) });
            const usual = dice(`lapse ${past.length}`, LAPSE_ODDS) > 0 ? habit.next(past) : undefined;
            return nameOf(usual ?? dice(`throw ${past.length}`, OPTIONS.length));
          },
        };
      },
    };
  },
  trace: (events) => events.map(({ winner }) => (winner === null ? "=" : winner === 0 ? "+" : "-")).join(""),
  legend: "+ won, = drawn, - lost",
};
