// A Rock-Paper-Scissors bot for Rushambo. It expects the opponent's commonest choice, and beats it.
// To do better: forget old throws, or count what the opponent chooses after each of its choices.

/** Called for each match, so that nothing is left over from the last. Returns the move chooser. */
function newMatch({ seat, config, seed }) {
  const { options } = config;
  const pick = makePicker(seed);
  const counts = options.map(() => 0);

  return ({ events }) => {
    // The events are the throws since our last turn: { moves: ["rock", "paper"], winner: 1 }.
    for (const event of events) {
      if (event.type === "throw") counts[options.indexOf(event.moves[1 - seat])]++;
    }
    const most = Math.max(...counts);
    const expected = pick([...counts.keys()].filter((index) => counts[index] === most));
    // Under either rule, an option loses to the next one in the list.
    return options[(expected + 1) % options.length];
  };
}

/** Returns a function that picks from a list at random. The same seed gives the same picks. */
function makePicker(seed = String(Math.random())) {
  let state = 0;
  for (const letter of seed) state = (state * 31 + letter.charCodeAt(0)) >>> 0;
  return (items) => {
    state = (state * 1664525 + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

// The seat protocol: one JSON message a line comes in, and each "turn" gets one line back.
// Standard output is for moves only. To debug, use console.error, and run the arena with --log.
// import() is used because it works whether or not this file is treated as an ES module.
import("node:readline").then(({ createInterface }) => {
  let chooseMove;
  createInterface({ input: process.stdin }).on("line", (line) => {
    const message = JSON.parse(line);
    if (message.type === "start") chooseMove = newMatch(message);
    if (message.type === "turn") console.log(chooseMove(message));
  });
});
