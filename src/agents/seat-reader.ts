import { createBot } from "../core/agent.ts";
import type { Bot, Game, Level } from "../core/game.ts";
import { MAX_SEAT_MESSAGE_VALUES } from "../core/limits.ts";
import { parseObject } from "../core/parse-record.ts";
import { PROTOCOL_VERSION, type StartMessage, type TurnMessage } from "../core/protocol.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { parseWhole } from "../core/settings.ts";
import { quote } from "../core/text.ts";

type Message = Readonly<Record<string, unknown>>;

const NO_REPLY = ok(undefined);

/** Runs a built-in level as an outside bot, by the seat protocol. It reads only the documented fields. */
export class SeatReader {
  readonly #game: Game;
  readonly #level: Level;
  #match: { readonly bot: Bot; readonly config: unknown; readonly seat: number } | undefined;
  /** Events that came in messages which needed no move. */
  #pendingEvents: TurnMessage["events"][number][] = [];

  constructor(game: Game, level: Level) {
    this.#game = game;
    this.#level = level;
  }

  /** The move that a line asks for, if it asks for one. */
  read(line: string): Result<string | undefined> {
    if (line.trim() === "") return NO_REPLY;
    const message = parseObject(line, MAX_SEAT_MESSAGE_VALUES);
    if (!message.ok) return message;
    switch (message.value.type) {
      case "start":
        return this.#start(message.value);
      case "update":
        this.#queueEvents(message.value);
        return NO_REPLY;
      case "turn":
        return this.#turn(message.value);
      case "end":
        this.#match = undefined;
        return NO_REPLY;
      default:
        return NO_REPLY;
    }
  }

  #start({ game = this.#game.id, protocol, config: raw, seed, ...message }: Message): Result<undefined> {
    const { id, rules, seats: allowed } = this.#game;
    if (game !== id)
      return refuse("protocol", `This bot plays ${id}, but the match is of ${quote(String(game))}.`);
    if (typeof protocol === "number" && protocol > PROTOCOL_VERSION)
      return refuse("newer", `Protocol ${protocol} needs a newer version of Rushambo.`);
    const seats = parseWhole('Its "seats"', message.seats ?? allowed.min, allowed.min, allowed.max);
    if (!seats.ok) return seats;
    const seat = parseWhole('Its "seat"', message.seat, 0, seats.value - 1);
    if (!seat.ok) return seat;
    const config = rules.configure(raw ?? {});
    if (!config.ok) return config;
    const place = { config: config.value, seat: seat.value };
    const start: StartMessage = {
      type: "start",
      protocol: PROTOCOL_VERSION,
      game: id,
      ...place,
      seats: seats.value,
      players: Array.isArray(message.players) ? message.players : [],
      seed: seed === undefined || seed === null ? undefined : String(seed),
    };
    this.#match = { bot: createBot(this.#level, start), ...place };
    this.#pendingEvents = [];
    return NO_REPLY;
  }

  #queueEvents({ events }: Message): void {
    if (!Array.isArray(events)) return;
    for (const event of events) if (typeof event?.type === "string") this.#pendingEvents.push(event);
  }

  #turn(message: Message): Result<string> {
    if (!this.#match) return refuse("protocol", "This turn comes before its match's start message.");
    const { bot, config, seat } = this.#match;
    const { view } = message;
    this.#queueEvents(message);
    try {
      if (this.#game.rules.legal({ config, seat, view })?.length === 0)
        return refuse("protocol", "This turn leaves no legal move.");
      return ok(bot.move({ view, events: this.#pendingEvents.splice(0) }));
    } catch {
      // Bots do not validate their input, so a malformed view shows up as an exception here.
      return refuse("protocol", `The view or the events of this turn do not fit ${this.#game.title}.`);
    }
  }
}
