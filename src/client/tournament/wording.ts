/** The sentences that every front end says about a tournament. Each is empty when there is nothing to say. */
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { winnerOf } from "../../core/protocol.ts";
import { counted, listOf, someOf } from "../../core/text.ts";
import type { ListedMatch, Missing, Pairing, Standing, TournamentInfo } from "../../protocol/tournaments.ts";
import type { FormatName } from "../../tournaments/types.ts";
import type { Frame } from "../table.ts";
import { describeTerms } from "../wording/seats.ts";
import { isHeldAtEnd, isRunning, isTakingPart } from "./abilities.ts";
import type { Lobby } from "./lobby.ts";
import type { LobbyState } from "./state.ts";

const SECOND_MS = 1_000;
const MINUTE_MS = 60_000;
const HOUR_MINUTES = 60;
const DAY_MINUTES = 24 * HOUR_MINUTES;
const PODIUM_PLACES = 3;
const MOST_NAMED = 6;

export const FORMAT_WORDS: Readonly<Record<FormatName, { readonly label: string; readonly help: string }>> = {
  swiss: { label: "Swiss", help: "a few rounds, each against somebody with the same points" },
  "round-robin": { label: "Round robin", help: "everybody plays everybody" },
  knockout: { label: "Knockout", help: "the winner goes through, and a draw is played again" },
  ladder: { label: "Ladder", help: "whoever is free plays next; come and go as you like" },
};

const CRITERIA: Readonly<Record<string, string>> = {
  Buchholz: "Buchholz (the sum of the opponents' points)",
  "Sonneborn-Berger": "Sonneborn-Berger (the points of opponents beaten, and half of those drawn with)",
  Wins: "wins that were played",
  "Proven strength": "strength minus its ± margin of error (a Glicko-2 rating)",
};

/** The criteria that have no column of their own, or need none. */
const NOT_TIE_BREAKS = ["Points", "Wins", "Proven strength", "Round reached"];

/** Of the criteria's names, or a standing's values for them, those that need a column as tie-breaks. */
export function tieBreaksOf<Item>({ order }: TournamentInfo, items: readonly Item[]): Item[] {
  return items.filter((_, index) => !NOT_TIE_BREAKS.includes(order[index] ?? ""));
}

/** A criterion's name, for the head of a narrow column. */
export function abbreviate(criterion: string): string {
  return criterion === "Sonneborn-Berger" ? "S-B" : criterion;
}

/** `Swiss · Battleship, 8×8, 30 seconds a move`. */
export function describeTournament(game: Game, info: TournamentInfo): string {
  return `${FORMAT_WORDS[info.format].label} · ${describeTerms(game, info)}`;
}

/** How the standings are sorted, tie-breaks included. */
export function describeOrder({ order }: TournamentInfo): string {
  return `Ranked by ${order.map((name) => CRITERIA[name] ?? name.toLowerCase()).join(", then ")}.`;
}

function describeTimeLeft(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / MINUTE_MS));
  if (minutes > 2 * DAY_MINUTES) return counted(Math.round(minutes / DAY_MINUTES), "day");
  return minutes > 2 * HOUR_MINUTES
    ? counted(Math.round(minutes / HOUR_MINUTES), "hour")
    : counted(minutes, "minute");
}

function describeWait(ms: number): string {
  return ms > 2 * MINUTE_MS
    ? describeTimeLeft(ms)
    : counted(Math.max(1, Math.ceil(ms / SECOND_MS)), "second");
}

/** `Final`, `Semi-finals` or `Round of 16`, from the number of slots in a bracket's round. */
export function describeBracketRound(slots: number): string {
  return { 1: "Winner", 2: "Final", 4: "Semi-finals", 8: "Quarter-finals" }[slots] ?? `Round of ${slots}`;
}

export const THIRD_PLACE = "Third place";

/** A round robin pairs whoever is free, from any round, so its progress is told by the matches that have ended. */
function roundsUnderWay({ matchCount, playingCount, playerCount, rounds }: TournamentInfo): number {
  return Math.min(rounds ?? 1, 1 + Math.floor((matchCount - playingCount) / Math.floor(playerCount / 2)));
}

