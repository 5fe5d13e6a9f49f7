/** One line of typed text with a caret. The caret counts characters back from the end. */
import type { Binding } from "../io/keyboard.ts";
import { isCharacter } from "../io/keys.ts";
import { columnsOf, widthOf } from "../io/text.ts";
import { accent, bold } from "../theme.ts";

export interface Line {
  readonly text: string;
  readonly caret: number;
}

const EDITING_KEYS = ["backspace", "delete", "home", "end", "ctrl+u", "ctrl+w"];

function halves({ text, caret }: Line): [before: string[], after: string[]] {
  const characters = [...text];
  const place = Math.max(0, characters.length - caret);
  return [characters.slice(0, place), characters.slice(place)];
}

export function edit(line: Line, key: string): Line {
  const [before, after] = halves(line);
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
      return join(before.join("").replace(/[^ ,;]*[ ,;]*$/, ""), after);
    case "ctrl+u":
      return join("", []);
    default:
      return join(before.join("") + key, after);
  }
}

/** The keys that type. Those in `spared` are left to other bindings. */
export function typingKeys(label: string, run: Binding["run"], spared = ""): Binding {
  return {
    keys: EDITING_KEYS,
    accepts: (key) => isCharacter(key) && !spared.includes(key),
    shown: "type",
    label,
    help: `${label}; ctrl+w rubs out a word, and ctrl+u all`,
    run,
  };
}

/** The line with its caret, slid left if that is needed to keep the caret in view. */
export function drawLine(line: Line, width: number): string {
  const [before = "", after = ""] = halves(line).map((half) => half.join(""));
  const hidden = widthOf(before) - (width - 3);
  const start = hidden > 0 ? `…${columnsOf(before, hidden + 1, hidden + width)}` : before;
  return start + bold(accent)("▏") + after;
}
