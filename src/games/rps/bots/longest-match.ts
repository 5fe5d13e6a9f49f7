/** The match model: finds the longest earlier run of a stream that equals its latest symbols. */
import { NOTHING, type Stream, WINDOW } from "./history.ts";

/** How far back a match is looked for, from two throws to the whole window. */
export const HORIZONS = [2, 5, 20, 100, WINDOW - 1];
/** A match this long is as good as any longer one, so the latest of them is taken. */
const LONG_REPEAT = 20;

export class LongestMatch {
  /** For each horizon, the age of the throw that followed the match, or `NOTHING`. */
  readonly successors = HORIZONS.map(() => NOTHING);
  readonly #stream: Stream;
  /** By distance: for how many throws the stream has repeated what it did that long before. */
  readonly #runs = new Int32Array(WINDOW);

  constructor(stream: Stream) {
    this.#stream = stream;
  }

  /** Call it once after each symbol. */
  update(): void {
    const { symbols } = this.#stream;
    const runs = this.#runs;
    const latest = symbols[0];
    let longest = 0;
    let successor = NOTHING;
    let distance = 1;
    for (const [index, horizon] of HORIZONS.entries()) {
      for (; distance <= horizon; distance++) {
        // The mask avoids a branch that no processor could predict.
        const run = ((runs[distance] as number) + 1) & -(symbols[distance] === latest);
        runs[distance] = run;
        if (run > longest && longest < LONG_REPEAT) {
          longest = run;
          successor = distance - 1;
        }
      }
      this.successors[index] = successor;
    }
  }
}
