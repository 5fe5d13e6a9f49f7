/** The sentences that every front end says about a frame or a saved match. */

import type { Audience, Game, Games, Hint } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { type EndReason, type Outcome, type Player, winnerOf } from "../../core/protocol.ts";
import type { GameTypes, Seat } from "../../core/rules.ts";
import { fingerprint, type SealedMove, sealedText } from "../../core/seal.ts";
import { counted, listOf, printable, withScore } from "../../core/text.ts";
import { isEndless } from "../abilities.ts";
import type { HistoryRow } from "../listed.ts";
import { audienceOf, type Frame, type Table } from "../table.ts";
import { describeOpponents, describeSeatTurn } from "./seats.ts";

const GAVE_UP: Readonly<Record<Exclude<EndReason, "rules">, string>> = {
  resign: "resigned",
  left: "left",
  time: "ran out of time",
  illegal: "made an illegal move",
  crash: "stopped answering",
};

/** What happened since the frame before. */
export function describeEvents<T extends GameTypes>(
  game: Game<T>,
  frame: Frame<T>,
  events: readonly T["event"][] = frame.events,
): string[] {
  const audience = audienceOf(frame);
  return events.flatMap((event) => game.wording.event(event, audience));
}

/** Lines run together, each closed as a sentence. */
function paragraphOf(lines: readonly string[]): string {
  return lines.map((line) => (/[.!?]$/.test(line) ? line : `${line}.`)).join(" ");
}

/** A paragraph for each of the latest moves, the last first, with its place in the history. It reads no further back. */
export function latestMoves<T extends GameTypes>(
  { wording: { event, digest } }: Game<T>,
  history: readonly T["event"][],
  count: number,
  audience: Audience<T>,
): { place: number; text: string }[] {
  const moves = [];
  for (let end = history.length; end > 0 && moves.length < count; ) {
    let place = end - 1;
    while (place > 0 && digest?.joins(at(history, place - 1), at(history, place), audience.config)) place--;
    const events = history.slice(place, end);
    const text =
      digest?.line(events, audience) ?? paragraphOf(events.flatMap((each) => event(each, audience)));
    moves.push({ place, text });
    end = place;
  }
  return moves;
}

/** How the match ended; nothing while it goes on. */
export function describeOutcome<T extends GameTypes>(
  game: Game<T>,
  frame: Frame<T>,
  audience: Audience<T> = audienceOf(frame),
): string[] {
  const { outcome, players } = frame;
  if (!outcome) return [];
  if (outcome.error) return ["The match has ended with no result.", printable(`${outcome.error}`)];
  const ending = describeEnding(game, frame, outcome, audience);
  return players.length > 2 ? [...ending, describeRanking(players, outcome)] : ending;
}

/** `Ranking: 1. Cy, 2. Ann, 3. Bob`. Players who tie share a number. */
function describeRanking(players: readonly Player[], { ranks }: Outcome): string {
  const places = players.map(({ name }, seat) => ({ name, place: at(ranks, seat) + 1 }));
  const order = places.sort((a, b) => a.place - b.place).map(({ name, place }) => `${place}. ${name}`);
  return `Ranking: ${order.join(", ")}`;
}

function describeEnding<T extends GameTypes>(
  game: Game<T>,
  frame: Frame<T>,
  outcome: Outcome,
  audience: Audience<T>,
): string[] {
  const { players, view } = frame;
  const { reason } = outcome;
  if (reason === "left" && frame.online?.tournament)
    return [`The organiser settled the match. ${describeResult(players, outcome)}.`];
  // Only a settled match, or another program's record, can say "left" of a match that has a set end.
  if (reason === "rules" || (reason === "left" && isEndless({ game, frame })))
    return game.wording.outcome(outcome, view, audience);
  if (reason === "time" && winnerOf(outcome) === undefined)
    return [`Time ran out, and ${frame.online?.tournament ? "both lose" : "it is a draw"}.`];
  if ((reason === "crash" || reason === "illegal") && winnerOf(outcome) === undefined)
    return ["Both forfeited, so neither won."];
  const quitter = quitterOf(outcome);
  const cause = quitter < 0 ? "" : `${at(players, quitter).name} ${GAVE_UP[reason]}. `;
  return [`${cause}${describeWinner(players, outcome)}.`];
}

