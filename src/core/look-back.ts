import type { PastMatch, ReviewedMatch } from "./game.ts";
import { Match } from "./match.ts";
import type { GameTypes, Seat } from "./rules.ts";

/** One seat's information about a match, for reviewing it. An unfinished match shows only what is public. */
export function lookBack<T extends GameTypes>(match: Match<T>, seat: Seat): PastMatch<T> {
  const { header, events, outcome } = match;
  const view = match.view(outcome ? seat : null);
  return { config: header.config, players: header.players, seat, view, events, outcome };
}

/** Adds the step of each event, which it finds by playing the match again. */
export function lookBackWithSteps<T extends GameTypes>(match: Match<T>, seat: Seat): ReviewedMatch<T> {
  const again = new Match(match.game, match.header);
  const eventSteps: number[] = [];
  for (const entry of match.entries) {
    const { step } = again;
    again.accept(entry);
    while (eventSteps.length < again.events.length) eventSteps.push(step);
  }
  return { ...lookBack(match, seat), eventSteps };
}
