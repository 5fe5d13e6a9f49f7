import type { Game, PastMatch } from "./game.ts";
import { makeHeader } from "./header.ts";
import { Match } from "./match.ts";
import { atLine } from "./parse-record.ts";
import type { MatchRecord } from "./record.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { GameTypes, Seat } from "./rules.ts";

/** Folds a record into its match, checking every move and seal. A refusal names the first bad line. */
export function replay<T extends GameTypes>(game: Game<T>, record: MatchRecord): Result<Match<T>> {
  const lineOf = (index: number): number => record.lineNumbers?.[index] ?? index + 1;
  if (record.header.rules > game.rules.version) {
    const message = `This record follows rules ${record.header.rules}, which need a newer version of Rushambo.`;
    return atLine(lineOf(0), refuse("newer", message));
  }
  const header = makeHeader(game, record.header);
  if (!header.ok) return atLine(lineOf(0), header);
  const match = new Match(game, header.value);
  for (const [index, entry] of record.entries.entries()) {
    const accepted = match.accept(entry);
    if (!accepted.ok) return atLine(lineOf(index + 1), accepted);
  }
  return record.fault ?? ok(match);
}

/** A match as a seat may look back on it. While it is unfinished, that is only what is public. */
export function lookBack<T extends GameTypes>(match: Match<T>, seat: Seat): PastMatch<T> {
  const { header, events, outcome } = match;
  const view = match.view(outcome ? seat : null);
  return { config: header.config, players: header.players, seat, view, events, outcome };
}
