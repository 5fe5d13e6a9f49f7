/** Rebuilds a match from what one seat knows, so that a bot can look ahead with the real rules. */
import type { Game, SampledMove } from "./game.ts";
import { Match } from "./match.ts";
import type { TurnMessage } from "./protocol.ts";
import type { Random } from "./random.ts";
import type { Header } from "./record.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { GameTypes, Seat } from "./rules.ts";

const MISFIT = refuse(
  "sample",
  "No match fits this turn. Its events must be all those since the start of the match.",
);

/** Whether `given` has all that `actual` has. It may have more, as a later release may add fields. */
function covers(given: unknown, actual: unknown): boolean {
  if (given === actual) return true;
  if (typeof given !== "object" || typeof actual !== "object" || !given || !actual) return false;
  if (Array.isArray(actual))
    return (
      Array.isArray(given) &&
      given.length === actual.length &&
      actual.every((item, index) => covers(given[index], item))
    );
  const [has, wanted] = [given, actual] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys(wanted).every((key) => covers(has[key], wanted[key]));
}

interface Replayed {
  /** The header, the seat and the number of events, as text. */
  readonly key: string;
  readonly moves: readonly SampledMove[];
  readonly match: Match;
}

/** The last sample for each list of events. Where nothing is hidden, the next sample of that turn has the same moves. */
const lastReplayed = new WeakMap<object, Replayed>();

function areSameMoves(a: readonly SampledMove[], b: readonly SampledMove[]): boolean {
  const textOf = (move: SampledMove | undefined): unknown => move && "move" in move && move.move;
  return (
    a.length === b.length &&
    a.every((move, index) => move.seat === b[index]?.seat && textOf(move) === textOf(b[index]))
  );
}

/**
 * Replays the sampler's moves under the rules and checks the result against the turn, so samplers need not
 * validate input.
 */
export function sampleMatch<T extends GameTypes>(
  game: Game<T>,
  header: Header<T["config"]>,
  seat: Seat,
  { view, events }: Pick<TurnMessage<T>, "view" | "events">,
  random: Random,
): Result<Match<T>> {
  if (!game.sampler) return refuse("sample", `A match of ${game.title} cannot be sampled.`);
  try {
    const moves = game.sampler({ config: header.config, seat, view }, events, random, header.players.length);
    if (!moves.ok) return moves;
    const key = JSON.stringify([header, seat, events.length]);
    const last = lastReplayed.get(events);
    const known = last?.key === key && last.match.game === game && areSameMoves(last.moves, moves.value);
    const match = known ? (last.match as Match<T>) : new Match(game, header);
    if (!known) {
      for (const move of moves.value) if (!match.accept({ step: match.step, ...move }).ok) return MISFIT;
      if (!covers(events, match.events)) return MISFIT;
      lastReplayed.set(events, { key, moves: moves.value, match });
    }
    return covers(view, match.view(seat)) ? ok(match.clone()) : MISFIT;
  } catch {
    // Samplers do not validate their input, so a malformed turn shows up as an exception here.
    return MISFIT;
  }
}
