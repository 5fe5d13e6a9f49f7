import { expect, it } from "vitest";
import { decode } from "./decode.ts";

it.each([
  ["", "utf-8", Buffer.alloc(0)],
  ["Zoë", "utf-8", Buffer.from("Zoë")],
  ["Zoë", "utf-8", Buffer.from("\ufeffZoë")],
  ["李雷", "utf-16le", Buffer.from("\ufeff李雷", "utf16le")],
  ["李雷", "utf-16be", Buffer.from("\ufeff李雷", "utf16le").swap16()],
  ["René 350\n", "windows-1252", Buffer.from("Ren\xe9 350\n", "latin1")],
  ["Šime O’Hare", "windows-1252", Buffer.from("\x8aime O\x92Hare", "latin1")],
])("reads %j in %s", (text, encoding, bytes) => {
  expect(decode(bytes)).toMatchObject({ text, encoding });
});

it("refuses a file that is not in the encoding of its mark", () => {
  expect(() => decode(Buffer.from("\xef\xbb\xbfRen\xe9 1", "latin1"))).toThrow("marked as UTF-8");
  expect(() => decode(Buffer.from("\xff\xfeA\0B", "latin1"))).toThrow("marked as UTF-16LE");
});
