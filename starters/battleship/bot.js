// A Battleship bot. Change `choose`, which returns its move.

/** Fires next to its hits, and otherwise at random. */
function choose(turn) {
  if (turn.view.phase === "place") return randomFleet(turn.config);
  const rated = openSquares(turn).map(({ square, x, y, shotAt }) => {
    let worth = random();
    for (const shot of [
      shotAt(x - 1, y),
      shotAt(x + 1, y),
      shotAt(x, y - 1),
      shotAt(x, y + 1),
    ]) {
      if (shot?.result === "hit") worth += 10;
    }
    return { square, worth };
  });
  // That is one shot, except in a salvo.
  const best = rated
    .sort((a, b) => b.worth - a.worth)
    .slice(0, turn.view.shots);
  return best.map(({ square }) => square).join(" ");
}

/** Each square that you may fire at: its name, its x and y, and a way to find an earlier shot. */
function openSquares(turn) {
  return turn.view.oceans.flatMap((ocean, seat) => {
    if (seat === turn.seat || ocean.afloat.length === 0) return [];
    const shots = new Map(ocean.shots.map((shot) => [shot.square, shot]));
    const shotAt = (x, y) => shots.get(squareOf([x, y]));
    const target = turn.seats > 2 ? `${seat}:` : "";
    const open = cellsOf(turn.config.size).filter(([x, y]) => !shotAt(x, y));
    return open.map(([x, y]) => ({
      square: target + squareOf([x, y]),
      x,
      y,
      shotAt,
    }));
  });
}

/** Turns [0, 0] into "a1", which is at the top left. */
function squareOf([x, y]) {
  return String.fromCharCode(97 + x) + (y + 1);
}

function cellsOf(size) {
  return Array.from({ length: size * size }, (_, index) => [
    index % size,
    Math.floor(index / size),
  ]);
}

/** Every place for a ship in an empty ocean, each as a list of cells. */
function berths(length, size) {
  const starts = cellsOf(size).filter(([x]) => x + length <= size);
  const across = starts.map(([x, y]) =>
    Array.from({ length }, (_, part) => [x + part, y]),
  );
  return [...across, ...across.map((berth) => berth.map(([x, y]) => [y, x]))];
}

/** The whole fleet as one move, such as "carrier a1 b1 c1 d1 e1, ...". */
function randomFleet(config) {
  const margin = config.touch ? [0] : [-1, 0, 1];
  const taken = new Set();
  const placed = [];
  for (const { ship, length } of config.fleet) {
    const berth = pick(
      berths(length, config.size).filter(
        (cells) => !cells.some((cell) => taken.has(`${cell}`)),
      ),
    );
    if (!berth) return randomFleet(config); // No room is left, so start again.
    for (const [x, y] of berth)
      for (const dx of margin)
        for (const dy of margin) taken.add(`${[x + dx, y + dy]}`);
    placed.push(`${ship} ${berth.map(squareOf).join(" ")}`);
  }
  return placed.join(", ");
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
