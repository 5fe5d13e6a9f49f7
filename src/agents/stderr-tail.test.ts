import { expect, test } from "vitest";
import { range } from "../core/lists.ts";
import { StderrTail } from "./stderr-tail.ts";

function tailOf(text: string, chunkBytes: number): string[] {
  const [tail, bytes] = [new StderrTail(), Buffer.from(text)];
  for (let from = 0; from < bytes.length; from += chunkBytes)
    tail.push(bytes.subarray(from, from + chunkBytes));
  return tail.take();
}

test.each([
  ["Error: Cannot find package 'é'", "    at resolve (node:internal/modules/esm/resolve:946:18)\n"],
  ["RangeError: too deep", "    at file:///bot/bot.ts:41:59\n"],
  ["java.lang.StackOverflowError", "\tat Bot.search(Bot.java:7)\r\n"],
])("%s outlasts its stack trace, however it arrives", (error, frame) => {
  const shown = frame.trimEnd().replace("\t", "  ");
  for (const chunkBytes of [29, 1000, 65_536])
    expect(tailOf(`${error}\n${frame.repeat(1024)}bye\n`, chunkBytes)).toEqual([
      error,
      ...Array(4).fill(shown),
      "bye",
    ]);
});

test("of other text, the last 12 lines or 2 KiB are kept", () => {
  const lines = range(20).map((step) => `  at step ${step}`);
  expect(tailOf(`${lines.join("\n")}\n`, 7)).toEqual(lines.slice(-12));
  expect(tailOf("x".repeat(100_000), 999)).toEqual(["x".repeat(2048)]);
});
