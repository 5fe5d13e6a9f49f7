/**
 * Before its move, a bot in any language may ask its referee questions, a line each: a `look` ahead, or what a learning
 * agent would `observe`. The answers are worked out from the bot's own messages, so they can hold no secret.
 */
import { Encoder } from "./encoder.ts";
import type { Game } from "./game.ts";
import { LookAhead, type Seated } from "./look-ahead.ts";
import type { SeatMessage } from "./protocol.ts";
import { deriveSeed, seededRandom } from "./random.ts";
import { messageOf, ok, type Result, refuse } from "./result.ts";

type Fields = Readonly<Record<string, unknown>>;

/** The fields of a line, if it is a question and not a move. */
function questionIn(line: string): Fields | undefined {
  if (!line.startsWith("{")) return undefined;
  try {
    const fields = JSON.parse(line);
    return ["look", "observe"].includes(fields.type) ? fields : undefined;
  } catch {
    return undefined;
  }
}

export class BotQuestions {
  readonly #game: Game;
  #seated: Seated | undefined;
  #events: Seated["events"][number][] = [];
  #lookAhead: LookAhead | undefined;
  #encoder: Result<Encoder> | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Takes each message that the bot is sent. */
  see(message: SeatMessage): void {
    this.#lookAhead = undefined;
    if (message.type === "start") {
      const { config, players, seat, seed = "" } = message;
      [this.#events, this.#encoder] = [[], undefined];
      this.#seated =
        seat === null ? undefined : { config, players, seat, seed, view: undefined, events: this.#events };
    } else if (this.#seated) {
      this.#seated.view = message.view;
      for (const event of message.events) this.#events.push(event);
    }
  }

  /** The message that answers a line of the bot's, unless that line is its move. */
  answer(line: string): object | undefined {
    const [fields, seated] = [questionIn(line), this.#seated];
    if (!fields || !seated) return undefined;
    try {
      this.#lookAhead ??= new LookAhead(this.#game, seated);
      const answer = fields.type === "look" ? this.#lookAhead.answer(fields) : this.#observe(seated, fields);
      return answer.ok ? answer.value : { type: "error", message: answer.message };
    } catch (error) {
      // A loaded game may fail in a position that only a look has reached.
      return { type: "error", message: messageOf(error) };
    }
  }

  /** Given the actions so far, this is either the next observation or the finished move. */
  #observe(seated: Seated, { actions = [] }: Fields): Result<object> {
    this.#encoder ??= Encoder.of(this.#game, seated.config);
    if (!this.#encoder.ok) return this.#encoder;
    const encoder = this.#encoder.value;
    const { size, actions: moves } = encoder.encoding;
    if (!Array.isArray(actions) || !actions.every((action) => Number.isInteger(action) && action in moves))
      return refuse(
        "protocol",
        `The "actions" must be a list of whole numbers from 0 to ${moves.length - 1}.`,
      );
    const sight = { ...seated, chosen: [] as number[] };
    const random = seededRandom(deriveSeed(seated.seed, `actions ${seated.events.length}`));
    for (;;) {
      const move = encoder.moveOf(sight, seated.players.length, random);
      if (move !== undefined) return ok({ type: "move", move });
      const mask = new Uint8Array(moves.length);
      encoder.mask(sight, mask);
      if (sight.chosen.length === actions.length) {
        const observation = new Uint8Array(size);
        encoder.encoding.observe(sight, observation);
        return ok({
          type: "observation",
          observation: [...observation],
          high: encoder.high,
          mask: [...mask],
        });
      }
      sight.chosen.push(encoder.legalised(actions[sight.chosen.length], mask, random));
    }
  }
}
