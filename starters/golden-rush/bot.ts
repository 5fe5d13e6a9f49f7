// A Golden Rush bot for Rushambo. It tries every line of play a few steps deep, on copies of the match.
// To do better: prune with alpha-beta and go deeper, or judge a position by who is nearer to each resource.
// Run its folder, as in "rushambo arena golden-rush my-bot easy". That needs no compiler, and provides the library.
import { createInterface } from "node:readline";
import { type GameEvent, type Match, type Message, type Result, sampleMatch } from "rushambo";

type Start = Extract<Message<"golden-rush">, { type: "start" }>;
type Turn = Extract<Message<"golden-rush">, { type: "turn" }>;

const DEPTH = 4;
const POINTS = { diamond: 100, gold: 50, silver: 20, bronze: 10 };

function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

/** A seat's lead in points, with some credit for being near a resource. */
function evaluate(match: Match<"golden-rush">, seat: number): number {
  const { players, resources } = match.view(seat);
  const [mine, theirs] = [players[seat], players[1 - seat]].map(({ x, y, total }) => {
    const pulls = resources.map(
      (each) => POINTS[each.kind] / (1 + Math.abs(each.x - x) + Math.abs(each.y - y)),
    );
    return total + Math.max(0, ...pulls);
  });
  return mine - theirs;
}

/** Minimax: what a move is worth to `seat`, if both then play their best. */
function search(match: Match<"golden-rush">, move: string, seat: number, depth: number): number {
  const next = match.clone();
  orThrow(next.play(match.toMove[0], move));
  // The next round's board is only a guess, so the search ends with this one.
  if (next.outcome || next.view(seat).round !== match.view(seat).round) {
    const { players } = next.view(seat);
    return players[seat].total - players[1 - seat].total + depth;
  }
  if (depth === 1) return evaluate(next, seat);
  const [mover] = next.toMove;
  const values = (next.legal(mover) ?? []).map((reply) => search(next, reply, seat, depth - 1));
  // What is gained sooner counts for a little more.
  return 0.1 * evaluate(next, seat) + 0.9 * (mover === seat ? Math.max(...values) : Math.min(...values));
}

function choose(start: Start, turn: Turn): string {
  const match = orThrow(sampleMatch<"golden-rush">(start, turn, { seed: start.seed }));
  const [seat] = match.toMove;
  const moves = match.legal(seat) ?? [];
  const values = moves.map((move) => search(match, move, seat, DEPTH));
  return moves[values.indexOf(Math.max(...values))];
}

// The rest speaks the seat protocol, so you need not change it.
// Standard output is for moves only, so what you log goes to standard error.
console.log = console.error;
let start: Start | undefined;
let events: GameEvent<"golden-rush">[] = [];
for await (const line of createInterface({ input: process.stdin })) {
  const message: Message<"golden-rush"> = JSON.parse(line);
  if (message.type === "start") [start, events] = [message, []];
  if (message.type !== "turn" || !start) continue;
  // A turn brings only the new events, and sampleMatch needs them all.
  events.push(...message.events);
  process.stdout.write(`${choose(start, { ...message, events })}\n`);
}
