import { expect, it } from "vitest";
import { MAX_LINE_BYTES } from "../core/limits.ts";
import { LineSplitter } from "./line-splitter.ts";

function split(bytes: Buffer, chunkSize: number) {
  const splitter = new LineSplitter();
  const lines = [];
  for (let start = 0; start < bytes.length; start += chunkSize)
    lines.push(...splitter.push(bytes.subarray(start, start + chunkSize)));
  return [...lines, ...splitter.end()].map((line) => (line.ok ? line.value : line.code));
}

it.each([1, 2, 5, 100])("gives the same lines from chunks of %i bytes", (chunkSize) => {
  expect(split(Buffer.from("石頭\r\n\nlast"), chunkSize)).toEqual(["石頭", "", "last"]);
});

it("refuses a line over the limit once, and goes on with the next", () => {
  const longest = "x".repeat(MAX_LINE_BYTES);
  expect(split(Buffer.from(`${longest}\n${longest.repeat(5)}\nnext\n`), 60_000)).toEqual([
    longest,
    "limit",
    "next",
  ]);
});
