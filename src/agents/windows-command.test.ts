import { beforeEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../test/support/command.ts";
import { writeFiles } from "../../test/support/zip.ts";
import { checkCommand, LANGUAGES, scriptArgument, shellWord } from "./command-line.ts";

vi.mock("./process-group.ts", () => ({ IS_WINDOWS: true }));

beforeEach(() => {
  const folder = scratchFolder();
  writeFiles(folder, { "node.exe": "", "python.bat": "", "bot.json.exe": "", ruby: "" });
  vi.stubEnv("PATH", folder);
});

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
  ["python3 bot.py", "python bot.py"],
  ["bot.json.exe", "bot.json.exe"],
])("%j is run as %j, never by file association", (given, line) => {
  expect(checkCommand(given).value).toEqual(line);
});

test.each(["ruby bot.rb", '"ruby" "a & b"'])("%j is refused, as its program is missing", (line) => {
  expect(checkCommand(line).message).toContain("there is no program ruby.");
});

test.each(["call play", "cd ai && ruby bot.rb", "%RUBY% bot.rb", "@ruby"])("%j is left to cmd", (line) => {
  expect(checkCommand(line).value).toBe(line);
});
