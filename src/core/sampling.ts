/** Rebuilds a match from what one seat knows, so that a bot can look ahead with the real rules. */
import type { Game } from "./game.ts";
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
  return Object.entries(actual).every(([key, value]) =>
    covers((given as Record<string, unknown>)[key], value),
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
  const match = new Match(game, header);
  try {
    const moves = game.sampler({ config: header.config, seat, view }, events, random, header.players.length);
    if (!moves.ok) return moves;
    for (const move of moves.value) if (!match.accept({ step: match.step, ...move }).ok) return MISFIT;
    return covers(view, match.view(seat)) && covers(events, match.events) ? ok(match) : MISFIT;
  } catch {
    // Samplers do not validate their input, so a malformed turn shows up as an exception here.
    return MISFIT;
  }
}
