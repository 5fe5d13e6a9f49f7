import { expect, test } from "vitest";
import { MAX_LINE_BYTES } from "../../core/limits.ts";
import { edit, type Line, typingKeys } from "./editing.ts";

/** A line with its caret shown as a bar. */
const lineOf = (shown: string): Line => ({
  text: shown.replace("|", ""),
  caret: [...shown.split("|")[1]].length,
});

function written(line: Line, text: string, isSelected = false): Line | undefined {
  const changes: Line[] = [];
  typingKeys({
    label: "write",
    line,
    isSelected,
    reservedKeys: "",
    change: (next) => changes.push(next),
  }).write(text);
  return changes[0];
}

test.each([
  ["a😀|b", "backspace", "a|b"],
  ["a|😀b", "delete", "a|b"],
  ["|ab", "left", "|ab"],
  ["|ab", "right", "a|b"],
  ["ab|", "home", "|ab"],
  ["rock, paper, |x", "ctrl+w", "rock, |x"],
  ["a|b", "ctrl+u", "|"],
])("%s and %s make %s", (before, key, after) => {
  expect(edit(lineOf(before), key)).toEqual(lineOf(after));
});

test("text goes in at the caret, even if it spells a key, and replaces a selection", () => {
  expect(written(lineOf("a|b"), "left")).toEqual(lineOf("aleft|b"));
  expect(written(lineOf("ab|"), "c", true)).toEqual(lineOf("c|"));
});

test("text past the limit of a line is refused", () => {
  const full = { text: "a".repeat(MAX_LINE_BYTES), caret: 0 };
  expect(() => written(full, "a")).toThrow("128 KiB");
});
