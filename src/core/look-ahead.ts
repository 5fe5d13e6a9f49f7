/**
 * A bot in any language can look ahead with the real rules: before its move, it writes a `look` line and reads a
 * `position` line. The answer is worked out from the bot's own messages, so it can hold no secret.
 */
import type { Game } from "./game.ts";
import { at } from "./lists.ts";
import type { Match } from "./match.ts";
import type { Outcome, SeatMessage, StartMessage } from "./protocol.ts";
import { deriveSeed, seededRandom } from "./random.ts";
import { RECORD_FORMAT } from "./record.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { GameTypes, Seat } from "./rules.ts";
import { sampleMatch } from "./sampling.ts";
import { quote } from "./text.ts";

/** The most moves in one `look`. */
const MAX_MOVES = 1000;

interface Look {
  /** Played in turn. Of seats that move at once, the bot's own comes first. */
  readonly moves: readonly string[];
  /** Each number stands for another guess at what is hidden or yet to be dealt. */
  readonly sample: number;
  /** Whose view is wanted. */
  readonly seat: Seat;
}

interface Position {
  /** The seat whose move comes next, to which `legal` belongs. */
  readonly mover: Seat | null;
  readonly legal: readonly string[] | undefined;
  readonly view: unknown;
  /** Those of the moves that were asked about. */
  readonly events: readonly GameTypes["event"][];
  readonly outcome: Outcome | null;
}

/** The fields of a line, if it is a `look` and not a move. */
function fieldsOf(line: string): Partial<Look> | undefined {
  if (!line.startsWith("{")) return undefined;
  try {
    const fields = JSON.parse(line);
    return fields.type === "look" ? fields : undefined;
  } catch {
    return undefined;
  }
}

export class LookAhead {
  readonly #game: Game;
  #start: StartMessage | undefined;
  #view: unknown;
  #events: GameTypes["event"][] = [];
  /** The latest look of this turn, with the match before each of its moves and after the last. A search shares most of it. */
  #last: { readonly sample: number; moves: string[]; matches: Match[] } | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Takes each message that the bot is sent. */
  see(message: SeatMessage): void {
    this.#last = undefined;
    if (message.type === "start") [this.#start, this.#events] = [message, []];
    else {
      this.#view = message.view;
      for (const event of message.events) this.#events.push(event);
    }
  }

  /** The message that answers a line of the bot's, unless that line is its move. */
  answer(line: string): object | undefined {
    const fields = fieldsOf(line);
    const own = this.#start?.seat;
    if (!fields || typeof own !== "number") return undefined;
    const { moves = [], sample = 0, seat = own } = fields;
    const position = this.#positionAfter({ moves, sample, seat }, own);
    return position.ok
      ? { type: "position", ...position.value }
      : { type: "error", message: position.message };
  }

  #positionAfter({ moves, sample, seat }: Look, own: Seat): Result<Position> {
    const { config, players, seed = "" } = this.#start as StartMessage;
    if (!Array.isArray(moves) || moves.length > MAX_MOVES || moves.some((move) => typeof move !== "string"))
      return refuse("protocol", `The "moves" of a look must be a list of at most ${MAX_MOVES} texts.`);
    if (!Number.isInteger(sample))
      return refuse("protocol", 'The "sample" of a look must be a whole number.');
    if (!Number.isInteger(seat) || !players[seat])
      return refuse("seat", "The look names no seat of this match.");
    const game = this.#game;
    const randomFor = (purpose: string) => seededRandom(deriveSeed(seed, `${purpose} ${sample}`));
    if (this.#last?.sample !== sample) {
      const header = { format: RECORD_FORMAT, game: game.id, rules: game.rules.version, config, players };
      const turn = { view: this.#view, events: this.#events };
      const sampled = sampleMatch(game, header, own, turn, randomFor("look"));
      if (!sampled.ok) return sampled;
      this.#last = { sample, moves: [], matches: [sampled.value] };
    }
    const last = this.#last;
    const moverAt = ({ toMove }: Match): Seat | undefined => (toMove.includes(own) ? own : toMove[0]);
    for (const [index, move] of moves.entries()) {
      if (last.moves[index] === move) continue;
      const next = at(last.matches, index).clone();
      const played = next.play(moverAt(next) ?? own, move);
      if (!played.ok) return refuse(played.code, `${quote(move)} cannot be played. ${played.message}`);
      if (!next.outcome && next.toMove.length === 0) next.dealOnce(randomFor(`deal ${next.step}`));
      last.moves.splice(index, Infinity, move);
      last.matches.splice(index + 1, Infinity, next);
    }
    const match = at(last.matches, moves.length);
    const mover = moverAt(match);
    return ok({
      mover: mover ?? null,
      legal: mover === undefined ? [] : game.rules.legal(match.situation(mover)),
      view: match.view(seat),
      events: match.events.slice(at(last.matches, 0).events.length),
      outcome: match.outcome ?? null,
    });
  }
}
