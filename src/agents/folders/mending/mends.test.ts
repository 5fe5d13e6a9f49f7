import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ansi, readHandIn, utf16 } from "../../../../test/support/hand-in.ts";
import { mendFiles } from "./mends.ts";

/** Mends a hand-in where it lies, and gives its folder. */
function mended(files: Record<string, string | Buffer>): string {
  const { path, mends } = readHandIn(files).value;
  mendFiles(mends, path);
  return path;
}

test.each([
  [{ "bot (1).py": "stdin" }, "bot.py"],
  [{ "bot-1.py": "import aid\nstdin", "aid-2 (1).py": "" }, "aid.py bot.py"],
  [{ "bot.py": "import aid\nstdin", "aid.py": "", "aid-1.py": "" }, "aid-1.py aid.py bot.py"],
  [{ "bot.py": 'open("book.txt")', "book-1.txt": "", "notes-1.txt": "" }, "book.txt bot.py notes-1.txt"],
  [{ "bot.py": 'open(f"book-{n}.txt")', "book-1.txt": "" }, "book-1.txt bot.py"],
  [{ "bot.py": 'open("out.log")', "out-1.log": "", "out-2.log": "" }, "bot.py out-1.log out-2.log"],
  [{ "bot.js": 'require("./aid-1"); stdin', "aid-1.js": "" }, "aid-1.js bot.js"],
  [{ "bot.js": 'require("./Aid"); stdin', "aid.js": "" }, "Aid.js bot.js"],
  [{ "bot-1.json": '{"run":"sh go.sh"}', "go-3.sh": "" }, "bot.json go.sh"],
  [{ "bot.json": '{"main":"bot (1).py"}', "bot (1).py": "stdin" }, "bot (1).py bot.json"],
  [{ "Bot-2.java": "public final class Bot { void main() {} }" }, "Bot.java"],
  [{ "ann.java": "/* public class A */ class B { public class C {} } public class Bot {}" }, "Bot.java"],
  [{ "ann.java": "public class Bot {}", "bot.json": '{"main":"ann.java"}' }, "Bot.java bot.json"],
  [{ "a.c": '#include "aid.h"\n#include <time.h>', "Aid-1.h": "", "Time.h": "" }, "Time.h a.c aid.h"],
  [{ "Bot.PY": "stdin" }, "Bot.py"],
  [{ "bot.py.txt": "import aid\nstdin", "aid.py-1.txt": "" }, "aid.py bot.py"],
  [{ "bot.py": "stdin", "old.py.txt": "stdin" }, "bot.py old.py.txt"],
])("%j become %s", (files, names) => {
  expect(readdirSync(mended(files)).sort().join(" ")).toBe(names);
});

test.each([
  [
    { "bot.py": "import aid\nstdin", "aid-1.py": "", "aid-2.py": "" },
    "Its aid.py could be any of aid-1.py and aid-2.py.",
  ],
  [{ "bot.py": "stdin", "bot-1.json": "{}", "bot-2.json": "{}" }, "Its bot.json could be any of"],
  [{ "bot-1.py": "stdin", "bot-2.py": "stdin" }, "The bot could be any of bot-1.py and bot-2.py."],
])("%j are refused", (files, reason) => {
  expect(readHandIn(files).message).toContain(reason);
});

test("the report names the main file as it was handed in", () => {
  expect(readHandIn({ "ann.java": "public class Bot {}" }).value.recipe.file).toBe("ann.java");
});

test.each([
  ["Bot.java", Buffer.from("\ufeff// é"), "// é"],
  ["bot.go", ansi("// é\n"), "// é\r\n"],
  ["bot.py", ansi("# coding: utf-8\né"), "# coding: utf-8\r\né"],
  ["bot.py", utf16("é"), "é"],
  ["bot.rs", utf16("é").swap16(), "é"],
  ["bot.c", utf16('#include "lib\\a.h"\n"\\n"'), '#include "lib/a.h"\r\n"\\n"'],
  ["bot.js", ansi("#!/usr/bin/env node\n1\n"), "#!/usr/bin/env node\n1\n"],
])("%s is saved again as plain UTF-8 (%#)", (file, bytes, text) => {
  expect(readFileSync(join(mended({ [file]: bytes }), file), "utf8")).toBe(text);
});

test.each([
  [{ "bot.py": ansi("# -*- coding: cp1252 -*-\né") }],
  [{ "bot.c": ansi("char c = 'é';\n") }],
  [{ "bot.py": "stdin\r\n", "book.txt": utf16("é"), weights: ansi("é\n") }],
])("what already works keeps its bytes (%#)", (files) => {
  expect(readHandIn(files).value.mends).toEqual({ into: ".", files: [] });
});

test("a script from Windows can be run by its path", () => {
  const path = join(
    mended({ "bot.json": utf16('{"run":"./play"}'), play: ansi("#!/bin/sh\ncat\n") }),
    "play",
  );
  expect([readFileSync(path, "utf8"), statSync(path).mode & 0o100]).toEqual(["#!/bin/sh\ncat\n", 0o100]);
});
