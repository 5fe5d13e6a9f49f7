/** Hand-ins for tests: small Rock-Paper-Scissors bots, each in a folder. */
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { User } from "./command.ts";

/** Short matches, and no fair reply is late even on a busy machine. */
export const QUICK = "--throws 5 --matches 2 --time-ms 60000".split(" ");

/** A JavaScript bot that answers each turn with the value of an expression. */
export function script(move: string, before = ""): string {
  return `${before}
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "turn") console.log(${move});
});`;
}

/** A bot that writes a line to standard error at each step. */
export const THINKER = script('(console.error("thinking at", message.step), "rock")');

export function shellBot(move: string): Record<string, string> {
  return {
    "bot.json": '{"run":"sh bot.sh"}',
    "bot.sh": `while read -r line; do case $line in *'"type":"turn"'*) echo ${move};; esac; done`,
  };
}

export const C_BOT = `#include <stdio.h>
#include <string.h>
int main(void) {
  static char line[65536];
  while (fgets(line, sizeof line, stdin)) if (strstr(line, "\\"turn\\"")) { puts("scissors"); fflush(stdout); }
}`;

/** Writes files into `class/<name>`, for each name. */
export function handIn(user: User, folders: Record<string, Record<string, string | Buffer>>): void {
  for (const [name, files] of Object.entries(folders)) {
    const folder = join(user.folder, "class", name);
    mkdirSync(folder, { recursive: true });
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), text);
    }
  }
}

/** The command for `class/*`, as a shell expands it. */
export function wholeClass(user: User, ...flags: string[]): string[] {
  const folders = readdirSync(join(user.folder, "class")).map((name) => `class/${name}`);
  return ["arena", "rps", ...folders.sort(), ...QUICK, ...flags];
}

/** The same with no sandbox, so that it runs alike whether or not the machine has one. */
export function unconfinedClass(user: User, ...flags: string[]): string[] {
  return wholeClass(user, "--no-sandbox", ...flags);
}

export function byName(rows) {
  return Object.fromEntries(rows.map((row) => [row.name, row]));
}
