/** Reads a typed line from left to right. It knows a square in any spelling: `b7`, `B-07`, `7 b`, `(b, 7)`. */
import { quote } from "./text.ts";

/** The source of a pattern for one character that can be skipped. A Japanese keyboard types `ー` for a dash. */
export const PUNCTUATION = String.raw`[ $ー\p{P}\p{Sm}\p{Sk}\p{Cf}]`;

const ANY_PUNCTUATION = new RegExp(`${PUNCTUATION}*`, "uy");
const LABEL = "(?:(?:row|column|col) )?";
const GAP = `${PUNCTUATION}{0,4}${LABEL}`;
const LETTER_FIRST = new RegExp(String.raw`${LABEL}([a-z])${GAP}(\d+)`, "uy");
const NUMBER_FIRST = new RegExp(String.raw`${LABEL}(\d+)${GAP}([a-z])(?![\p{L}\d])`, "uy");

/** Matches a word made of Latin letters and of Cyrillic or Greek ones that look Latin in either case. */
const LOOKS_LATIN = /^[\P{L}a-zавсеԁһніјкморԛѕтхуԝαβεζηικμνορτυχ]+$/u;
const NUMBER_AND_LETTER = new RegExp(String.raw`\d+${GAP}[^\P{L}a-z](?!\p{L})`, "uy");
const WORD_CHARACTER = /[^ \p{P}\p{Sm}]/u;

export class Scanner {
  readonly text: string;
  position = 0;

  /** The text must have been folded. */
  constructor(text: string) {
    this.text = text;
  }

  get isAtEnd(): boolean {
    return this.position >= this.text.length;
  }

  /** The match of a sticky pattern here, or some characters ahead. */
  peek(pattern: RegExp, ahead: number = 0): RegExpExecArray | null {
    pattern.lastIndex = this.position + ahead;
    return pattern.exec(this.text);
  }

  /** Moves past a sticky pattern, if it matches here. */
  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.position = pattern.lastIndex;
    return match;
  }

  skip(pattern: RegExp): boolean {
    return this.take(pattern) !== null;
  }

  /** Moves past a square, and gives its usual name. The square may be off the board. */
  takeSquare(): string | undefined {
    const usual = this.take(LETTER_FIRST);
    const match = usual ?? this.take(NUMBER_FIRST);
    if (!match) return undefined;
    const [letter, number = ""] = usual ? [match[1], match[2]] : [match[2], match[1]];
    return letter + (number.startsWith("0") ? number.replace(/^0+(?=\d)/, "") : number);
  }

  /** Skips a word that was not understood, and returns the whole word: `b4x`, even if scanning had reached the `x`. */
  takeWord(): string {
    const isInWord = (index: number): boolean => WORD_CHARACTER.test(this.text.charAt(index));
    let start = this.position;
    let end = this.skip(NUMBER_AND_LETTER) ? this.position : start + 1;
    while (isInWord(start - 1)) start--;
    while (isInWord(end)) end++;
    this.position = end;
    return this.text.slice(start, end);
  }
}

/** The usual name of the square, if some folded text is one square and nothing else but punctuation. */
export function readSquare(text: string): string | undefined {
  const scanner = new Scanner(text);
  scanner.skip(ANY_PUNCTUATION);
  const square = scanner.takeSquare();
  scanner.skip(ANY_PUNCTUATION);
  return scanner.isAtEnd ? square : undefined;
}

/** The reason to give for a word that was not understood, if a Cyrillic or Greek letter in it looks Latin. */
export function explainLookalike(word: string): string | undefined {
  const letter = LOOKS_LATIN.test(word) && /[^\P{L}a-z]/u.exec(word)?.[0];
  if (!letter) return undefined;
  const script = /\p{Script=Greek}/u.test(letter) ? "Greek" : "Cyrillic";
  return `The ${quote(letter)} in ${quote(word)} is ${script}, and only looks Latin. Type it with Latin letters.`;
}
