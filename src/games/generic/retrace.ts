/**
 * Finds the state of a game with no secrets from what one seat was told. It is a best-first search for moves and deals
 * that give the same events and the same view.
 */
import type { SampledMove } from "../../core/game.ts";
import { at, range } from "../../core/lists.ts";
import type { TurnMessage } from "../../core/protocol.ts";
import type { Random } from "../../core/random.ts";
import type { GameTypes, Seat, Transition } from "../../core/rules.ts";
import { isObject } from "../../core/spelling.ts";
import { asJson, differences } from "./data.ts";
import { dealtEvent, isDefaultEvent, playedEvent } from "./default-events.ts";
import type { Model } from "./model.ts";

const MAX_TRIES = 100_000;
/** How many deals are tried at first. Each time that the search comes back to them, it tries twice as many. */
const FIRST_DEALS = 16;
const HOPELESS_DEALS = 1024;
const COST_OF_EVENT = 2;
/** Where events do not name the move, the view shows the way. */
const COST_OF_DIFFERENCE = 2;
/** Resigning is rare, so it is tried after the moves. */
const COST_OF_RESIGNING = 8;
/** How far a random walk looks for a state to lay the view over. */
const WALK_STEPS = 50;

export type News = Pick<TurnMessage, "view" | "events">;

/** A line of play that fits the first `told` events. */
interface Trail {
  readonly state: unknown;
  readonly told: number;
  readonly before?: Trail;
  readonly moves: readonly SampledMove[];
  /** What its steps without events have cost. */
  readonly cost: number;
  /** How often its deals have been sampled. */
  readonly rounds: number;
}

export interface Retraced {
  readonly state: unknown;
  readonly moves: readonly SampledMove[];
}

function isTurnIn(model: Model, state: unknown, seat: Seat, view: unknown): boolean {
  const isDue = model.movers(model.rules.next(state))?.includes(seat) ?? false;
  return isDue && differences(model.rules.view(state, seat), view) === 0;
}

class Retracer {
  tries = 0;
  readonly #model: Model;
  readonly #seat: Seat;
  readonly #news: News;
  readonly #random: Random;
  /** Another referee may add no event to a step that has none. */
  readonly #tellsEveryStep: boolean;
  /** Stacks of trails, by their estimated cost. */
  readonly #open = new Map<number, Trail[]>();
  readonly #seen = new Set<string>();

  constructor(model: Model, seat: Seat, news: News, random: Random) {
    this.#model = model;
    this.#seat = seat;
    this.#news = news;
    this.#random = random;
    this.#tellsEveryStep = news.events.some(isDefaultEvent);
  }

