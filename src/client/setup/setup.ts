/** From what people choose to a match that is ready to start. */
import { levelsOf, parseLevel } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import { checkNameIsFree, makeHeader } from "../../core/header.ts";
import { MAX_NAME_LENGTH } from "../../core/limits.ts";
import { at, range } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import type { Player } from "../../core/protocol.ts";
import type { Header } from "../../core/record.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import type { Judgement } from "../../core/review.ts";
import type { GameTypes } from "../../core/rules.ts";
import { parseWhole, type RawSettings } from "../../core/settings.ts";
import { counted, printable, shorten } from "../../core/text.ts";
import type { Notes } from "../../store/types.ts";
import type { Exercise } from "../table.ts";
import { defaultName } from "./default-names.ts";

/** How a match is played on this device. These are kept with it, and are no part of its record. */
export type PlayOptions = Pick<Notes, "seed" | "fresh" | "opponent" | "ratingFile">;

/** What flags, questions and set-up screens collect. Whatever is left out takes its default. */
export interface Choices extends PlayOptions {
  readonly people?: number;
  readonly names?: readonly string[];
  readonly bots?: number;
  readonly level?: string;
  /** By default, the opponent is named by its command line. */
  readonly opponentName?: string;
  readonly settings?: RawSettings;
}

export interface Setup<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly header: Header<T["config"]>;
  readonly options: PlayOptions;
  /** For a mistake that is tried again: plays the moves before it in the new match. */
  retry?(match: Match<T>): Retry;
}

export interface Retry extends Pick<Judgement, "against"> {
  exercise(): Exercise;
  isWorthSaving(): boolean;
}

/** Computers fill the seats that a game needs, and no more. */
export function defaultBots(game: Game, people: number): number {
  return Math.max(0, game.seats.min - people);
}

export function parsePeople(game: Game, raw: unknown): Result<number> {
  return parseWhole("The number of players", raw, 1, game.seats.max);
}

function seatPlayers(
  game: Game,
  { names = [], opponent, opponentName = opponent, ...choices }: Choices,
): Result<Player[]> {
  const people = parsePeople(game, choices.people ?? Math.max(1, names.length));
  if (!people.ok) return people;
  if (names.length > people.value)
    return refuse("name", `There are ${names.length} names for ${counted(people.value, "player")}.`);
  const bots = choices.bots ?? defaultBots(game, people.value);
  const { min, max } = game.seats;
  if (people.value + bots < min || people.value + bots > max) {
    return refuse(
      "config",
      `${game.title} has ${min} to ${max} seats in all, and that makes ${people.value + bots}.`,
    );
  }
  if (opponent !== undefined && bots === 0)
    return refuse("config", "There is no seat left for the opponent.");
  const level = parseLevel(game, choices.level ?? at(levelsOf(game), 0));
  if (!level.ok) return level;

  const players: Player[] = [];
  const taken = (): string[] => players.map(({ name }) => name);
  for (const seat of range(people.value)) {
    const name = checkNameIsFree(names[seat] ?? defaultName(seat, people.value), taken());
    if (!name.ok) return name;
    players.push({ name: name.value });
  }
  const stem =
    opponentName === undefined ? "Computer" : printable(shorten(opponentName.trim(), MAX_NAME_LENGTH - 2));
  for (let number = bots > 1 ? 1 : 0; players.length < people.value + bots; number++) {
    const name = number === 0 ? stem : `${stem} ${number}`;
    if (checkNameIsFree(name, taken()).ok)
      players.push(opponent === undefined ? { name, level: level.value } : { name, bot: true });
  }
  return ok(players);
}

/** People take the lowest seats, in the order of their names. */
export function makeSetup<T extends GameTypes>(game: Game<T>, choices: Choices): Result<Setup<T>> {
  const players = seatPlayers(game, choices);
  if (!players.ok) return players;
  const { seed, fresh, opponent, ratingFile, settings } = choices;
  const header = makeHeader(game, { config: settings, players: players.value, practice: seed !== undefined });
  return header.ok
    ? ok({ game, header: header.value, options: { seed, fresh, opponent, ratingFile } })
    : header;
}
