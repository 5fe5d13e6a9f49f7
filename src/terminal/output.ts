/** Results go to standard output; warnings and errors to standard error. */
import { printableJson } from "../core/text.ts";

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print([printableJson(value)]);
}

export function warn(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Whether standard input and standard output are both terminals. */
export function isTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}