/** `pairs` are the matches of that round that are meant. */
function describeRound(
  info: TournamentInfo,
  round: number,
  pairs: readonly Pick<Pairing, "isForThird">[],
): string {
  const { format, rounds } = info;
  if (pairs.length > 0 && pairs.every(({ isForThird }) => isForThird)) return THIRD_PLACE;
  return format === "knockout"
    ? describeBracketRound(2 ** ((rounds ?? 1) - round + 1))
    : `Round ${format === "round-robin" ? roundsUnderWay(info) : round} of ${rounds}`;
}

/** `Round 2 of 4`, or how else things stand. Rounds may overlap, so it tells of the reader's own or `watched` match. */
export function describeProgress(
  { info, toldAt, nextMatch }: LobbyState,
  now: number,
  watched?: string,
): string {
  const { status, isEnding, format, playerCount, playingCount, timeMs, playing } = info;
  if (status === "waiting") return `${counted(playerCount, "player")} so far`;
  if (status === "ended") return "Finished";
  if (isEnding) return "Finishing the last matches";
  if (format === "ladder")
    return timeMs === undefined ? "Under way" : `${describeTimeLeft(toldAt + timeMs - now)} left`;
  if (info.break && playingCount === 0) return "Break";
  const match = nextMatch ?? playing.find(({ id }) => id === watched);
  return describeRound(info, (match ?? info).round, match ? [match] : playing);
}

/** `Next: Round 2 of 4`, over the pairs that a break announces. */
export function describeNextRound(info: TournamentInfo): string {
  const { break: next, format } = info;
  return next && format !== "ladder" ? `Next: ${describeRound(info, next.round, next.pairs)}` : "Next";
}

/** The pairs that a break announces, and then what is left to say of that round. */
export function describeNextPairs({ break: next }: TournamentInfo): { pairs: string[]; rest: string } {
  const { pairs = [], pairCount = 0, byes = [] } = next ?? {};
  const rest = [
    pairCount > pairs.length && `And ${counted(pairCount - pairs.length, "more match", "more matches")}.`,
    byes.length > 0 && `${someOf(byes, MOST_NAMED)} ${byes.length === 1 ? "has" : "have"} a bye.`,
  ];
  return { pairs: pairs.map(describePairing), rest: rest.filter(Boolean).join(" ") };
}

/** Why no match is opening, and for how long. */
export function describeBreak({ info, toldAt }: LobbyState, now: number): string {
  const { waitsFor = [], needsThem, timeMs } = info.break ?? {};
  if (waitsFor.length > 0)
    return `Waiting for ${someOf(waitsFor, MOST_NAMED)} to resume.${needsThem ? " The others cannot go on alone." : ""}`;
  if (isHeldAtEnd(info)) return "No match is left. The organiser is holding the final results.";
  if (info.isHeld && isRunning(info)) return "The organiser is holding the next matches.";
  return timeMs === undefined ? "" : `The next matches start in ${describeWait(toldAt + timeMs - now)}.`;
}

/** Those who lose within a second of each other are told of together. */
function byDeadline(missing: readonly Missing[]): Missing[][] {
  const [first] = missing;
  if (!first) return [];
  const together = missing.filter(({ timeMs }) => timeMs - first.timeMs < SECOND_MS);
  return [together, ...byDeadline(missing.slice(together.length))];
}

/** Who has not shown up, and how long each has. A match's screen asks only `among` its own players. */
export function describeMissing(
  { info, toldAt }: LobbyState,
  now: number,
  among?: readonly string[],
): string {
  const missing = (info.missing ?? []).filter(({ name }) => among?.includes(name) ?? true);
  const sentences = byDeadline(missing.slice(0, MOST_NAMED)).map((group, index) => {
    const names = listOf(group.map(({ name }) => name));
    const [has, loses] = group.length === 1 ? ["has", "loses"] : ["have", "lose"];
    const wait = describeWait(toldAt + at(group, 0).timeMs - now);
    return index === 0
      ? `${names} ${has} not shown up, and ${loses} in ${wait}.`
      : `${names} ${has} ${wait} to come.`;
  });
  const more = missing.length - MOST_NAMED;
  return [...sentences, ...(more > 0 ? [`${counted(more, "more is", "more are")} missing.`] : [])].join(" ");
}

