import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/support/command.ts";
import { withUniqueNames } from "../arena/names.ts";
import { parseName } from "../core/text.ts";
import { rps } from "../games/rps/index.ts";
import { parseBotSpec } from "./bot-spec.ts";
import { shellWord } from "./command-line.ts";

test("a level is read without regard to case", () => {
  expect(parseBotSpec(rps, "Hard").value).toEqual({ bot: "Hard", player: { name: "hard", level: "hard" } });
});

test.each([
  "node -e 'console.log(\"a.js\")'",
  "LEVEL=3 node bot.js",
  "cd elsewhere && ./bot",
  '"$HOME/bot" --fast',
  "~/bot",
  "'node' \"package.json\"",
])("%s is left to the shell", (command) => {
  expect(parseBotSpec(rps, command).value.launch.command.replace(/^exec /, "")).toBe(command);
});

test.each([
  ["meduim", "Did you mean medium?"],
  ["impossible", 'no level "impossible". The levels are'],
  ["mybot", "No folder has that name."],
  ["starters/rps/bot.ts", "if you name its folder."],
  [" ", "is empty"],
  ["node 'bot", "Is a quote left open?"],
  ["node 'no such/bot.js' --fast", "there is no file 'no such/bot.js'"],
  ["./src --fast", "is a folder"],
  ["java -Xmx1g -jar missing.jar", "there is no file missing.jar"],
  ["starters/rps/bot.py", "bot.py is not executable. Try '"],
])("%j is refused", (bot, reason) => {
  expect(parseBotSpec(rps, bot).message).toContain(reason);
});

test("a #! line that ends in a carriage return is explained", () => {
  const script = join(scratchFolder(), "bot");
  writeFileSync(script, "#!/bin/sh\r\necho rock\r\n", { mode: 0o755 });
  expect(parseBotSpec(rps, script).message).toContain("carriage return");
});

test("source is explained, where the shell has none", () => {
  const hasSource = spawnSync("/bin/sh", ["-c", "command -v source"]).status === 0;
  const spec = parseBotSpec(rps, "cd bots && source venv/bin/activate && python bot.py");
  expect(spec).toMatchObject(hasSource ? { ok: true } : { message: expect.stringContaining("Write a dot") });
});

test("any command gets a name of its own that a record accepts", () => {
  const entrant = parseBotSpec(rps, `node -e '\n${"é😀".repeat(99)}\x1b[0m'`).value;
  const names = withUniqueNames(Array(100).fill(entrant), []).map(({ player }) => player.name);
  expect(names.map((name) => parseName(name).value)).toEqual(names);
  expect(new Set(names).size).toBe(100);
});

test.each(["plain", "two words", "Ann's", `it's "$HOME" \\ !`, ""])("the shell reads %j back", (text) => {
  expect(execFileSync("sh", ["-c", `printf %s ${shellWord(text)}`], { encoding: "utf8" })).toBe(text);
});