/** The last to give up ended the match, and so holds the best rank after the winners'. It is -1 in a draw. */
function quitterOf({ ranks }: Outcome): Seat {
  return ranks.indexOf(Math.min(...ranks.filter((rank) => rank > 0)));
}

function describeWinner(players: readonly Player[], outcome: Outcome): string {
  if (outcome.error) return "The game failed";
  const winner = winnerOf(outcome);
  return winner === undefined ? "A draw" : `${at(players, winner).name} won`;
}

/** `Ann won`, `A draw` or `Ann won on time`. To the `reader` whose time ran out, it is `You lost on time`. */
export function describeResult(players: readonly Player[], outcome: Outcome, reader?: Seat | null): string {
  const result = describeWinner(players, outcome);
  if (outcome.reason !== "time") return result;
  return winnerOf(outcome) !== undefined && reader === quitterOf(outcome)
    ? "You lost on time"
    : `${result} on time`;
}

/** `Computer (hard)`, or a person's name. */
function describePlayer({ name, level }: Player): string {
  return level === undefined || name.split(" ").includes(level) ? name : `${name} (${level})`;
}

/** `Ann v Computer (hard)`. */
export function describePlayers(players: readonly Player[]): string {
  return players.map(describePlayer).join(" v ");
}

/** `Ann v Computer (hard) · 8x8`. */
export function describeMatch(game: Game, { players, config }: Pick<Frame, "players" | "config">): string {
  return `${describePlayers(players)} · ${game.wording.variant(config)}`;
}

/** The command that goes on with a match that was left, if one can. */
export function describeHowToResume({
  game,
  savedAs,
  frame: { outcome, online, seat },
}: Table): string | undefined {
  if (outcome) return undefined;
  const toGoOn = game.source ? "To go on, with the same --load" : "To go on";
  if (!online) return savedAs && `Saved. ${toGoOn}: rushambo resume ${savedAs}`;
  return seat === null || online.error || online.tournament
    ? undefined
    : `Your seat is kept. ${toGoOn}: rushambo join ${online.link}`;
}

/** `Your turn`, or who is being waited for. */
export function describeTurn({ people, players, toMove, seat, isMyTurn }: Frame): string {
  if (isMyTurn && seat !== null)
    return people.length === 1 ? "Your turn" : `${at(players, seat).name}'s turn`;
  return toMove.length === 0 ? "" : `Waiting for ${listOf(toMove.map((each) => at(players, each).name))}`;
}

/** `Ann 2, Computer 1`: the running score over rematches. */
export function describeSeries({ players, series }: Frame): string {
  return players.map(({ name }, seat) => withScore(name, series?.[seat] ?? 0)).join(", ");
}

/** `Hint: b4.`, and why. */
export function describeHint(game: Game, frame: Frame, { move, reason }: Hint): string {
  return `Hint: ${game.wording.move?.(move, audienceOf(frame)) ?? move}. ${reason}`;
}

export function describeSeal({ players }: Frame, seal: Pick<SealedMove, "seat" | "sha256">): string {
  return `${at(players, seal.seat).name} has sealed its move: ${fingerprint(seal.sha256)}`;
}

export function describeOpening(sealed: SealedMove): string {
  return `Seal ${fingerprint(sealed.sha256)} opened: it is the SHA-256 of ${sealedText(sealed)}`;
}

/** The columns of a match in a list. */
export function describeSummary(
  games: Games,
  summary: HistoryRow,
): {
  game: string;
  variant: string;
  players: string;
  result: string;
} {
  const { game, variant, players, outcome, practice, isSpare, ownSeat, online } = summary;
  const { title = game, daily } = games.find(({ id }) => id === game) ?? {};
  const score = summary.daily?.score;
  const ending = summary.daily && daily && (score === undefined ? "Given up" : counted(score, daily.unit));
  const standing = online ? describeSeatTurn(online) || describeOpponents(online) : "Unfinished";
  const result = outcome ? (ending ?? describeResult(players, outcome, ownSeat)) : standing;
  const remark = practice ? "practice" : isSpare && "another version counts";
  return {
    game: title,
    variant,
    players: describePlayers(players),
    result: remark ? `${result} (${remark})` : result,
  };
}
