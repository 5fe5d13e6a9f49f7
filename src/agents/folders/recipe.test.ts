import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handIn } from "../../../test/support/class.ts";
import { User } from "../../../test/support/command.ts";
import { readHandIn as read } from "../../../test/support/hand-in.ts";
import { readPackageFile } from "../../node/package-files.ts";
import { readBotFolder } from "./bot-folder.ts";

const STARTER = readPackageFile("starters/rps/bot.py");
const JAVA = "package edu.ai;\npublic class Player { public static void main(String[] args) {} }";

test.each([
  [{ "util.py": "x = 1", "play.py": "sys.stdin", "test_play.py": "sys.stdin" }, /^$/, /\/built\/play.py$/],
  [
    { "bot.py": `\ufeff${STARTER.replaceAll("\n", "\r\n")}`, "mine.py": "sys.stdin" },
    /^$/,
    /\/built\/mine.py$/,
  ],
  [{ "bot.py": STARTER, "__init__.py": "" }, /^$/, /\/built\/bot.py$/],
  [{ "bot.py": "from talk import loop", "talk.py": "sys.stdin" }, /^$/, /\/built\/bot.py$/],
  [{ "bot.py": "sys.stdin", "train.py": "import bot", "notes.py": "# stdin" }, /^$/, /\/built\/bot.py$/],
  [{ "main.js": 'import {\n loop,\n} from "./talk.js";', "talk.js": "stdin" }, /^$/, /\/built\/main.js$/],
  [
    { "a.py": "stdin", "old/b.py": "stdin", "bot.json": '{"main":"old\\\\b.py"}' },
    /^$/,
    /\/built\/old\/b.py$/,
  ],
  [{ "src/bot.ts": "stdin", "dist/bot.js": "stdin" }, /check.js src\/bot.ts$/, /\/built\/src\/bot.ts$/],
  [{ "a/b/bot.json": '{"run":"ruby b.rb"}', "__MACOSX/a/._b": "", ".DS_Store": "" }, /^$/, /^ruby b.rb$/],
  [
    { "main.py": "import talk, plan", "talk.py": "stdin", "plan.py": "import talk" },
    /^$/,
    /\/built\/main.py$/,
  ],
  [{ "bot.py": "stdin", "util.py": '"""Reads no\nstdin."""\nx = 1  # stdin' }, /^$/, /\/built\/bot.py$/],
  [
    { "Bot.java": "class Bot { void main() {} }", "TestBot.java": "import org.junit;" },
    / Bot.java$/,
    / Bot$/,
  ],
  [{ "-x.js": "stdin" }, /^$/, / \/built\/-x.js$/],
  [
    { "src/Player.java": JAVA, "src/Aid.java": "class Aid {}" },
    /^javac .+Player.java src\/Aid.java$/,
    /-cp \/built:\/built\/src edu.ai.Player$/,
  ],
  [
    { "bot.c": "int main()", "aid.c": "int f()", "tool.c": "int main()", "bot.json": '{"main":"bot.c"}' },
    /-o bot bot.c aid.c -lm/,
    /^\/built\/bot$/,
  ],
  [{ "bot/x.cpp": "int main()", README: "" }, /^c\+\+ .+-o bot.out bot\/x.cpp/, /^\/built\/bot.out$/],
  [{ "main.go": "func main()", "aid.go": "func f()" }, /go build -o bot main.go aid.go$/, /^\/built\/bot$/],
  [{ "go.mod": "", "cmd/main.go": "func main()" }, /^cd cmd && go build -o ..\/bot .+ \.$/, /^\/built\/bot$/],
  [{ "my bot.rs": "fn main()" }, /^rustc .+'my bot.rs'$/, /^\/built\/bot$/],
  [{ "Cargo.toml": "", "src/main.rs": "fn main()" }, /^cargo /, /^\/built\/bot$/],
  [{ "bot.c": "int main()", "bot.json": '{"run":"./bot --fast"}' }, /^cc /, /^.\/bot --fast$/],
  [
    { "bot.py": "stdin", ".history/bot.py": "stdin", "build/lib/bot.py": "stdin" },
    /^$/,
    /B \/built\/bot.py$/,
  ],
  [{ "hw/tsconfig.json": "", "hw/bot.ts": "stdin", "hw/bot.js": "stdin", a: "" }, /hw\/bot.ts$/, /bot.ts$/],
  [{ "Cargo.toml": "", "build.rs": "fn main()", "src/bin/a.rs": "fn main()" }, /--bin a /, /^\/built\/bot$/],
  [
    { "a.md": "", "hw/bot.json": '{"build":"make"}', "hw/a.c": "int main()" },
    /^cd hw && make$/,
    /^\/built\/hw\/bot$/,
  ],
  [
    { "a.md": "", "hw/bot.json": '{"main":"b.js"}', "hw/a.js": "stdin", "hw/b.js": "stdin" },
    /^$/,
    /hw\/b.js$/,
  ],
  [{ "bot.js": "stdin", "data/bot.json": "[1]" }, /^$/, /\/built\/bot.js$/],
])("%j is built and run", (files, build, run) => {
  const { recipe } = read(files).value;
  expect([recipe.build ?? "", recipe.run("/built")]).toEqual([
    expect.stringMatching(build),
    expect.stringMatching(run),
  ]);
});

