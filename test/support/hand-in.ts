import { join } from "node:path";
import { readBotFolder } from "../../src/agents/folders/bot-folder.ts";
import { handIn } from "./class.ts";
import { User } from "./command.ts";

/** Writes one student's files into a new folder, and reads that as the arena does. */
export function readHandIn(files: Record<string, string | Buffer>) {
  const user = new User();
  handIn(user, { ann: files });
  return readBotFolder(join(user.folder, "class/ann"));
}

/** Text as Notepad saves it when told "Unicode". */
export function utf16(text: string): Buffer {
  return Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
}

/** Text as older Windows editors save it. */
export function ansi(text: string): Buffer {
  return Buffer.from(text.replaceAll("\n", "\r\n"), "latin1");
}
