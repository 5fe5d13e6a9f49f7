import fc from "fast-check";
import { expect, test } from "vitest";
import { KeyReader } from "./keys.ts";

const SENT: [string, string][] = [
  ["a", "a"],
  ["B", "B"],
  [" ", " "],
  ["界", "界"],
  ["😀", "😀"],
  ["\r", "enter"],
  ["\t", "tab"],
  ["\x7f", "backspace"],
  ["\x03", "ctrl+c"],
  ["\x1b[A", "up"],
  ["\x1bOB", "down"],
  ["\x1b[1;5C", "right"],
  ["\x1b[Z", "shift+tab"],
  ["\x1b[3~", "delete"],
  ["\x1b[6~", "pagedown"],
  ["\x1bb", "alt+b"],
  ["\x1b😀", "alt+😀"],
  ["\x1b\x7f", "alt+backspace"],
  ["\x1b\x1b[D", "left"],
];

test("no key is lost or misread, however the input is cut into chunks", () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...SENT)),
      fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
      (keys, sizes) => {
        const rest = [...keys.map(([sent]) => sent).join("")];
        const reader = new KeyReader();
        const read: string[] = [];
        while (rest.length > 0) read.push(...reader.push(rest.splice(0, sizes.next().value).join("")));
        expect(read).toEqual(keys.map(([, key]) => key));
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ["a pasted CRLF is one Enter", "a\r\nb\n", ["a", "enter", "b", "enter"]],
  ["Ctrl-C is heard straight after Esc", "\x1b\x03", ["esc", "ctrl+c"]],
  ["function keys and reports are no keys at all", "\x1bOP\x1b[15~\x1b[[A\x1b[I\x1b[200~", []],
])("%s", (_, sent, keys) => {
  expect(new KeyReader().push(sent)).toEqual(keys);
});

test("only an escape on its own becomes Esc when nothing follows", () => {
  const reader = new KeyReader();
  expect([reader.push("\x1b"), reader.flush()]).toEqual([[], ["esc"]]);
  expect([reader.push("\x1b\x1b"), reader.flush()]).toEqual([[], ["esc", "esc"]]);
  expect([reader.push("\x1b["), reader.flush(), reader.push("D")]).toEqual([[], [], ["left"]]);
});
