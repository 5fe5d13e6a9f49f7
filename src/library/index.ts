/** `import … from "rushambo"`, in Node and in a browser. What is exported here must keep working for good. */

import { createBot as botOf, findLevel, levelsOf } from "../core/agent.ts";
import { Feed } from "../core/feed.ts";
import { findGame } from "../core/find-game.ts";
import type { Game, GameDefinition } from "../core/game.ts";
import { makeHeader } from "../core/header.ts";
import { fileTooLarge, MAX_FILE_BYTES } from "../core/limits.ts";
import { at, range } from "../core/lists.ts";
import { Match as Referee } from "../core/match.ts";
import { botSeedFor, dealerFor } from "../core/play.ts";
import type { Player, StartMessage, TurnMessage } from "../core/protocol.ts";
import { type SeededRandom, secureHex, seededRandom } from "../core/random.ts";
import { readMatch } from "../core/read-match.ts";
import { formatRecord } from "../core/record.ts";
import { ok, type Result, refuse, unwrap } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import { sampleMatch as sampleReferee } from "../core/sampling.ts";
import { checkConfigKeys } from "../core/settings.ts";
import { checkKeys } from "../core/spelling.ts";
import { quote } from "../core/text.ts";
import { completeGame } from "../games/generic/complete.ts";
import { games as builtIn } from "../games/index.ts";
import type { AnyMatch, Bot, GameId, GameInfo, Match, MatchOptions } from "./types.ts";

export type { GameDefinition } from "../core/game.ts";
export type { Cell, Picture } from "../core/picture.ts";
export type { Outcome, Player } from "../core/protocol.ts";
export type { Random } from "../core/random.ts";
export type { Result } from "../core/result.ts";
export type { GameTypes, Rules } from "../core/rules.ts";
export { checkGame } from "../games/generic/check-game.ts";
export * from "../games/generic/kit.ts";
export type {
  AnyMatch,
  Bot,
  Config,
  GameEvent,
  GameId,
  GameInfo,
  Match,
  MatchOptions,
  Message,
  TypesByGame,
  View,
} from "./types.ts";

function infoOf(game: Game): GameInfo {
  return { id: game.id as GameId, title: game.title, seats: { ...game.seats }, levels: levelsOf(game) };
}

const registry = [...builtIn];
const infos = registry.map(infoOf);

export const games: readonly GameInfo[] = infos;

/** Lets the rest of the library take this game's id. It throws if this is no game, or if its id is taken. */
export function addGame<T extends GameTypes>(definition: GameDefinition<T>): void {
  const game = unwrap(completeGame(definition));
  if (registry.some(({ id }) => id === game.id))
    throw new Error(`There is already a game ${quote(game.id)}.`);
  registry.push(game);
  infos.push(infoOf(game));
}

export function createMatch<Id extends GameId>(id: Id, options: MatchOptions<Id> = {}): Result<Match<Id>> {
  const game = findGame(registry, id);
  if (!game.ok) return game;
  const known = checkKeys("option", options, ["players", "config", "seed"]);
  if (!known.ok) return known;
  const { config, seed, players = defaultPlayers(game.value.seats.min) } = options;
  const settings = checkConfigKeys(game.value, config);
  if (!settings.ok) return settings;
  if (!Array.isArray(players) || players.some((player) => typeof player?.name !== "string"))
    return refuse("type", 'The players must be a list of objects such as { name: "Ann" }.');
  const madeUp = players
    .map((player) => checkKeys("key", player, ["name", "level", "bot"]))
    .find((keys) => !keys.ok);
  if (madeUp && !madeUp.ok) return madeUp;
  const header = makeHeader(game.value, { config, players, practice: seed !== undefined });
  return header.ok ? ok(open<Id>(new Referee(game.value, header.value), seed)) : header;
}

/** Replays the text of a record, checking every move and seal. An unfinished match can be played on. */
export function readRecord(text: string): Result<AnyMatch> {
  if (typeof text !== "string") return notText("A record", text);
  const match = text.length > MAX_FILE_BYTES ? fileTooLarge("The record") : readMatch(registry, text);
  return match.ok ? ok(open(match.value) as AnyMatch) : match;
}

