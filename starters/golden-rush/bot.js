// A Golden Rush bot. Change `choose`, which returns its move.

const POINTS = { diamond: 100, gold: 50, silver: 20, bronze: 10 };
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Heads for the first resource in the list, whatever it is worth. */
function choose(turn) {
  const me = turn.view.players[turn.seat];
  const goal = turn.view.resources[0];
  const nearer = turn.legal.filter(
    (step) => distance(after(me, step), goal) < distance(me, goal),
  );
  return pick(nearer.length > 0 ? nearer : turn.legal);
}

function distance(a, b) {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

function after(cell, step) {
  const [dx, dy] = STEPS[step];
  return { x: cell.x + dx, y: cell.y + dy };
}

// The rest speaks the seat protocol, so you need not change it.

let dice = 0;

/** From 0 to 1. Unlike with Math.random, the same seed repeats a match. */
function random() {
  dice = (dice * 1664525 + 1013904223) >>> 0;
  return dice / 2 ** 32;
}

function pick(items) {
  return items[Math.floor(random() * items.length)];
}

// Standard output is for moves only, so what you log goes to standard error.
console.log = console.error;
// import() works whether or not this file is treated as an ES module.
import("node:readline").then(({ createInterface }) => {
  let start, history;
  createInterface({ input: process.stdin }).on("line", (line) => {
    const message = JSON.parse(line);
    if (message.type === "start") {
      [start, history, dice] = [message, [], 0];
      for (const letter of start.seed ?? `${Math.random()}`)
        dice = (dice * 31 + letter.charCodeAt(0)) >>> 0;
    } else if (message.type === "turn") {
      history.push(...message.events);
      process.stdout.write(`${choose({ ...start, ...message, history })}\n`);
    }
  });
});
