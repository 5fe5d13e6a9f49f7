import { describe, expect, it } from "vitest";
import { reasonOf } from "../../test/support/match.ts";
import { readMatch } from "../core/read-match.ts";
import { unwrap } from "../core/result.ts";
import { games } from "./index.ts";

const HEADER =
  '{"format":1,"game":"rps","rules":1,"config":{},"players":[{"name":"Tim"},{"name":"Computer","level":"easy"}]}';
const RECORD = [
  HEADER,
  '{"step":0,"seat":0,"move":"rock"}',
  '{"step":0,"seat":1,"move":"paper"}',
  '{"type":"end","ranks":[1,0],"reason":"left"}',
];

describe("a record", () => {
  it.each([
    ["as written", `${RECORD.join("\n")}\n`],
    ["with a byte order mark and CRLF", `\ufeff${RECORD.join("\r\n")}\r\n`],
    ["with blank lines and no last line end", `\n${RECORD.join("\n \n")}`],
    [
      "with a line and a field from a later release",
      RECORD.toSpliced(1, 1, '{"type":"chat"}', '{"step":0,"seat":0,"move":"rock","ms":4}').join("\n"),
    ],
  ])("is read %s", (_, text) => {
    const match = unwrap(readMatch(games, text));
    expect([match.view(null), match.outcome]).toEqual([
      { throws: 1, wins: [0, 1] },
      { ranks: [1, 0], reason: "left" },
    ]);
  });

  it.each([
    [2, '{"step":0,"seat":1,"mo', /^line 3: .*cut short/],
    [1, '{"step":0,"seat":0,"move":"dynamite"}', /^line 2: "dynamite" is not one of the options/],
    [2, '{"step":1,"seat":1,"move":"paper"}', /^line 3: .*step 0, not step 1/],
    [2, '{"step":0,"seat":7,"move":"paper"}', /^line 3: There is no seat 7/],
    [2, '{"step":0,"seat":"chance","move":"paper"}', /^line 3: Chance has no move/],
    [2, '{"step":0,"seat":1}', /^line 3: .*"move" is missing/],
    [3, '{"type":"end","ranks":[0,1],"reason":"left"}', /^line 4: The moves give the ranks \[1,0\]/],
    [3, '{"type":"end","ranks":[1,0],"reason":"rules"}', /^line 4: .*has not ended/],
    [4, '{"step":1,"seat":0,"move":"rock"}', /^line 5: .*already ended/],
    [0, HEADER.replace('"format":1', '"format":2'), /^line 1: .*format 2.*newer version/],
    [0, HEADER.replace('"rules":1', '"rules":2'), /^line 1: .*newer version/],
    [0, HEADER.replace("rps", "chess"), /^line 1: The game must be rps/],
    [0, HEADER.replace("Tim", "\\u001b[31m"), /^line 1: .*control character/],
    [0, HEADER.replace("{}", '{"options":["a","b"]}'), /^line 1: .*at least 3/],
  ])("is refused at its first bad line: %i, %s", (index, line, message) => {
    expect(reasonOf(readMatch(games, RECORD.toSpliced(index, 1, line).join("\n")))).toMatch(message);
  });

  it("counts blank lines when it names one", () => {
    expect(reasonOf(readMatch(games, `\n${HEADER}\n\n{"step":0,"seat":0,"move":"x"}`))).toMatch(/^line 4:/);
  });
});

it("names an illegal move before a later line that is torn", () => {
  const header = '{"format":1,"game":"rps","rules":1,"config":{},"players":[{"name":"A"},{"name":"B"}]}';
  const text = `${header}\n{"step":0,"seat":0,"move":"banana"}\n{"st`;
  expect(readMatch(games, text)).toMatchObject({ message: expect.stringMatching(/^line 2: /) });
});