/** A built-in opponent for the match that a `start` message opens. */
export function createBot(level: string, start: StartMessage): Result<Bot> {
  const game = gameOf(start);
  if (!game.ok) return game;
  const found = findLevel(game.value, level);
  if (!found.ok) return found;
  const config = game.value.rules.configure(start.config ?? {});
  if (!config.ok) return config;
  if (start.seat === null) return refuse("seat", "A bot needs a seat.");
  return ok(botOf(found.value, { ...start, config: config.value }));
}

/**
 * A match that fits all that a seat knows, with what is hidden drawn by chance. `turn.events` must hold
 * every event so far. Of the seats that move at once, none has moved.
 */
export function sampleMatch<Id extends GameId = GameId>(
  start: StartMessage,
  turn: Pick<TurnMessage, "view" | "events">,
  options: { readonly seed?: string } = {},
): Result<Match<Id>> {
  const game = gameOf(start);
  if (!game.ok) return game;
  const known = checkKeys("option", options, ["seed"]);
  if (!known.ok) return known;
  const { seed = secureHex() } = options;
  if (!turn) return refuse("sample", "A turn message is needed, with its view and events.");
  const { config, seat, seats = game.value.seats.min } = start;
  const players = start.players?.length
    ? start.players
    : defaultPlayers(Math.min(seats, game.value.seats.max + 1));
  const header = makeHeader(game.value, { config, players, practice: true });
  if (!header.ok) return header;
  if (seat === null || !players[seat]) return refuse("seat", "A match is sampled for one of its seats.");
  const match = sampleReferee(game.value, header.value, seat, turn, seededRandom(`sample:${seed}`));
  return match.ok ? ok(open<Id>(match.value, seed)) : match;
}

/** Bots are run without a check of their types, so an argument may be anything. */
function notText(what: string, value: unknown): Result<never> {
  const kind = value === undefined || value === null ? `${value}` : `of type ${typeof value}`;
  return refuse("type", `${what} must be a string, and this is ${kind}.`);
}

function gameOf(start: StartMessage): Result<Game> {
  return typeof start?.game === "string"
    ? findGame(registry, start.game)
    : refuse("type", "A start message is needed, with its game.");
}

function defaultPlayers(seats: number): Player[] {
  return range(seats).map((seat) => ({ name: `Player ${seat + 1}` }));
}

function open<Id extends GameId>(referee: Referee, seed: string = secureHex()): Match<Id> {
  const feeds = referee.header.players.map((_, seat) => new Feed(referee, seat));
  return wrap(referee, feeds, dealerFor(seed), seed);
}

function wrap<Id extends GameId>(
  referee: Referee,
  feeds: readonly Feed[],
  dealer: SeededRandom,
  seed: string,
): Match<Id> {
  const { game, header } = referee.dealWith(dealer);
  // A copy, because the rules may hand out a list of their own, which a bot that sorts it would change.
  const legal = (seat: number): readonly string[] | undefined =>
    referee.toMove.includes(seat) ? game.rules.legal(referee.situation(seat))?.slice() : [];
  const match: Record<keyof Match<Id>, unknown> = {
    game: game.id,
    config: header.config,
    players: header.players,
    get step() {
      return referee.step;
    },
    get toMove() {
      return referee.toMove;
    },
    get events() {
      return referee.events;
    },
    get outcome() {
      return referee.outcome;
    },
    view: (seat: number | null) => referee.view(seat),
    legal,
    play: (seat: number, move: string) =>
      typeof move === "string" ? referee.play(seat, move) : notText("A move", move),
    resign: (seat: number) => referee.resign(seat),
    leave: () => referee.leave(),
    start: (seat: number) => at(feeds, seat).start({ seed: botSeedFor(seed, seat) }),
    turn(seat: number) {
      const [turn, moves] = [at(feeds, seat).turn(), legal(seat)];
      return moves ? { ...turn, legal: moves } : turn;
    },
    record: () => formatRecord(referee),
    clone() {
      const copy = referee.clone();
      return wrap(
        copy,
        feeds.map((feed) => feed.cloneFor(copy)),
        dealer.clone(),
        seed,
      );
    },
  };
  // The registry knows that this id has these types; the compiler cannot.
  return match as Match<Id>;
}
