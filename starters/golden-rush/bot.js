// A Golden Rush bot for Rushambo. It heads for the resource with the most points for each step.
// To do better: leave alone what the rival will reach first, or plan a route through several.

const POINTS = { diamond: 100, gold: 50, silver: 20, bronze: 10 };
// 0,0 is top left, so "up" lowers y.
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Called for each match, so that nothing is left over from the last. Returns the move chooser. */
function newMatch({ seat, seed }) {
  const pick = makePicker(seed);

  /** The item with the highest score. Chance settles ties. */
  function best(items, score) {
    const highest = Math.max(...items.map(score));
    return pick(items.filter((item) => score(item) === highest));
  }

  // "legal" lists the steps that stay on the board and off the rival.
  return ({ view, legal }) => {
    const me = view.players[seat];
    const goal = best(view.resources, (resource) => POINTS[resource.kind] / distance(me, resource));
    return best(legal, (step) => -distance({ x: me.x + STEPS[step][0], y: me.y + STEPS[step][1] }, goal));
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
