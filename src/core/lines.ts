export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** Without its line end. */
  readonly text: string;
  /** Where it lies in the whole text. */
  readonly start: number;
  readonly end: number;
}

/** The lines that are not empty, whatever their line ends. They come one at a time, as a file may hold millions. */
export function* linesOf(text: string): Generator<Line> {
  let number = 1;
  let start = 0;
  for (let end = 0; end <= text.length; end++) {
    const character = text[end];
    if (character !== "\n" && character !== "\r" && character !== undefined) continue;
    if (end > start) yield { number, text: text.slice(start, end), start, end };
    if (character === "\r" && text[end + 1] === "\n") end++;
    number++;
    start = end + 1;
  }
}
