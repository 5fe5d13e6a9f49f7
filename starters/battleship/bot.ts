// A Battleship bot for Rushambo. It imagines matches that fit the shots so far, and fires where most have a ship.
// To do better: sample more, or play each shot on a clone() and see which leaves the least to find.
// Run its folder, as in "rushambo arena battleship my-bot easy". That needs no compiler, and provides the library.
import { createInterface } from "node:readline";
import { createBot, type GameEvent, type Message, type Result, sampleMatch } from "rushambo";

type Start = Extract<Message<"battleship">, { type: "start" }>;
type Turn = Extract<Message<"battleship">, { type: "turn" }>;

const SAMPLES = 20;

function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

function choose(start: Start, turn: Turn): string {
  const { phase, shots, oceans } = turn.view;
  // The easy level places a fleet at random.
  if (phase === "place") return orThrow(createBot("easy", start)).move(turn);
  const target = oceans.findIndex(({ afloat }, seat) => seat !== start.seat && afloat.length > 0);
  const votes = new Map<string, number>();
  for (let sample = 0; sample < SAMPLES; sample++) {
    const match = orThrow(
      sampleMatch<"battleship">(start, turn, { seed: `${start.seed} ${turn.step} ${sample}` }),
    );
    // A seat sees its own fleet, and in a sample any seat may be asked.
    for (const square of match.view(target).fleet.flatMap(({ squares }) => squares))
      votes.set(square, (votes.get(square) ?? 0) + 1);
  }
  const { size } = start.config;
  const squares = Array.from(
    { length: size * size },
    (_, cell) => `${String.fromCharCode(97 + (cell % size))}${1 + Math.floor(cell / size)}`,
  );
  return squares
    .filter((square) => !oceans[target].shots.some((shot) => shot.square === square))
    .sort((a, b) => (votes.get(b) ?? 0) - (votes.get(a) ?? 0))
    .slice(0, shots)
    .map((square) => (oceans.length > 2 ? `${target}:${square}` : square))
    .join(" ");
}

// The rest speaks the seat protocol, so you need not change it.
// Standard output is for moves only, so what you log goes to standard error.
console.log = console.error;
let start: Start | undefined;
let events: GameEvent<"battleship">[] = [];
for await (const line of createInterface({ input: process.stdin })) {
  const message: Message<"battleship"> = JSON.parse(line);
  if (message.type === "start") [start, events] = [message, []];
  if (message.type !== "turn" || !start) continue;
  // A turn brings only the new events, and sampleMatch needs them all.
  events.push(...message.events);
  process.stdout.write(`${choose(start, { ...message, events })}\n`);
}
