/**
 * Golden Rush. Two adventurers take single steps in turn and collect the resources that they step
 * on. A round ends when all is collected, or when nothing has been for too long. The match ends when
 * a player has won two rounds, or after seven, and the higher total over all rounds wins it.
 */
import { at, ranksOf } from "../../core/lists.ts";
import { winnerOf } from "../../core/protocol.ts";
import { ok, refuse } from "../../core/result.ts";
import type { Next, Rules, Seat, Transition } from "../../core/rules.ts";
import { parseSettings, type Setting } from "../../core/settings.ts";
import { fold, quote } from "../../core/text.ts";
import { DIRECTIONS, legalSteps, obstacle, POINTS, sameCell, stepFrom } from "./board.ts";
import { type Deal, dealBoard, formatDeal, parseDeal } from "./deal.ts";
import type {
  Adventurer,
  Direction,
  GoldenRush,
  GoldenRushConfig,
  GoldenRushEvent,
  GoldenRushState,
  GoldenRushView,
} from "./types.ts";

export const ROUNDS_TO_END = 2;
export const MAX_ROUNDS = 7;

const TURNS: readonly Next[] = [{ seats: [0] }, { seats: [1] }];
const INITIAL_ADVENTURER: Adventurer = { x: 0, y: 0, points: 0, total: 0, rounds: 0 };

export const DIRECTION_WORDS: ReadonlyMap<string, Direction> = new Map([
  ...DIRECTIONS.map((direction) => [direction, direction] as const),
  ["w", "up"],
  ["s", "down"],
  ["a", "left"],
  ["d", "right"],
  ["↑", "up"],
  ["↓", "down"],
  ["←", "left"],
  ["→", "right"],
]);

export const settings = [
  {
    key: "size",
    kind: "number",
    label: "Board size",
    help: "cells along each side of the board",
    min: 5,
    max: 25,
    default: 10,
  },
  {
    key: "mirror",
    kind: "toggle",
    label: "Mirrored board",
    help: "deal point-symmetric boards, so that neither start is better",
    default: false,
  },
] as const satisfies readonly Setting[];

/** Moves in a row that collect nothing before a round is called off; else a guard could stall for ever. */
export function idleLimit({ size }: GoldenRushConfig): number {
  return 8 * size;
}

/** The position after a legal step. It says nothing of whether the round is over. */
export function afterStep(view: GoldenRushView, seat: Seat, direction: Direction): GoldenRushView {
  const mover = at(view.players, seat);
  const cell = stepFrom(mover, direction);
  const found = view.resources.find((resource) => sameCell(resource, cell));
  const gain = found ? POINTS[found.kind] : 0;
  const moved = {
    x: cell.x,
    y: cell.y,
    points: mover.points + gain,
    total: mover.total + gain,
    rounds: mover.rounds,
  };
  return {
    round: view.round,
    idle: found ? 0 : view.idle + 1,
    players: view.players.map((player) => (player === mover ? moved : player)),
    resources: found ? view.resources.filter((resource) => resource !== found) : view.resources,
  };
}

function startRound(
  { config, view }: GoldenRushState,
  { first, starts, resources }: Deal,
): Transition<GoldenRush> {
  const round = view.round + 1;
  const players = view.players.map(({ total, rounds }, seat) => ({
    ...at(starts, seat),
    points: 0,
    total,
    rounds,
  }));
  return {
    state: { config, view: { round, idle: 0, players, resources }, turn: first },
    events: [{ type: "round", round, first, players, resources }],
  };
}

function endRound(
  config: GoldenRushConfig,
  view: GoldenRushView,
  lastStep: GoldenRushEvent,
): Transition<GoldenRush> {
  const points = view.players.map((player) => player.points);
  const winner = winnerOf({ ranks: ranksOf(points) }) ?? null;
  const players = view.players.map((player, seat) =>
    seat === winner ? { ...player, rounds: player.rounds + 1 } : player,
  );
  return {
    state: { config, view: { ...view, players }, turn: null },
    events: [
      lastStep,
      { type: "roundEnd", round: view.round, winner, points, players, resources: view.resources },
    ],
  };
}

export const rules: Rules<GoldenRush> = {
  version: 1,

  configure: (raw) => parseSettings(settings, raw),

  start: (config) => ({
    config,
    view: { round: 0, idle: 0, players: [INITIAL_ADVENTURER, INITIAL_ADVENTURER], resources: [] },
    turn: null,
  }),

  next({ config, view, turn }) {
    if (turn !== null) return at(TURNS, turn);
    const over =
      view.round === (config.oneRound ? 1 : MAX_ROUNDS) ||
      view.players.some((player) => player.rounds === ROUNDS_TO_END);
    return over ? { ranks: ranksOf(view.players.map((player) => player.total)) } : { chance: true };
  },

  chance: {
    deal: ({ config }, random) => formatDeal(dealBoard(config, random)),
    apply(state, text) {
      const deal = parseDeal(state.config, text);
      return deal.ok ? ok(startRound(state, deal.value)) : deal;
    },
  },

  parse(situation, text) {
    const direction = DIRECTION_WORDS.get(text) ?? DIRECTION_WORDS.get(fold(text));
    if (!direction)
      return refuse(
        "illegal",
        `${quote(text.trim())} is not a step. Type up, down, left or right (or w, s, a, d).`,
      );
    const blocked = obstacle(situation, direction);
    if (!blocked) return ok(direction);
    const why = blocked === "edge" ? "that is off the board" : "the other adventurer is there";
    return refuse("illegal", `You cannot step ${direction}: ${why}.`);
  },

  format: (_, direction) => direction,

  legal: legalSteps,

  apply({ config, view: before }, moves) {
    const { seat, move } = at(moves, 0);
    const view = afterStep(before, seat, move);
    const mover = at(view.players, seat);
    const found =
      view.idle === 0 ? before.resources.find((resource) => sameCell(resource, mover)) : undefined;
    const step: GoldenRushEvent = { type: "move", seat, move, collected: found?.kind ?? null };
    if (view.resources.length === 0 || view.idle >= idleLimit(config)) return endRound(config, view, step);
    return { state: { config, view, turn: 1 - seat }, events: [step] };
  },

  view: (state) => state.view,
};
