/** The opponents, hints and sampler that a game gets for its rules alone. */
import { Forfeit } from "../../core/agent.ts";
import type { BotContext, Game, Level } from "../../core/game.ts";
import { pick, type Random, seededRandom } from "../../core/random.ts";
import { ok, refuse } from "../../core/result.ts";
import type { GameTypes, Rules, Seat, Situation } from "../../core/rules.ts";
import { counted } from "../../core/text.ts";
import { Model } from "./model.ts";
import { type News, overlay, retrace } from "./retrace.ts";
import { type Budget, type Finding, searchTree } from "./tree-search.ts";

type Work = Omit<Budget, "deadline">;

/** The limit on steps holds in games whose playouts are long. */
const WORK = {
  medium: { playouts: 30, steps: 10_000 },
  hard: { playouts: 300, steps: 40_000 },
  expert: { playouts: 3_000, steps: 150_000 },
} as const satisfies Record<string, Work>;

/** For slow rules or a slow machine: the most time for finding the state, and for a whole move. */
const RETRACING_MS = 300;
const THINKING_MS = 800;

function randomMove(rules: Rules<GameTypes>, situation: Situation<GameTypes>, random: Random): string {
  const moves = rules.legal(situation);
  if (!moves) throw new Forfeit("crash", "The game lists no legal moves here, so it needs bots of its own.");
  return pick(random, moves);
}

export function randomLevel(rules: Rules<GameTypes>): Level {
  return {
    style: "plays at random",
    create: ({ config, seat, random }) => ({
      move: ({ view }) => randomMove(rules, { config, seat, view }, random),
    }),
  };
}

/** Follows one match from a seat's messages, and searches from where it stands. */
export class Searcher {
  readonly #model: Model;
  readonly #seat: Seat;
  readonly #random: Random;
  /** The latest state that was found, and the events since. */
  #known: unknown;
  #events: News["events"] = [];

  constructor(rules: Rules<GameTypes>, { config, seat, seats, random }: BotContext<GameTypes>) {
    this.#model = new Model(rules, config, seats);
    this.#seat = seat;
    this.#random = random;
  }

  /** The state that fits a turn, if one is found. */
  locate({ view, events }: News, deadline: number): unknown {
    // How many numbers this draws may depend on the deadline, so it has a stream of its own.
    const [model, seat, random] = [this.#model, this.#seat, seededRandom(`${this.#random.float()}`)];
    this.#events = [...this.#events, ...events];
    const from = this.#known ?? model.start();
    const state =
      retrace(model, from, seat, { view, events: this.#events }, random, deadline)?.state ??
      overlay(model, from, seat, view, random);
    if (state !== undefined) [this.#known, this.#events] = [state, []];
    return state;
  }

  /** `undefined` if no state fits the turn, or if the rules fail there. */
  search(turn: News, work: Work = WORK.expert): Finding | undefined {
    const begun = performance.now();
    try {
      const state = this.locate(turn, begun + RETRACING_MS);
      const budget = { ...work, deadline: begun + THINKING_MS };
      return state === undefined
        ? undefined
        : searchTree(this.#model, state, this.#seat, budget, this.#random);
    } catch {
      return undefined;
    }
  }
}

function describeFinding({ value, isCertain, playouts }: Finding): string {
  if (playouts === 0) return "It is the only move.";
  if (!isCertain)
    return `It scored ${Math.round(100 * value)}% in a search of ${counted(playouts, "playout")}.`;
  return value === 1
    ? "It wins by force."
    : value === 0
      ? "Every move loses to best play."
      : "No move does better.";
}

/** What a search gives a game with no secrets. `rules` are the author's own, and `guarded` the same with checks. */
export function searchParts(
  rules: Rules<GameTypes>,
  guarded: Rules<GameTypes>,
): Required<Pick<Game, "bots" | "hint" | "sampler">> {
  const levelFor = (work: Work): Level => ({
    style: `searches with up to ${counted(work.playouts, "playout")}`,
    create(context) {
      const searcher = new Searcher(rules, context);
      return {
        move: (turn) =>
          searcher.search(turn, work)?.move ??
          randomMove(guarded, { ...context, view: turn.view }, context.random),
      };
    },
  });
  return {
    bots: { medium: levelFor(WORK.medium), hard: levelFor(WORK.hard), expert: levelFor(WORK.expert) },
    hint(situation, events, random, players) {
      const context = { ...situation, seats: players?.length ?? 2, random };
      const found = new Searcher(rules, context).search({ view: situation.view, events });
      return found
        ? { move: found.move, reason: describeFinding(found) }
        : {
            move: randomMove(guarded, situation, random),
            reason: "It is a guess: the search found no position to start from.",
          };
    },
    sampler({ config, seat, view }, events, random, seats) {
      const model = new Model(rules, config, seats);
      const found = retrace(model, model.start(), seat, { view, events }, random, Number.POSITIVE_INFINITY);
      return found
        ? ok(found.moves)
        : refuse("sample", "No moves and deals were found that lead to this turn.");
    },
  };
}
