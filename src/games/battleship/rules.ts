/**
 * Battleship for two to four seats. All place their fleets at once, chance picks who fires first,
 * and then each fires in turn at an opponent's ocean. A seat with no ship afloat is out, and the
 * last one left wins. Variants change the fleet, what a hit tells and how many shots a turn has.
 */
import { at, range, sum } from "../../core/lists.ts";
import { pick } from "../../core/random.ts";
import { ok, refuse } from "../../core/result.ts";
import type { Next, Rules, Seat, Transition } from "../../core/rules.ts";
import { parseSettings, type Setting } from "../../core/settings.ts";
import { formatAims, isTried, openAims, parseAims, targetsOf } from "./aims.ts";
import { parseFleet } from "./fleet.ts";
import { checkFit } from "./layout.ts";
import { formatShips, parseLayout } from "./placement.ts";
import type {
  Aim,
  Battleship,
  BattleshipEvent,
  BattleshipState,
  BattleshipView,
  Ocean,
  Shot,
} from "./types.ts";

export const MAX_SEATS = 4;
export const STANDARD_FLEET = "5,4,3,3,2";

const TURNS: readonly Next[] = range(MAX_SEATS).map((seat) => ({ seats: [seat] }));

export const settings = [
  {
    key: "size",
    kind: "number",
    label: "Ocean size",
    help: "squares along each side; 10 is the boxed game",
    min: 5,
    max: 26,
    default: 8,
  },
  {
    key: "fleet",
    kind: "list",
    label: "Fleet",
    help: "the length of each ship, with commas between",
    default: STANDARD_FLEET,
    examples: [STANDARD_FLEET, "4,3,3,2,2,2,1,1,1,1", "3,2,2"],
    itemKeys: ["ship", "length"],
  },
  {
    key: "touch",
    kind: "toggle",
    label: "Ships may touch",
    help: "ships may not touch, even at corners",
    default: true,
  },
  {
    key: "announce",
    kind: "choice",
    label: "Name a ship when",
    help: "name a ship at every hit, or only when it is sunk",
    choices: ["hit", "sunk"],
    default: "hit",
  },
  {
    key: "fire",
    kind: "choice",
    label: "Fire",
    help: "one shot a turn, another after each hit, or one for each ship afloat",
    choices: ["single", "streak", "salvo"],
    default: "single",
  },
] as const satisfies readonly Setting[];

function shotsDue({ config, oceans, turn }: BattleshipState, seat: Seat | null): number {
  if (seat === null || seat !== turn) return 0;
  if (config.fire !== "salvo") return 1;
  const squaresLeft = sum(
    targetsOf(oceans, seat).map((target) => config.size ** 2 - at(oceans, target).shots.length),
  );
  return Math.min(at(oceans, seat).afloat.length, squaresLeft);
}

function seatAfter(oceans: readonly Ocean[], seat: Seat): Seat {
  let next = (seat + 1) % oceans.length;
  while (at(oceans, next).afloat.length === 0) next = (next + 1) % oceans.length;
  return next;
}

function resultOf({ config, fleets }: BattleshipState, ocean: Ocean, { target, square }: Aim): Shot {
  const struck = at(fleets, target).find(({ squares }) => squares.includes(square));
  if (!struck) return { square, result: "miss" };
  const sunk = struck.squares.every((part) => part === square || isTried(ocean, part));
  if (sunk) return { square, result: "sunk", ship: struck.ship };
  return config.announce === "hit" ? { square, result: "hit", ship: struck.ship } : { square, result: "hit" };
}

/** Only matches of three or four seats have an `out` event. With two, the match simply ends. */
function announceOut(seats: number, out: readonly Seat[]): BattleshipEvent[] {
  return seats > 2 ? [{ type: "out", seat: at(out, out.length - 1), rank: seats - out.length }] : [];
}

/** The fields are listed because spreading the shot would be the slowest part of a move. */
function shotEvent(seat: Seat, target: Seat, { square, result, ship }: Shot): BattleshipEvent {
  return ship === undefined
    ? { type: "shot", seat, target, square, result }
    : { type: "shot", seat, target, square, result, ship };
}

