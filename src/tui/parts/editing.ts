/** One line of typed text with a caret. The caret counts characters back from the end. */
import { lineTooLong, MAX_LINE_BYTES } from "../../core/limits.ts";
import { ok, type Result, unwrap } from "../../core/result.ts";
import { sliceColumns, widthOf } from "../../terminal/text.ts";
import type { Binding } from "../io/keyboard.ts";
import { isCharacter } from "../io/keys.ts";
import { accent, bold } from "../theme.ts";

export interface Line {
  readonly text: string;
  readonly caret: number;
}

const EDITING_KEYS = ["backspace", "delete", "home", "end", "ctrl+u", "ctrl+w"];

function splitAtCaret({ text, caret }: Line): [before: string[], after: string[]] {
  const characters = [...text];
  const place = Math.max(0, characters.length - caret);
  return [characters.slice(0, place), characters.slice(place)];
}

function withoutLastWord(characters: readonly string[]): string[] {
  const isGap = (character: string): boolean => " ,;".includes(character);
  const word = characters.slice(0, characters.findLastIndex((each) => !isGap(each)) + 1);
  return word.slice(0, word.findLastIndex(isGap) + 1);
}

export function edit(line: Line, key: string): Line {
  const [before, after] = splitAtCaret(line);
  const join = (left: string, right: readonly string[]): Line => ({
    text: left + right.join(""),
    caret: right.length,
  });
  switch (key) {
    case "left":
      return { ...line, caret: after.length + Math.min(1, before.length) };
    case "right":
      return { ...line, caret: Math.max(0, after.length - 1) };
    case "home":
      return { ...line, caret: before.length + after.length };
    case "end":
      return { ...line, caret: 0 };
    case "backspace":
      return join(before.slice(0, -1).join(""), after);
    case "delete":
      return join(before.join(""), after.slice(1));
    case "ctrl+w":
      return join(withoutLastWord(before).join(""), after);
    case "ctrl+u":
      return join("", []);
    default:
      return line;
  }
}

function insert(line: Line, text: string): Result<Line> {
  const [before, after] = splitAtCaret(line);
  const longer = before.join("") + text + after.join("");
  return Buffer.byteLength(longer) > MAX_LINE_BYTES
    ? lineTooLong()
    : ok({ text: longer, caret: after.length });
}

interface TypingOptions {
  readonly label: string;
  readonly line: Line;
  /** Whether typing replaces all of the text, as in a box whose text is selected. */
  readonly isSelected?: boolean;
  /** Characters that are left to other bindings. */
  readonly reservedKeys: string;
  change(line: Line): void;
}

/** The key binding that edits a line. */
export function typingKeys({ label, line, isSelected, reservedKeys, change }: TypingOptions): Binding {
  return {
    keys: EDITING_KEYS,
    accepts: (key) => isCharacter(key) && !reservedKeys.includes(key),
    shown: "type",
    label,
    help: `${label}; ctrl+w rubs out a word, and ctrl+u all`,
    run: (key) => change(edit(line, key)),
    write: (text) => change(unwrap(insert(isSelected ? { text: "", caret: 0 } : line, text))),
  };
}

/** Draws the line and its caret, scrolled to keep the caret in view. */
export function drawLine(line: Line, width: number): string {
  const [left, right] = splitAtCaret(line);
  const [before, after] = [left.slice(-width).join(""), right.slice(0, width).join("")];
  const hidden = widthOf(before) - (width - 3);
  const start = hidden > 0 ? `…${sliceColumns(before, hidden + 1, hidden + width)}` : before;
  return start + bold(accent)("▏") + after;
}