test.each([
  [{ ".DS_Store": "" }, "It is empty."],
  [{ "bot.py": "\n" }, "Its bot.py is empty."],
  [{ "essay.pdf": "" }, "It holds essay.pdf, and no program"],
  [{ "my bot.ZIP": "", "essay.pdf": "" }, "Unpack my bot.ZIP."],
  [{ "bot.py": STARTER, "bot.py.txt": "stdin" }, "Rename bot.py.txt to bot.py."],
  [{ "a/bot.json": '{"run":"a"}', "b/bot.json": '{"run":"b"}' }, "It holds a/bot.json and b/bot.json"],
  [{ "a/__main__.py": "from . import x", "a/x.py": "stdin", "old.py": "stdin" }, "a/__main__.py and old.py"],
  [{ "a.py": "stdin", "b.js": "stdin" }, "could be any of a.py and b.js"],
  [{ "bot.py": "stdin", "bot (1).py": "stdin" }, "could be any of bot (1).py and bot.py"],
  [{ "main.py": "stdin", "old/bot.py": "stdin" }, "could be any of main.py and old/bot.py"],
  [{ "bot.c": "int main()", "tool.c": "int main()" }, "could be any of bot.c and tool.c"],
  [
    { "bot.py": STARTER, "mine.py.txt": "stdin" },
    "untouched starter. It has no program yet. Rename mine.py.txt",
  ],
  [{ "bot.py": STARTER, "mine.ipynb": "{}" }, "untouched starter. It holds mine.ipynb"],
  [{ "bot.js": "stdin", "old/bot.ts": "stdin" }, "could be any of bot.js and old/bot.ts"],
  [{ "bot.py": "stdin\n# do not import final", "final.py": "stdin" }, "any of bot.py and final.py"],
  [{ "main.py": "import mine", "mine.py": "if __name__ == 1: input()" }, "any of main.py and mine.py"],
  [{ "mine.py": "import talk", "talk.py": "stdin" }, "could be any of mine.py and talk.py"],
  [{ "bot.py": STARTER, "mine.py": "def choose(): pass" }, "could be any of bot.py and mine.py"],
  [{ "bot.py": `${STARTER}print()`, "mine.py": "stdin" }, "could be any of bot.py and mine.py"],
  [{ "a.py": "stdin", "bot.json": '{"main":"../b.py"}' }, "not one of its source files"],
  [{ "bot.json": '{"run":"a",\r\n}\r\n' }, "Remove the comma"],
  [{ "bot.json": '{"run":["a"]}' }, '"run" must be some text'],
])("%j is refused", (files, reason) => {
  expect(read(files).message).toContain(reason);
});

