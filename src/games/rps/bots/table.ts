/** What each player chose in each context, remembered in several ways. */
import { Arrow, type Compass } from "./arrow.ts";
import type { Stream } from "./history.ts";

/** A full table starts afresh, which bounds memory. The longest list fits once. */
const MAX_CONTEXTS = 1024;

/** What a recent tally keeps each time that its context comes round: about ten visits. */
const KEPT_PER_VISIT = 0.9;
/** What a fading tally keeps with each throw that passes: about fifty throws. */
const KEPT_PER_THROW = 0.98;

/** The sum of each player's choices, and how many choices that is. */
class Tally {
  readonly theirs = new Arrow();
  readonly mine = new Arrow();
  count = 0;
}

/** In standard deviations, which make a clue of length 1 and the longest clue. */
const CLEAR_LEAN = 2;
const STRONGEST_LEAN = 4;

/**
 * Scales a sum of my choices. They are nearly even, so their average would shrink to nothing while
 * an opponent still acts on it; a sum of random arrows grows only as the root of their number.
 */
export function beyondChance(sum: Arrow, count: number): number {
  return 1 / CLEAR_LEAN / Math.max(Math.sqrt(count + 1), sum.length / STRONGEST_LEAN);
}

/** The ways of remembering, as indexes into a row's tallies. */
export const ALL = 0;
export const RECENT = 1;
export const FADING = 2;
export const LAST = 3;
export type Memory = typeof ALL | typeof RECENT | typeof FADING | typeof LAST;

class Row {
  readonly tallies = [new Tally(), new Tally(), new Tally(), new Tally()] as const;
  seenAt = 0;
}

/** Streams whose latest symbols each player's choice is measured from. */
export interface Origins {
  readonly theirs: Stream;
  readonly mine: Stream;
}

export class Table {
  /** With origins, the tallies hold steps from these two arrows rather than choices. */
  readonly theirOrigin = new Arrow();
  readonly myOrigin = new Arrow();
  readonly #compass: Compass;
  readonly #stream: Stream;
  readonly #order: number;
  readonly #origins: Origins | undefined;
  readonly #rows = new Map<number, Row>();
  #row = new Row();
  #throws = 0;

  /** The context is the last `order` symbols of `stream`. */
  constructor(compass: Compass, stream: Stream, order: number, origins?: Origins) {
    this.#compass = compass;
    this.#stream = stream;
    this.#origins = origins;
    this.#order = order;
  }

  /** Turns to the context that the streams now show. */
  locate(): void {
    const context = this.#stream.context(this.#order);
    let row = this.#rows.get(context);
    if (!row) {
      if (this.#rows.size >= MAX_CONTEXTS) this.#rows.clear();
      row = new Row();
      this.#rows.set(context, row);
    }
    this.#row = row;
    this.theirOrigin.copy(this.#compass.arrowOf(this.#origins?.theirs.back() ?? 0));
    this.myOrigin.copy(this.#compass.arrowOf(this.#origins?.mine.back() ?? 0));
  }

  /** A tally of the present context. */
  tally(memory: Memory): Tally {
    return this.#row.tallies[memory];
  }

  /** Sets their average choice in the present context, and how far mine lean beyond chance. */
  summarise(memory: Memory, theirs: Arrow, mine: Arrow): void {
    const tally = this.tally(memory);
    theirs.clear().addTurned(tally.theirs, this.theirOrigin, 1 / (tally.count + 1));
    mine.clear().addTurned(tally.mine, this.myOrigin, beyondChance(tally.mine, tally.count));
  }

  count(theirs: Arrow, mine: Arrow): void {
    const waited = ++this.#throws - this.#row.seenAt;
    this.#row.seenAt = this.#throws;
    this.#add(ALL, 1, theirs, mine);
    this.#add(RECENT, KEPT_PER_VISIT, theirs, mine);
    this.#add(FADING, KEPT_PER_THROW ** waited, theirs, mine);
    this.#add(LAST, 0, theirs, mine);
  }

  #add(memory: Memory, kept: number, theirs: Arrow, mine: Arrow): void {
    const tally = this.tally(memory);
    tally.theirs.scale(kept).addTurn(this.theirOrigin, theirs);
    tally.mine.scale(kept).addTurn(this.myOrigin, mine);
    tally.count = tally.count * kept + 1;
  }
}