function fire(state: BattleshipState, seat: Seat, aims: readonly Aim[]): Transition<Battleship> {
  const { config, phase, fleets } = state;
  const oceans = [...state.oceans];
  const events: BattleshipEvent[] = [];
  let { out } = state;
  let hasHit = false;
  for (const aim of aims) {
    const ocean = at(oceans, aim.target);
    const shot = resultOf(state, ocean, aim);
    const afloat = shot.result === "sunk" ? ocean.afloat.filter((ship) => ship !== shot.ship) : ocean.afloat;
    oceans[aim.target] = { afloat, shots: ocean.shots.toSpliced(ocean.shots.length, 0, shot) };
    events.push(shotEvent(seat, aim.target, shot));
    hasHit ||= shot.result !== "miss";
    if (shot.result === "sunk" && afloat.length === 0) {
      out = [...out, aim.target];
      events.push(...announceOut(oceans.length, out));
    }
  }
  const turn = config.solo || (config.fire === "streak" && hasHit) ? seat : seatAfter(oceans, seat);
  return { state: { config, phase, fleets, oceans, turn, out }, events };
}

function view(state: BattleshipState, viewer: Seat | null): BattleshipView {
  const fleet = viewer === null ? [] : at(state.fleets, viewer);
  return { phase: state.phase, shots: shotsDue(state, viewer), fleet, oceans: state.oceans };
}

export const rules: Rules<Battleship> = {
  version: 1,

  configure(raw) {
    const values = parseSettings(settings, raw);
    if (!values.ok) return values;
    const fleet = parseFleet(values.value.fleet, values.value.size);
    if (!fleet.ok) return fleet;
    const config = { ...values.value, fleet: fleet.value };
    const fits = checkFit(config);
    return fits.ok ? ok(config) : fits;
  },

  start(config, seats) {
    const ocean: Ocean = { afloat: config.fleet.map(({ ship }) => ship), shots: [] };
    return {
      config,
      phase: "place",
      fleets: range(seats).map(() => []),
      oceans: range(seats).map(() => ocean),
      turn: null,
      out: [],
    };
  },

  next({ config, phase, oceans, turn, out }) {
    if (out.length === oceans.length - 1) {
      return { ranks: oceans.map((_, seat) => (out.includes(seat) ? out.length - out.indexOf(seat) : 0)) };
    }
    if (phase === "place") return { seats: targetsOf(oceans, config.solo ? 0 : null) };
    return turn === null ? { chance: true } : at(TURNS, turn);
  },

  chance: {
    deal: ({ oceans }, random) => `first ${pick(random, targetsOf(oceans, null))}`,
    apply(state, text) {
      const seat = targetsOf(state.oceans, null).find((each) => text === `first ${each}`);
      if (seat === undefined)
        return refuse("deal", 'Chance must pick a seat that is afloat, as in "first 0".');
      return ok({ state: { ...state, turn: seat }, events: [{ type: "first", seat }] });
    },
  },

  parse(situation, text) {
    if (situation.view.phase === "place") {
      const fleet = parseLayout(situation.config, text);
      return fleet.ok ? ok({ fleet: fleet.value }) : fleet;
    }
    const aims = parseAims(situation, text);
    return aims.ok ? ok({ aims: aims.value }) : aims;
  },

  format: (situation, move) =>
    "fleet" in move ? formatShips(move.fleet) : formatAims(move.aims, situation.view.oceans.length),

  legal(situation) {
    if (situation.view.phase === "place" || situation.config.fire === "salvo") return undefined;
    return openAims(situation).map((aim) => formatAims([aim], situation.view.oceans.length));
  },

  apply(state, moves) {
    let { fleets } = state;
    for (const { seat, move } of moves) {
      if ("aims" in move) return fire(state, seat, move.aims);
      fleets = fleets.with(seat, move.fleet);
    }
    return { state: { ...state, phase: "fire", fleets, turn: state.config.solo ? 0 : null }, events: [] };
  },

  view,

  reveal: (state, viewer) => ({
    ...view(state, viewer),
    shots: 0,
    oceans: state.oceans.map((ocean, seat) => ({ ...ocean, fleet: at(state.fleets, seat) })),
  }),

  withdraw(state, seat) {
    if (state.out.includes(seat)) return refuse("out", "You are already out of this match.");
    const oceans = state.oceans.with(seat, { afloat: [], shots: at(state.oceans, seat).shots });
    const out = [...state.out, seat];
    const turn = state.turn === seat ? seatAfter(oceans, seat) : state.turn;
    return ok({ state: { ...state, oceans, turn, out }, events: announceOut(oceans.length, out) });
  },
};