test.each([
  [{ "bot.py": STARTER }, true],
  [{ "bot.py": STARTER, "report.PDF": "", "onlinetext.html": "", "notes.txt": "" }, true],
  [{ "bot.py": STARTER, "bot.json": '{"run":"python3 bot.py"}' }, true],
  [{ "bot.py": STARTER, "bot.json": '{"run":"yes rock"}' }, false],
  [{ "bot.py": STARTER, "mine.py": "stdin" }, false],
  [{ "bot.py": `${STARTER}print()` }, false],
])("a folder knows whether its bot is the untouched starter (%#)", (files, isStarter) => {
  expect(read(files).value.isStarter).toBe(isStarter);
});

test.each([
  [{ "a.pdf": "", "hw/bot.py": 'open("moves")', "hw/moves": "" }, "hw"],
  [{ "a.pdf": "", "hw/bot.py": 'open(f"book{n}")', "hw/book1": "" }, "hw"],
  [{ "a.pdf": "", "hw/src/bot.py": 'open(f"book{n}")', "hw/src/book1": "" }, "hw"],
  [{ "src/bot.py": 'open("moves")', "src/moves": "" }, "src"],
  [{ "hw/bot.py": 'open("../data/moves")', "data/moves": "" }, "hw"],
  [{ "hw/bot.py": 'open(f"data/{n}")', "hw/notes": "", "data/1": "" }, "."],
  [{ "a.pdf": "", "hw/bot.py": 'open("hw/moves")', "hw/moves": "" }, "."],
  [{ "hw/bot.py": 'open(f"book{n}")', book1: "" }, "."],
  [{ "a.pdf": "", "hw/bot.json": '{"run":"ruby bot.rb"}' }, "hw"],
  [{ "bot.json": '{"run":"python3 hw/bot.py"}', "hw/bot.py": 'open("moves")', "hw/moves": "" }, "."],
])("%j starts in %s", (files, cwd) => {
  expect(read(files).value.recipe.cwd).toBe(cwd);
});

test("the hash is of the files as they were handed in, wherever the bot starts and whatever is mended", () => {
  const { hash } = read({ "a.pdf": "", "hw/bot-1.py": "\ufeffstdin", "hw/moves": "" }).value;
  expect(hash).toBe("a91d0a24cc02baf2c0dfb4d1958ac0fa");
});

test("the hash changes with any file's name or content, and not with caches", () => {
  const hashes = [
    { "bot.py": "1" },
    { "bot.py": "1", "target/CACHEDIR.TAG": "", "target/x": "", "node_modules/a.js": "", "bot.py~": "" },
    { "bot.py": "2" },
    { "main.py": "1" },
    { "bot.py": "1", "data/weights": "" },
  ].map((files) => read(files).value.hash);
  expect([hashes[1], new Set(hashes).size]).toEqual([hashes[0], 4]);
});

test("a link out of the folder is not read", () => {
  const user = new User();
  handIn(user, { ann: { "bot.py": "1" }, teacher: { answers: "secret" } });
  symlinkSync("../teacher/answers", join(user.folder, "class/ann/bot.json"));
  const before = readBotFolder(join(user.folder, "class/ann"));
  handIn(user, { teacher: { answers: "changed" } });
  expect(readBotFolder(join(user.folder, "class/ann")).value.hash).toBe(before.value.hash);
});

test("a hand-in of nothing but a link is told that links are not followed", () => {
  const user = new User();
  handIn(user, { ann: {}, bo: { "bot.py": "1" } });
  symlinkSync("../bo", join(user.folder, "class/ann/mine"));
  expect(readBotFolder(join(user.folder, "class/ann")).message).toContain("links are not followed: mine.");
});
