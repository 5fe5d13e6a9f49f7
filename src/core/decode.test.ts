import { expect, it } from "vitest";
import { decode } from "./decode.ts";

it.each([
  ["", Buffer.alloc(0)],
  ["Zoë", Buffer.from("Zoë")],
  ["Zoë", Buffer.from("\ufeffZoë")],
  ["李雷", Buffer.from("\ufeff李雷", "utf16le")],
  ["李雷", Buffer.from("\ufeff李雷", "utf16le").swap16()],
])("case %# reads %j", (text, bytes) => {
  expect(decode(bytes)).toEqual({ ok: true, value: text });
});

it.each([
  ["Windows-1252", '{"name":"Ren\xe9"}'],
  ["Windows-1252 after UTF-8's mark", '\xef\xbb\xbf{"name":"Ren\xe9"}'],
  ["UTF-16 that is cut short", "\xff\xfeA\0B"],
])("refuses %s, and says what to do", (_, bytes) => {
  expect(decode(Buffer.from(bytes, "latin1"))).toMatchObject({
    ok: false,
    message: expect.stringContaining("save this one as UTF-8"),
  });
});
