/**
 * Clues are some hundreds of small predictions, of their choice and of mine. A clue need not be
 * right: it is useful if their choice stands at some steady angle to it, which the mixers find.
 */
import { at, range } from "../../../core/lists.ts";
import type { Throw } from "../circle.ts";
import { Arrow, BEST_REPLY, type Compass, LEAST_LIKELY } from "./arrow.ts";
import { History, type Stream } from "./history.ts";
import { HORIZONS, Repeats } from "./repeats.ts";
import { ALL, beyondChance, FADING, LAST, type Memory, type Origins, RECENT, Table } from "./table.ts";

/** How many of each player's last choices are clues as they stand. */
const ECHOES = 3;
const COUNTING_MEMORIES = [ALL, RECENT, FADING] as const;

export class Clues {
  readonly all: Arrow[] = [];
  /** The clues that a program would follow if it counts choices in contexts. */
  readonly counted: Arrow[] = [];
  /** The clues that it would follow if it looks for the longest repeat. */
  readonly recalled: Arrow[] = [];
  readonly history: History;
  /** The tables by their context, each kind from its lowest order up. */
  readonly tables;
  readonly #compass: Compass;
  readonly #everyTable: Table[] = [];
  /** What brings the clues up to date. */
  readonly #updates: (() => void)[] = [];

  constructor(compass: Compass) {
    this.#compass = compass;
    this.history = new History(compass.size);
    const { theirs, mine, both, sum, gap, beat, theirStep, myStep, theirStepAndGap, myStepAndGap } =
      this.history;
    const own = { theirs, mine };
    this.tables = {
      afterTheirs: this.#choiceTables(theirs, [0, 1, 2, 3, 4]),
      afterMine: this.#choiceTables(mine, [1, 2, 3, 4]),
      afterBoth: this.#choiceTables(both, [1, 2, 3]),
      afterTheirSteps: this.#stepTables(theirStep, [0, 1, 2, 3], own),
      afterMySteps: this.#stepTables(myStep, [1, 2, 3], own),
      afterGaps: this.#stepTables(gap, [1, 2], own),
      afterStepsAndGaps: this.#stepTables(theirStepAndGap, [1, 2], own),
      afterMyStepsAndGaps: this.#stepTables(myStepAndGap, [1], own),
      onTheBeat: this.#stepTables(beat, [1], own),
      fromTheOther: this.#stepTables(gap, [0], { theirs: mine, mine: theirs }),
      fromTheSum: this.#stepTables(gap, [0], { theirs: sum, mine: sum }),
    };
    const { afterTheirs, afterMine, afterBoth } = this.tables;
    this.#addPools([...afterTheirs.slice(0, 2), at(afterMine, 0), at(afterBoth, 0)]);
    this.#addPools([...afterTheirs.slice(0, 4), ...afterMine.slice(0, 3)]);
    this.#addPools([at(afterTheirs, 0), ...afterBoth]);
    for (const stream of [theirs, mine, both]) this.#addRepeats(stream);
    for (const age of range(ECHOES)) this.#addEcho(() => age, age === 0 && this.recalled);
    // A fixed arrow, for a plain liking for one option.
    this.#clue().set(1, 0);
  }

