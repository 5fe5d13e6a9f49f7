/** Hand-ins that take much memory. */
import { expect } from "vitest";
import { script, wholeClass } from "./class.ts";
import type { User } from "./command.ts";

const PATIENT = ["--start-ms", "60000", "--jobs", "1", "--gauntlet"];

export function python(first: string, move = '"rock"') {
  return {
    "bot.py": `import sys\n${first}\nfor line in sys.stdin:\n    if '"turn"' in line: print(${move}, flush=True)\n`,
  };
}

export function java(megabytes: number) {
  return {
    "Bot.java": `public class Bot {
  static byte[] table = new byte[${megabytes} << 20];
  public static void main(String[] args) {
    java.util.Arrays.fill(table, (byte) 1);
    var in = new java.util.Scanner(System.in);
    while (in.hasNextLine()) if (in.nextLine().contains("\\"turn\\"")) System.out.println("rock");
  }
}`,
  };
}

export const holding = (megabytes: number) => ({
  "bot.js": script(
    'table.length && "rock"',
    `const table = Array.from({ length: ${megabytes / 8} }, () => new Array(2 ** 20).fill(0.5));`,
  ),
});

/** Each hand-in plays `easy`. */
export async function play(user: User, ...flags: string[]) {
  const [, game, ...rest] = wholeClass(user, ...PATIENT, ...flags);
  const report = await user.json(["arena", game, "easy", ...rest]);
  expect(report.excluded).toEqual([]);
  return report;
}
