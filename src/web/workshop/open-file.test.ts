import { expect, test } from "vitest";
import { openFile } from "./open-file.ts";

const open = (name, content) => openFile(new File([content], name));

test.each([
  ["bot.py", Buffer.from("\ufeff# café\r\npass\r\n")],
  ["BOT.PY", Buffer.from("\ufeff# café\r\npass\r\n", "utf16le")],
  ["bot (1).py.txt", Buffer.from("# café\rpass\r", "latin1")],
])("%s, as an editor saved it, reads like a clean file", async (name, bytes) => {
  expect((await open(name, bytes)).value).toEqual({ code: { language: "python", text: "# café\npass\n" } });
});

test.each([
  ["bot.java", "class Bot {}", "neither a bot"],
  ["bot.py", " \n", "is empty"],
  ["bot.py", "PK\0\0", "is not text"],
  ["bot.js", "x".repeat(100_001), "limit of 100,000"],
  ["task.json", "{game: rps}", "cannot be used as an assignment"],
])("%s is refused with its cause (%#)", async (name, content, cause) => {
  expect((await open(name, content)).message).toContain(cause);
});