/** The people whose screens have gone dark or lost their connection during a match. */
export function describeDropouts({ standings, playing, missing = [] }: TournamentInfo): string {
  const names = standings
    .filter(
      ({ name, online, bot }) => !online && !bot && playing.some(({ players }) => players.includes(name)),
    )
    .map(({ name }) => name)
    .filter((name) => !missing.some((each) => each.name === name));
  if (names.length === 0) return "";
  return `${someOf(names, MOST_NAMED)} ${names.length === 1 ? "is away from their match" : "are away from their matches"}.`;
}

/** `a win for Ann`, `a draw` or `a loss for both`. */
export function describeRanks({ players }: Pick<ListedMatch, "players">, ranks: readonly number[]): string {
  const winner = winnerOf({ ranks });
  return winner !== undefined
    ? `a win for ${players[winner]}`
    : ranks.includes(0)
      ? "a draw"
      : "a loss for both";
}

/** A sentence for each of the last corrections, the latest first. */
export function describeCorrections({ corrections = [] }: TournamentInfo): string[] {
  return corrections.map((match) => {
    const [now, was] = [match.ranks, match.correctedFrom].map((ranks) => describeRanks(match, ranks ?? []));
    return `Corrected: ${describePairing(match)} is ${now}${was === now ? " after all" : `, not ${was}`}.`;
  });
}

/** For somebody who is to type it. */
export function describeCode({ code }: TournamentInfo): string {
  return `Its code, for the server's home page, is ${code}.`;
}

/** `1st`, `12th`, `22nd`. */
export function ordinal(rank: number): string {
  const isTeen = Math.floor(rank / 10) % 10 === 1;
  return `${rank}${(!isTeen && ["th", "st", "nd", "rd"][rank % 10]) || "th"}`;
}

/** `2½`. */
export function describePoints(points: number): string {
  return Number.isInteger(points) ? `${points}` : `${Math.floor(points) || ""}½`;
}

/** `1620 ± 140`, in a ladder. */
export function describeStrength({ strength, uncertainty }: Standing): string {
  return strength === undefined ? "" : `${strength} ± ${uncertainty}`;
}

/** What the numbers of a standing do not say: `1 bye, away`. A computer's name says what it is. */
export function describeNotes({ status, level, bot, byes }: Standing): string {
  const mark = status === "active" ? bot && !level && "bot" : status;
  return [byes > 0 && counted(byes, "bye"), mark].filter(Boolean).join(", ");
}

/** The player's place, once it means something: after a result, and in a knockout only at the end. */
export function describeOwnRank({ info, entrant }: LobbyState): string {
  const isTelling = info.matchCount > info.playingCount && (info.status === "ended" || !info.bracket);
  return isTelling && entrant?.standing ? ordinal(entrant.standing.rank) : "";
}

function describeStake({ isForThird }: Pick<Pairing, "isForThird">): string {
  return isForThird ? " for third place" : "";
}

/** `Ann v Ben`, or `Ann v Ben for third place`. */
export function describePairing(pairing: Pairing): string {
  return pairing.players.join(" v ") + describeStake(pairing);
}

/** Those in the first three places, once the tournament has ended. There are more if places are shared. */
export function podiumOf({ status, matchCount, standings }: TournamentInfo): Standing[] {
  return status === "ended" && matchCount > 0 ? standings.filter(({ rank }) => rank <= PODIUM_PLACES) : [];
}

export function describeWinners(info: TournamentInfo): string {
  const winners = podiumOf(info)
    .filter(({ rank }) => rank === 1)
    .map(({ name }) => name);
  if (winners.length === 0) return info.status === "ended" ? "The tournament ended before any match." : "";
  const names = winners.length > PODIUM_PLACES ? counted(winners.length, "player") : listOf(winners);
  return `${names} ${winners.length === 1 ? "wins the tournament" : "share first place"}.`;
}

