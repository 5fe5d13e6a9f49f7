/** Counts four habits that people commonly have, and says where the strongest of them points. */
import { range } from "../../../core/lists.ts";
import { pickBest, type Random } from "../../../core/random.ts";
import { payoff, type Throw, wrap } from "../circle.ts";

/** Older throws are forgotten. */
export const RECENT_THROWS = 30;
/** A count of few throws is trusted less, as if this many more had been random. */
const PSEUDO_COUNT = 3;

/** A habit is to take the same step round the circle of options from some origin, in some situation. */
interface Cue {
  readonly habit: string;
  readonly origin: number;
}

export class HabitCounter {
  readonly #size: number;
  /** For each recent throw, the step that it took under each habit that applied. */
  readonly #steps: ReadonlyMap<string, number>[] = [];
  /** Every position, from the one that they have left unused for longest. */
  readonly #byLastUse: Set<number>;
  #last: Throw | undefined;

  constructor(size: number) {
    this.#size = size;
    this.#byLastUse = new Set(range(size));
  }

  see(played: Throw): void {
    const { theirs } = played;
    this.#steps.push(
      new Map(this.#cues().map(({ habit, origin }) => [habit, wrap(theirs - origin, this.#size)])),
    );
    if (this.#steps.length > RECENT_THROWS) this.#steps.shift();
    this.#byLastUse.delete(theirs);
    this.#byLastUse.add(theirs);
    this.#last = played;
  }

  /** The position of their likeliest next choice, once they have made one. */
  expected(random: Random): number | undefined {
    const guesses = this.#cues().flatMap(({ habit, origin }) => {
      const steps = this.#steps.flatMap((each) => each.get(habit) ?? []);
      const counts = new Map<number, number>();
      for (const step of steps) counts.set(step, (counts.get(step) ?? 0) + 1);
      return [...counts].map(([step, count]) => ({
        position: (origin + step) % this.#size,
        excess: (count - steps.length / this.#size) / (steps.length + PSEUDO_COUNT),
      }));
    });
    return guesses.length > 0 ? pickBest(random, guesses, ({ excess }) => excess).position : undefined;
  }

  #cues(): Cue[] {
    const favourite = { habit: "favourite", origin: 0 };
    if (!this.#last) return [favourite];
    const { mine, theirs } = this.#last;
    const [overdue = 0] = this.#byLastUse;
    return [
      favourite,
      { habit: `after a result of ${payoff(this.#size, theirs, mine)}`, origin: theirs },
      { habit: "answering my last choice", origin: mine },
      { habit: "overdue", origin: overdue },
    ];
  }
}
