import type { Game } from "./game.ts";
import { makeHeader } from "./header.ts";
import { Match } from "./match.ts";
import { atLine } from "./parse-record.ts";
import type { Header, MatchRecord } from "./record.ts";
import { ok, type Refusal, type Result, refuse } from "./result.ts";
import type { GameTypes } from "./rules.ts";
import { gameAt } from "./versions.ts";

/** Keeps the fields that a later release, or another program, added to a header or to its players. */
function withUnknownFields<Config>(checked: Header<Config>, read: Header): Header<Config> {
  const players = checked.players.map((player, seat) => ({ ...read.players[seat], ...player }));
  return { ...read, ...checked, players };
}

/** Replays a record to rebuild its match, checking every move and seal. A refusal names the first bad line. */
export function replay<T extends GameTypes>(game: Game<T>, record: MatchRecord): Result<Match<T>> {
  const lineOf = (index: number): number => record.lineNumbers?.[index] ?? index + 1;
  const played = gameAt(game, record.header.rules);
  if (!played.ok) return atLine(lineOf(0), played);
  const { version } = played.value.rules;
  const change =
    version === record.header.rules
      ? ""
      : ` It was played under rules ${record.header.rules}, and the game has ${version} and no formerRules for it.`;
  const refusedAt = (index: number, { code, message }: Refusal): Refusal =>
    atLine(lineOf(index), refuse(code, message + change));
  const header = makeHeader(played.value, record.header);
  if (!header.ok) return refusedAt(0, header);
  const match = new Match(played.value, withUnknownFields(header.value, record.header));
  for (const [index, entry] of record.entries.entries()) {
    const accepted = match.recall(entry);
    if (!accepted.ok) return refusedAt(index + 1, accepted);
  }
  return record.fault ?? ok(match);
}
