/** Throwing rock again and again in plain mode, and the points that it earns. */
export const ANSWERS_TO_ROCK = new Map([
  ["Sorry, but the computer chose paper", 0],
  ["There is a draw (rock)", 50],
  ["Well done. The computer chose scissors and failed", 100],
]);
export const rocks = (count: number) => Array(count).fill("rock");
export const gainsIn = (output: string) =>
  output.split("\n").reduce((total, line) => total + (ANSWERS_TO_ROCK.get(line) ?? 0), 0);
