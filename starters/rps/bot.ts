// A Rock-Paper-Scissors bot for Rushambo. It tries each option against the opponent's latest throws, on copies of the match.
// To do better: guess the next throw from what followed the last one before.
// Run its folder, as in "rushambo arena rps my-bot easy". That needs no compiler, and provides the library.
import { createInterface } from "node:readline";
import { type GameEvent, type Message, type Result, sampleMatch } from "rushambo";

type Start = Extract<Message<"rps">, { type: "start" }>;
type Turn = Extract<Message<"rps">, { type: "turn" }>;

const THROWS_REMEMBERED = 10;

function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

function choose(start: Start, turn: Turn): string {
  const seat = start.seat ?? 0;
  // Who beats whom never changes, so the first position serves, and is the quickest to set up.
  const match = orThrow(sampleMatch<"rps">(start, { view: { throws: 0, wins: [0, 0] }, events: [] }));
  const guesses = turn.events.slice(-THROWS_REMEMBERED).map(({ moves }) => moves[1 - seat]);
  const { options } = match.config;
  const values = options.map((option) => {
    let lead = 0;
    for (const guess of guesses) {
      const next = match.clone();
      orThrow(next.play(seat, option));
      orThrow(next.play(1 - seat, guess));
      lead += next.view(seat).wins[seat] - next.view(seat).wins[1 - seat];
    }
    return lead;
  });
  return options[values.indexOf(Math.max(...values))];
}

// The rest speaks the seat protocol, so you need not change it.
// Standard output is for moves only, so what you log goes to standard error.
console.log = console.error;
let start: Start | undefined;
let events: GameEvent<"rps">[] = [];
for await (const line of createInterface({ input: process.stdin })) {
  const message: Message<"rps"> = JSON.parse(line);
  if (message.type === "start") [start, events] = [message, []];
  if (message.type !== "turn" || !start) continue;
  // A turn brings only the new events, and sampleMatch needs them all.
  events.push(...message.events);
  process.stdout.write(`${choose(start, { ...message, events })}\n`);
}