  add(trail: Trail): void {
    const { events, view } = this.#news;
    const untold = events.length - trail.told;
    const distance = differences(this.#model.rules.view(trail.state, this.#seat), view);
    const estimate = COST_OF_EVENT * untold + COST_OF_DIFFERENCE * distance + trail.cost + trail.rounds;
    const stack = this.#open.get(estimate);
    if (stack) stack.push(trail);
    else this.#open.set(estimate, [trail]);
  }

  take(): Trail | undefined {
    const lowest = Math.min(...this.#open.keys());
    const stack = this.#open.get(lowest);
    if (stack?.length === 1) this.#open.delete(lowest);
    return stack?.pop();
  }

  extend(trail: Trail): void {
    const [model, { state }] = [this.#model, trail];
    const next = model.rules.next(state);
    if (model.ranks(next)) return;
    const movers = model.movers(next);
    if (movers) this.#move(trail, movers, []);
    else this.#deal(trail);
    for (const seat of movers && model.rules.withdraw ? range(model.seats) : [])
      this.#try(trail, [{ type: "resign", seat }], COST_OF_RESIGNING, () => {
        const withdrawn = model.rules.withdraw?.(state, seat);
        return withdrawn?.ok ? withdrawn.value : undefined;
      });
  }

  #deal(trail: Trail): void {
    const [model, { state }] = [this.#model, trail];
    const count = Math.min(FIRST_DEALS * 2 ** trail.rounds, MAX_TRIES - this.tries);
    const deals = new Set(range(count).map(() => model.deal(state, this.#random)));
    this.tries += count - deals.size;
    for (const move of deals)
      this.#try(trail, [{ seat: "chance", move }], 0, () => {
        const dealt = model.applyDeal(state, move);
        return this.#tellsEveryStep && !dealt.events?.length
          ? {
              ...dealt,
              events: [dealtEvent(model.rules.view(state, null), model.rules.view(dealt.state, null))],
            }
          : dealt;
      });
    // With many repeats, no other deal is likely to exist. With none, there are too many to try.
    const [hasAll, isHopeless] = [
      count >= FIRST_DEALS * deals.size,
      count >= HOPELESS_DEALS && count === deals.size,
    ];
    if (!hasAll && !isHopeless) this.add({ ...trail, rounds: trail.rounds + 1 });
  }

  /** Tries every way to complete the moves of a step. */
  #move(trail: Trail, movers: readonly Seat[], chosen: readonly { seat: Seat; move: string }[]): void {
    const [model, { state }] = [this.#model, trail];
    if (chosen.length < movers.length) {
      const seat = at(movers, chosen.length);
      for (const move of model.rules.legal(model.situation(state, seat)) ?? [])
        if (this.tries < MAX_TRIES) this.#move(trail, movers, [...chosen, { seat, move }]);
      return;
    }
    this.#try(trail, chosen, 1, () => {
      const moves = chosen.map(({ seat, move }) => model.read(model.situation(state, seat), move));
      const transition = model.rules.apply(state, moves);
      return this.#tellsEveryStep && !transition.events?.length
        ? { ...transition, events: chosen.map(({ seat, move }) => playedEvent(seat, move)) }
        : transition;
    });
  }

  #try(
    before: Trail,
    moves: readonly SampledMove[],
    costIfSilent: number,
    step: () => Transition<GameTypes> | undefined,
  ): void {
    this.tries++;
    try {
      const { state, events = [] } = step() as Transition<GameTypes>;
      if (events.some((event, index) => differences(event, this.#news.events[before.told + index]) > 0))
        return;
      const told = before.told + events.length;
      const key = JSON.stringify([told, state], asJson);
      if (this.#seen.has(key)) return;
      this.#seen.add(key);
      this.add({
        state,
        told,
        before,
        moves,
        cost: before.cost + (events.length ? 0 : costIfSilent),
        rounds: 0,
      });
    } catch {
      // The rules refuse this step or fail at it, so the match did not take it.
    }
  }
}

/** The way from a known state to the seat's turn, if one is found in time. `news` holds the events since that state. */
export function retrace(
  model: Model,
  from: unknown,
  seat: Seat,
  news: News,
  random: Random,
  deadline: number,
): Retraced | undefined {
  const retracer = new Retracer(model, seat, news, random);
  retracer.add({ state: from, told: 0, moves: [], cost: 0, rounds: 0 });
  for (let trail = retracer.take(); trail; trail = retracer.take()) {
    if (trail.told === news.events.length && isTurnIn(model, trail.state, seat, news.view)) {
      const steps = [];
      for (let each: Trail | undefined = trail; each; each = each.before) steps.push(each.moves);
      return { state: trail.state, moves: steps.reverse().flat() };
    }
    if (retracer.tries >= MAX_TRIES || performance.now() > deadline) break;
    retracer.extend(trail);
  }
  return undefined;
}

/**
 * For a deal with too many outcomes to find by trying: lays the view's fields over a state of random play. It works if the
 * view names them as the state does.
 */
export function overlay(model: Model, from: unknown, seat: Seat, view: unknown, random: Random): unknown {
  for (let [state, step] = [from, 0]; step < WALK_STEPS; step++) {
    const guess = isObject(state) && isObject(view) ? { ...state, ...view } : view;
    if (isTurnIn(model, guess, seat, view)) return guess;
    const next = model.rules.next(state);
    state = model.ranks(next) ? from : model.stepAtRandom(state, next, random);
  }
  return undefined;
}
