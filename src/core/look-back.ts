import type { PastMatch } from "./game.ts";
import type { Match } from "./match.ts";
import type { GameTypes, Seat } from "./rules.ts";

/** One seat's information about a match, for reviewing it. An unfinished match shows only what is public. */
export function lookBack<T extends GameTypes>(match: Match<T>, seat: Seat): PastMatch<T> {
  const { header, events, outcome } = match;
  const view = match.view(outcome ? seat : null);
  return { config: header.config, players: header.players, seat, view, events, outcome };
}
