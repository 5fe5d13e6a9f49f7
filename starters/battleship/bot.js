// A Battleship bot for Rushambo. It fires next to its hits, and otherwise at random.
// To do better: stop firing round a sunk ship, follow a line of hits, or hunt on every other square.

/** The name of a square: 0,0 is "a1", at the top left. */
const squareAt = (x, y) => String.fromCharCode(97 + x) + (y + 1);
const upTo = (count) => [...Array(count).keys()];

/** Called for each match, so that nothing is left over from the last. Returns the move chooser. */
function newMatch({ seat, seats, config, seed }) {
  const { size, fleet, touch } = config;
  const pick = makePicker(seed);
  const cells = upTo(size * size).map((index) => [index % size, Math.floor(index / size)]);

  /** The whole fleet as one move: "carrier a1 b1 c1 d1 e1, ...". */
  function placeFleet() {
    const taken = new Set();
    const placed = [];
    for (const { ship, length } of fleet) {
      const isFree = ([x, y]) => x < size && y < size && !taken.has(`${x},${y}`);
      const across = cells.map(([x, y]) => upTo(length).map((part) => [x + part, y]));
      const down = cells.map(([x, y]) => upTo(length).map((part) => [x, y + part]));
      const berth = pick([...across, ...down].filter((parts) => parts.every(isFree)));
      if (!berth) return placeFleet(); // No room is left, so start again.
      const margin = touch ? [0] : [-1, 0, 1];
      for (const [x, y] of berth)
        for (const dx of margin) for (const dy of margin) taken.add(`${x + dx},${y + dy}`);
      placed.push(`${ship} ${berth.map((cell) => squareAt(...cell)).join(" ")}`);
    }
    return placed.join(", ");
  }

  /** The untried squares of one ocean. Those next to a hit are promising. */
  function openSquares(ocean, target) {
    const results = new Map(ocean.shots.map((shot) => [shot.square, shot.result]));
    const isHit = (x, y) => results.get(squareAt(x, y)) === "hit";
    return cells
      .filter(([x, y]) => !results.has(squareAt(x, y)))
      .map(([x, y]) => ({
        move: seats > 2 ? `${target}:${squareAt(x, y)}` : squareAt(x, y),
        isPromising: isHit(x - 1, y) || isHit(x + 1, y) || isHit(x, y - 1) || isHit(x, y + 1),
      }));
  }

  return ({ view }) => {
    if (view.phase === "place") return placeFleet();
    // view.oceans[s] holds the shots that seat s has received.
    let open = view.oceans.flatMap((ocean, target) =>
      target !== seat && ocean.afloat.length > 0 ? openSquares(ocean, target) : [],
    );
    const moves = [];
    // view.shots is 1, except in a salvo.
    while (moves.length < view.shots) {
      const chosen = pick(open.filter((square) => square.isPromising)) ?? pick(open);
      open = open.filter((square) => square !== chosen);
      moves.push(chosen.move);
    }
    return moves.join(" ");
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
