import type { Game } from "./game.ts";
import { at } from "./lists.ts";
import type { Match } from "./match.ts";
import type { Player } from "./protocol.ts";
import { deriveSeed, type Random, seededRandom } from "./random.ts";
import { RECORD_FORMAT } from "./record.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { GameTypes, Seat } from "./rules.ts";
import { sampleMatch } from "./sampling.ts";
import { quote } from "./text.ts";

/** The most moves in one `look`. */
const MAX_MOVES = 1000;

/** All that a bot has been told of its match. */
export interface Seated {
  readonly config: unknown;
  readonly players: readonly Player[];
  readonly seat: Seat;
  readonly seed: string;
  view: unknown;
  readonly events: readonly GameTypes["event"][];
}

/** Answers the `look`s of one turn with the real rules, on a guess at what is hidden. docs/protocol.md has their fields. */
export class LookAhead {
  readonly #game: Game;
  readonly #seated: Seated;
  /** The latest look, with the match before each of its moves and after the last. A search's next one shares most of it. */
  #line: { readonly sample: unknown; readonly moves: string[]; readonly matches: Match[] } | undefined;

  constructor(game: Game, seated: Seated) {
    this.#game = game;
    this.#seated = seated;
  }

  answer({
    moves = [],
    sample = 0,
    seat = this.#seated.seat,
  }: Readonly<Record<string, unknown>>): Result<object> {
    if (!Array.isArray(moves) || moves.length > MAX_MOVES || moves.some((move) => typeof move !== "string"))
      return refuse("protocol", `The "moves" of a look must be a list of at most ${MAX_MOVES} texts.`);
    if (!Number.isInteger(sample))
      return refuse("protocol", 'The "sample" of a look must be a whole number.');
    if (typeof seat !== "number" || !this.#seated.players[seat])
      return refuse("seat", "The look names no seat of this match.");
    const played = this.#play(moves, sample);
    if (!played.ok) return played;
    const match = played.value;
    const mover = this.#moverAt(match);
    return ok({
      type: "position",
      mover: mover ?? null,
      legal: mover === undefined ? [] : this.#game.rules.legal(match.situation(mover)),
      view: match.view(seat),
      events: match.events.slice(this.#seated.events.length),
      outcome: match.outcome ?? null,
    });
  }

  /** Of seats that move at once, the bot's own comes first. */
  #moverAt({ toMove }: Match): Seat | undefined {
    return toMove.includes(this.#seated.seat) ? this.#seated.seat : toMove[0];
  }

  #play(moves: readonly string[], sample: unknown): Result<Match> {
    const [game, seated] = [this.#game, this.#seated];
    const { config, players, seat, seed } = seated;
    const randomFor = (purpose: string): Random => seededRandom(deriveSeed(seed, `${purpose} ${sample}`));
    if (!this.#line || this.#line.sample !== sample) {
      const header = { format: RECORD_FORMAT, game: game.id, rules: game.rules.version, config, players };
      const sampled = sampleMatch(game, header, seat, seated, randomFor("look"));
      if (!sampled.ok) return sampled;
      this.#line = { sample, moves: [], matches: [sampled.value] };
    }
    const line = this.#line;
    for (const [index, move] of moves.entries()) {
      if (line.moves[index] === move) continue;
      const next = at(line.matches, index).clone();
      const played = next.play(this.#moverAt(next) ?? seat, move);
      if (!played.ok) return refuse(played.code, `${quote(move)} cannot be played. ${played.message}`);
      if (!next.outcome && next.toMove.length === 0) next.dealOnce(randomFor(`deal ${next.step}`));
      line.moves.splice(index, Infinity, move);
      line.matches.splice(index + 1, Infinity, next);
    }
    return ok(at(line.matches, moves.length));
  }
}
