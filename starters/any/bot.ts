// A bot for Rushambo. Change `choose`, which returns its move.
// Run its folder, as in "rushambo arena GAME my-bot easy". That needs no compiler.
import { createInterface } from "node:readline";

interface Turn {
  readonly view: unknown;
  readonly events: readonly unknown[];
  readonly legal: readonly string[];
}

/** Plays any legal move. To do better, read turn.view. */
function choose(turn: Turn): string {
  return turn.legal[Math.floor(Math.random() * turn.legal.length)];
}

// The rest speaks the seat protocol, so you need not change it.
// Standard output is for moves only, so what you log goes to standard error.
console.log = console.error;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "turn") process.stdout.write(`${choose(message)}\n`);
}
