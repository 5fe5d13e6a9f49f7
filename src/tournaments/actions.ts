/** What people can do to a tournament. Each action changes it in place, or refuses and changes nothing. */
import { at } from "../core/lists.ts";
import type { Player } from "../core/protocol.ts";
import { type Random, sample } from "../core/random.ts";
import { done, ok, type Result, refuse } from "../core/result.ts";
import { foldName, grouped, quote } from "../core/text.ts";
import { hasGone, MAX_ENTRANTS } from "./entrants.ts";
import { formats } from "./formats.ts";
import { fieldOf } from "./standings.ts";
import { type EntrantId, type EntrantStatus, MAX_MINUTES, type Tournament } from "./types.ts";

const MAX_COMPUTERS = 16;
const MINUTE_MS = 60_000;

const ENDED = refuse("ended", "This tournament has ended.");

export function newTournament({
  format,
  rounds,
  minutes,
}: Pick<Tournament, "format" | "rounds" | "minutes">): Tournament {
  return {
    format,
    askedRounds: rounds,
    rounds,
    minutes,
    status: "waiting",
    isEnding: false,
    round: 0,
    entrants: [],
    draw: [],
    tables: [],
    matchCount: 0,
  };
}

/** A name stays taken for good, unless its entrant was removed before playing. */
export function isNameTaken({ entrants }: Readonly<Tournament>, name: string): boolean {
  const folded = foldName(name);
  return entrants.some(
    ({ player, status, games }) =>
      foldName(player.name) === folded && (status !== "removed" || games.length > 0),
  );
}

/** Whether somebody can enter after the start. A Swiss takes them until its last round is paired. */
export function takesLateComers({ format, round, rounds, askedRounds }: Readonly<Tournament>): boolean {
  return format === "ladder" || (format === "swiss" && round < (askedRounds ?? rounds ?? 0));
}

function checkInTime(tournament: Readonly<Tournament>): Result {
  if (tournament.status === "waiting" || takesLateComers(tournament)) return done;
  return tournament.format === "swiss"
    ? refuse("started", "It is too late to enter: the last round has been paired.")
    : refuse("started", "This tournament has started, and only a Swiss or a ladder takes late-comers.");
}

/** A larger field may allow more of the rounds that were asked for, or need more to find a winner. */
function joinDraw(tournament: Tournament, ids: readonly EntrantId[]): void {
  tournament.draw.push(...ids);
  tournament.rounds = formats[tournament.format].rounds(tournament.draw.length, tournament.askedRounds);
}

/** Repeating it with the same key succeeds, and gives the same entrant. */
export function enter(tournament: Tournament, player: Player, key: string): Result<EntrantId> {
  const { entrants, status, format, isEnding } = tournament;
  const own = entrants.findIndex((entrant) => entrant.key === key);
  if (own >= 0) return ok(own);
  if (status === "ended" || isEnding) return ENDED;
  const inTime = checkInTime(tournament);
  if (!inTime.ok) return inTime;
  const { maxEntrants } = formats[format];
  const field = fieldOf(tournament).map((id) => at(entrants, id));
  if (field.length >= maxEntrants || entrants.length >= 2 * MAX_ENTRANTS)
    return refuse("full", `This tournament has reached its limit of ${grouped(maxEntrants)} players.`);
  if (player.level && field.filter((each) => each.player.level && !hasGone(each)).length >= MAX_COMPUTERS)
    return refuse("full", `This tournament has reached its limit of ${MAX_COMPUTERS} computers.`);
  if (foldName(player.name) === "") return refuse("name", "A name needs a character that can be seen.");
  if (isNameTaken(tournament, player.name))
    return refuse(
      "taken",
      `Somebody has already entered as ${quote(player.name)}. Choose another name, or if that was you, open your private link.`,
    );
  entrants.push({
    player,
    key,
    status: "active",
    wins: 0,
    draws: 0,
    losses: 0,
    byes: 0,
    firstSeats: 0,
    games: [],
  });
  if (status === "playing") joinDraw(tournament, [entrants.length - 1]);
  return ok(entrants.length - 1);
}

/** Pauses, resumes, withdraws or removes an entrant. A removal cannot be undone. */
export function setStatus(tournament: Tournament, id: EntrantId, status: EntrantStatus): Result {
  const entrant = at(tournament.entrants, id);
  if (tournament.status === "ended") return ENDED;
  if (entrant.status === "removed")
    return status === "removed"
      ? done
      : refuse("removed", "The organiser has removed you from this tournament.");
  const field = fieldOf(tournament);
  if (!field.includes(id) && status !== "left" && status !== "removed") {
    const inTime = checkInTime(tournament);
    if (!inTime.ok) return inTime;
    if (field.length >= formats[tournament.format].maxEntrants)
      return refuse("full", "This tournament is full.");
    if (tournament.status === "playing") joinDraw(tournament, [id]);
  }
  entrant.status = status;
  if (status === "active" && entrant.streak) [entrant.streak, entrant.restsUntil] = [0, 0];
  return done;
}

/** Makes the draw. Starting again changes nothing, so that a request whose reply was lost can be repeated. */
export function start(tournament: Tournament, now: number, random: Random): Result {
  const { format, status, minutes } = tournament;
  if (status !== "waiting") return status === "playing" ? done : ENDED;
  const field = fieldOf(tournament);
  if (field.length < 2 && format !== "ladder")
    return refuse("waiting", `A tournament needs at least 2 players to start, and this has ${field.length}.`);
  tournament.status = "playing";
  tournament.countsUnplayed = true;
  joinDraw(tournament, sample(random, field));
  if (format === "ladder") tournament.endsAt = now + (minutes ?? MAX_MINUTES) * MINUTE_MS;
  return done;
}

/** Holds the next matches back, or lets them open at once. */
export function setHeld(tournament: Tournament, isHeld: boolean): Result {
  if (tournament.status === "waiting") return refuse("waiting", "This tournament has not started.");
  if (tournament.isEnding) return ENDED;
  if (!isHeld && !tournament.isHeld && tournament.break?.needsThem)
    return refuse("waiting", "It cannot go on without those who are paused. Wait for them, or end it.");
  [tournament.isHeld, tournament.isHurried] = [isHeld, !isHeld];
  return done;
}

/** Stops pairing. The tournament ends when the matches in play have finished. */
export function end(tournament: Tournament): Result {
  [tournament.isEnding, tournament.isHeld] = [true, undefined];
  return done;
}
