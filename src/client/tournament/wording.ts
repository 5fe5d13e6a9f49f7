/** The sentences that every front end says about a tournament. Each is empty when there is nothing to say. */
import type { Game } from "../../core/game.ts";
import { counted, listOf } from "../../core/text.ts";
import type { ListedMatch, Standing, TournamentInfo } from "../../protocol/tournaments.ts";
import type { FormatName } from "../../tournaments/types.ts";
import { describeTerms } from "../wording/seats.ts";
import { isTakingPart } from "./abilities.ts";
import type { Lobby } from "./lobby.ts";
import type { LobbyState } from "./state.ts";

const MINUTE_MS = 60_000;
const HOUR_MINUTES = 60;
const DAY_MINUTES = 24 * HOUR_MINUTES;
const PODIUM_PLACES = 3;

export const FORMAT_WORDS: Readonly<Record<FormatName, { readonly label: string; readonly help: string }>> = {
  swiss: { label: "Swiss", help: "a few rounds, each against somebody with the same points" },
  "round-robin": { label: "Round robin", help: "everybody plays everybody" },
  knockout: { label: "Knockout", help: "the winner goes through, and a draw is played again" },
  ladder: { label: "Ladder", help: "whoever is free plays next; come and go as you like" },
};

const CRITERIA: Readonly<Record<string, string>> = {
  Buchholz: "Buchholz (the sum of the opponents' points)",
  "Sonneborn-Berger": "Sonneborn-Berger (the points of opponents beaten, and half of those drawn with)",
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

/** `Final`, `Semi-finals` or `Round of 16`, from the number of slots in a bracket's round. */
export function describeBracketRound(slots: number): string {
  return { 1: "Winner", 2: "Final", 4: "Semi-finals", 8: "Quarter-finals" }[slots] ?? `Round of ${slots}`;
}

/** A round robin pairs whoever is free, from any round, so its progress is told by the matches that have ended. */
function roundsUnderWay({ matchCount, playingCount, playerCount, rounds }: TournamentInfo): number {
  return Math.min(rounds ?? 1, 1 + Math.floor((matchCount - playingCount) / Math.floor(playerCount / 2)));
}

/** `Round 2 of 4`, or how else things stand. Rounds may overlap, so a player is told that of their own match. */
export function describeProgress({ info, endsAt, nextMatch }: LobbyState, now: number): string {
  const { status, isEnding, format, rounds, playerCount } = info;
  const { round } = nextMatch ?? info;
  if (status === "waiting") return `${counted(playerCount, "player")} so far`;
  if (status === "ended") return "Finished";
  if (isEnding) return "Finishing the last matches";
  if (format === "ladder")
    return endsAt === undefined ? "Under way" : `${describeTimeLeft(endsAt - now)} left`;
  if (round === 0) return "Waiting for players to resume";
  return format === "knockout"
    ? describeBracketRound(2 ** ((rounds ?? 1) - round + 1))
    : `Round ${format === "round-robin" ? roundsUnderWay(info) : round} of ${rounds}`;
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

/** `Ann v Ben`. */
export function describePairing({ players }: Pick<ListedMatch, "players">): string {
  return players.join(" v ");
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

/** What this device's player should know now. */
export function describeOwn({ info, entrant, nextMatch }: LobbyState): string {
  if (!entrant) return "";
  const { status, standing } = entrant;
  if (status === "removed") return "The organiser has removed you from this tournament.";
  if (info.status === "ended")
    return standing && info.matchCount > 0
      ? `You finished ${ordinal(standing.rank)} of ${info.playerCount}.`
      : "";
  if (nextMatch) return `Your match against ${nextMatch.opponent} is ready.`;
  if (status === "left") return "You have left this tournament.";
  if (info.format === "knockout" && standing?.losses) return "You are out. Stay and watch the rest.";
  if (info.isEnding) return "You have no more matches.";
  if (status === "away") return "You missed a match. You will get another when you are back.";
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