/** Whether a player has lost a semi-final, and waits for the other to end. */
function awaitsThirdPlace({ bracket = [], isEnding }: TournamentInfo, name: string): boolean {
  const [semiFinalists = [], finalists = []] = [bracket.at(-3), bracket.at(-2)];
  return !isEnding && semiFinalists.includes(name) && finalists.includes(null);
}

/** Why this device's player lost their latest match, if they never saw it. */
function describeMissed({ entrant }: LobbyState): string {
  return entrant?.missedAgainst === undefined
    ? ""
    : `You lost your match against ${entrant.missedAgainst}, because you did not show up in time.`;
}

/** For a match's screen: who has yet to show up for it, or why its reader has just lost a match. */
export function describeAbsence(state: LobbyState, frame: Frame, now: number): string {
  const { players, seat, outcome, step } = frame;
  const others = players.filter((_, each) => each !== seat).map(({ name }) => name);
  const isNews = seat !== null && (outcome ? outcome.reason === "time" : step === 0);
  return (outcome ? "" : describeMissing(state, now, others)) || (isNews ? describeMissed(state) : "");
}

/** What this device's player should know now. */
export function describeOwn(state: LobbyState): string {
  return `${describeMissed(state)} ${describeProspects(state)}`.trim();
}

function describeProspects({ info, entrant, nextMatch }: LobbyState): string {
  if (!entrant) return "";
  const { name, status, standing, nextOpponent } = entrant;
  const third = info.thirdPlace?.slots.includes(name) ? info.thirdPlace : undefined;
  if (status === "removed") return "The organiser has removed you from this tournament.";
  if (info.status === "ended")
    return standing && info.matchCount > 0
      ? `You finished ${ordinal(standing.rank)} of ${info.playerCount}.`
      : "";
  if (nextMatch) return `Your match against ${nextMatch.opponent}${describeStake(nextMatch)} is ready.`;
  if (status === "left") return "You have left this tournament.";
  if (nextOpponent)
    return `Next, you play ${nextOpponent}${describeStake({ isForThird: third !== undefined })}.`;
  if (nextOpponent === null) return "You have a bye in the next round, worth a point.";
  if (isHeldAtEnd(info)) return "You have no match left.";
  if (third && third.winner === name) return "You take third place. Stay and watch the final.";
  if (info.format === "knockout" && standing?.losses)
    return awaitsThirdPlace(info, name) || (third?.winner === null && standing.losses === 1 && !info.isEnding)
      ? "You can still play for third place."
      : "You are out. Stay and watch the rest.";
  if (info.isEnding) return "You have no more matches.";
  if (status === "away") return "You will get another match when you are back.";
  if (status === "paused" && info.format !== "knockout")
    return "You are paused. You will get no matches until you resume.";
  if (info.status === "waiting") return "You are in. Your first match opens here when the organiser starts.";
  // Without it, a point that came from no match is a puzzle.
  const bye = info.format === "swiss" && standing?.byes ? "You had a bye, worth a point. " : "";
  const isDone = info.format === "swiss" && info.round === info.rounds;
  return bye + (isDone ? "The last matches are being played." : "Your next match opens here by itself.");
}

/** For somebody with no part in it. */
export function describeWatching({ isLate }: Lobby): string {
  return isLate ? "It is too late to enter. You are watching." : "";
}

/** For a terminal, as its user leaves a tournament that they have a part in. `isServing` is whether it ran the server. */
export function describeHowToReturn({ state, organiser }: Lobby, isServing: boolean): string {
  const [{ info, error }, isIn] = [state, isTakingPart(state)];
  if (info.status === "ended" || error || !(isIn || organiser)) return "";
  const kept = isServing
    ? "The tournament is paused until you return."
    : isIn
      ? "Your place is kept."
      : "The tournament goes on.";
  return `${kept} To go back: rushambo join ${info.url}`;
}
