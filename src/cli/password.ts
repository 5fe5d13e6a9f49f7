/** Where a command gets a server's password. It is never a flag's value, which `ps` would show to everybody. */
import { createInterface } from "node:readline";
import type { PasswordQuestion } from "../client/device.ts";
import { Refused, refuse } from "../core/result.ts";
import { parsePassword } from "../protocol/password.ts";
import { warn } from "../terminal/output.ts";
import { readText } from "./read-text.ts";

export function readPasswordFile(file: string): string {
  const password = parsePassword(readText(file));
  if (password.ok) return password.value;
  throw new Refused(refuse("password", `${file} does not hold a password. ${password.message}`));
}

/** Reads a line from the terminal without showing it. Ctrl-C and Ctrl-D give `undefined`. */
async function readHiddenLine(prompt: string): Promise<string | undefined> {
  const reader = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(prompt);
  const line = await new Promise<string | undefined>((resolve) => {
    reader.once("line", resolve).once("close", () => resolve(undefined));
  });
  reader.close();
  process.stderr.write("\n");
  return line;
}

/** Answers from `--password-file`, or else asks at the terminal. Piped input is left alone, as it holds moves. */
export async function askPassword(
  { text, mistake }: PasswordQuestion,
  file: string | undefined,
): Promise<string | undefined> {
  if (file !== undefined && !mistake) return readPasswordFile(file);
  warn(mistake ?? text);
  if (file !== undefined) return undefined;
  if (process.stdin.isTTY) return (await readHiddenLine("Password (not shown): ")) || undefined;
  warn("Run this in a terminal to type it, or add --password-file FILE.");
  return undefined;
}
