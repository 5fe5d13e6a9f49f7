// A bot. Change `choose`, which returns its move.

/** Plays any legal move. To do better, read turn.view. */
function choose(turn) {
  return pick(turn.legal);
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
