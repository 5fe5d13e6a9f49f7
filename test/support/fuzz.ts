/** Damaged input for our parsers. */
import fc from "fast-check";
import { expect } from "vitest";
import { printable } from "../../src/core/text.ts";

/** `FUZZ_RUNS=100000` makes a long run of it. */
export const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

const scrap = fc.oneof(
  fc.string({ unit: "binary", maxLength: 4 }),
  fc.constantFrom(
    "",
    " ",
    ",",
    ";",
    ":",
    "-",
    "0",
    "9",
    "99999999999999999999",
    "-1",
    "null",
    "[]",
    "{}",
    '"',
    "\n",
    "\\u001b",
    "\x1b",
    "__proto__",
  ),
);

/** A good text with a few pieces cut out or put in. */
export function damaged(text: string) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(4), scrap);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((result, [at, cut, added]) => result.slice(0, at) + added + result.slice(at + cut), text),
    );
}

/** No refusal may be empty or endless, or carry a control character to a terminal. */
export function expectClean(result) {
  if (result.ok) return;
  expect(result.message).toBe(printable(result.message));
  expect(result.message).toMatch(/^.{10,600}$/s);
}