  /** Takes in a throw, or the start of a match. The clues are stale until `update`. */
  see(played: Throw | "start"): void {
    if (played === "start") this.history.clear();
    else {
      const theirs = this.#compass.arrowOf(played.theirs);
      const mine = this.#compass.arrowOf(played.mine);
      for (const table of this.#everyTable) table.count(theirs, mine);
      this.history.push(played);
    }
    for (const table of this.#everyTable) table.locate();
  }

  /** Call it once for each throw to be forecast. */
  update(): void {
    for (const update of this.#updates) update();
  }

  #clue(...groups: (Arrow[] | false)[]): Arrow {
    const clue = new Arrow();
    for (const group of [this.all, ...groups]) if (group) group.push(clue);
    return clue;
  }

  #table(stream: Stream, order: number, origins?: Origins): Table {
    const table = new Table(this.#compass, stream, order, origins);
    this.#everyTable.push(table);
    return table;
  }

  /** Adds the options that a program would pick by a forecast, each some turns from it. */
  #addPicks(forecast: Arrow, picks: readonly (readonly [Arrow, number])[]): void {
    const compass = this.#compass;
    this.#updates.push(() => {
      const bearing = compass.bearing(forecast);
      for (const pick of picks) compass.snap(pick[0], bearing, pick[1]);
    });
  }

  /** Tables of what each player chose after the last few symbols of a stream. */
  #choiceTables(stream: Stream, orders: readonly number[]): Table[] {
    return orders.map((order) => {
      const table = this.#table(stream, order);
      const likeliest = (): [Arrow, number] => [this.#clue(this.counted, order === 0 && this.recalled), 0];
      const rarest = (): [Arrow, number] => [this.#clue(this.counted), LEAST_LIKELY];
      for (const memory of COUNTING_MEMORIES) {
        const [theirs, mine] = [this.#clue(), this.#clue()];
        this.#updates.push(() => table.summarise(memory, theirs, mine));
        this.#addPicks(mine, [
          likeliest(),
          [this.#clue(), BEST_REPLY],
          ...(memory === ALL ? [rarest()] : []),
        ]);
        if (memory === ALL) this.#addPicks(theirs, [likeliest(), rarest()]);
      }
      const [theirs, mine] = [this.#clue(this.counted), this.#clue(this.counted)];
      this.#updates.push(() => {
        theirs.copy(table.tally(LAST).theirs);
        mine.copy(table.tally(LAST).mine);
      });
      return table;
    });
  }

  /** Tables of how far each player moved from some earlier choice, whichever option that was. */
  #stepTables(stream: Stream, orders: readonly number[], origins: Origins): Table[] {
    return orders.map((order) => {
      const table = this.#table(stream, order, origins);
      for (const memory of COUNTING_MEMORIES) {
        const [theirs, mine] = [this.#clue(), new Arrow()];
        this.#updates.push(() => table.summarise(memory, theirs, mine));
        this.#addPicks(mine, [[this.#clue(), 0]]);
      }
      return table;
    });
  }

  /** My next choice, by the three usual ways to join tables: add up, average, or trust the surest. */
  #addPools(tables: readonly Table[]): void {
    for (const memory of COUNTING_MEMORIES) {
      const pools = { total: this.#clue(), average: this.#clue(), surest: this.#clue() };
      this.#updates.push(() => joinTables(tables, memory, pools));
      for (const pool of Object.values(pools)) {
        this.#addPicks(pool, [
          [this.#clue(), 0],
          [this.#clue(), BEST_REPLY],
        ]);
      }
    }
  }

  /** What each player chose after the longest earlier run like the present one. */
  #addRepeats(stream: Stream): void {
    const repeats = new Repeats(stream);
    this.#updates.push(() => repeats.update());
    for (const horizon of HORIZONS.keys()) this.#addEcho(() => at(repeats.sequels, horizon), this.recalled);
  }

  /** Each player's choice of some throws ago. */
  #addEcho(age: () => number, group: Arrow[] | false): void {
    for (const stream of [this.history.theirs, this.history.mine]) {
      const clue = this.#clue(group);
      this.#updates.push(() => clue.copy(this.#compass.arrowOf(stream.back(age()))));
    }
  }
}

function joinTables(
  tables: readonly Table[],
  memory: Memory,
  { total, average, surest }: Record<"total" | "average" | "surest", Arrow>,
): void {
  let choices = 0;
  total.clear();
  average.clear();
  surest.clear();
  for (const table of tables) {
    const { mine, count } = table.tally(memory);
    if (count === 0) continue;
    choices += count;
    total.add(mine);
    average.add(mine, 1 / count / tables.length);
    if (mine.dot(mine) > surest.dot(surest) * count ** 2) surest.copy(mine, 1 / count);
  }
  total.scale(beyondChance(total, choices));
}
