import { expect, test, vi } from "vitest";
import { checkCommand, LANGUAGES, scriptArgument, shellWord } from "./command-line.ts";

vi.mock("./process-group.ts", () => ({ IS_WINDOWS: true }));

test.each([
  ["bots\\bot.js", "bots\\bot.js"],
  ["a,b", '"a,b"'],
  ["my bots\\", '"my bots\\\\"'],
  ['say \\"hi"', '"say \\\\\\"hi\\""'],
  ["", '""'],
])("%j is quoted for cmd as %j", (text, word) => {
  expect(shellWord(text)).toBe(word);
});

test.each([
  ["mine\\bot.js", "mine\\bot.js"],
  ["Ann's bots & more\\bot.js", '"Ann\'s bots & more\\bot.js"'],
  ["Ann's $5\\bot.js", "'Ann''s $5\\bot.js'"],
])("the script %j is suggested as %j, with no quotes within quotes", (path, argument) => {
  expect(scriptArgument(LANGUAGES.js, path)).toBe(argument);
});

test.each([
  ["bot.js --fast", "node bot.js --fast"],
  ['"my bots\\BOT.PY" 3', 'python "my bots\\BOT.PY" 3'],
  ["starters/rps/bot.js", expect.stringMatching(/^node "?\/.*starters\/rps\/bot\.js"?$/)],
  ["node bot.js", "node bot.js"],
  ["bot.json.exe", "bot.json.exe"],
])("%j is run as %j, never by file association", (given, line) => {
  expect(checkCommand(given).value).toEqual(line);
});
