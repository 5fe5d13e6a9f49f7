// A Rock-Paper-Scissors bot. Change `choose`, which returns its move.

/** Expects the rival's commonest choice of late, and beats it. */
function choose(turn) {
  const { options } = turn.config;
  const rival = 1 - turn.seat;
  const theirs = turn.history.slice(-30).map((event) => event.moves[rival]);
  const count = (option) => theirs.filter((each) => each === option).length;
  let expected = pick(options);
  for (const option of new Set(theirs)) {
    if (count(option) > count(expected)) expected = option;
  }
  return whatBeats(expected, options);
}

/** An option loses to the next one in the list. */
function whatBeats(option, options) {
  return options[(options.indexOf(option) + 1) % options.length];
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
