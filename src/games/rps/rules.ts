/**
 * Rock-Paper-Scissors with any odd list of options. Both seats choose at once; equal options draw,
 * and otherwise the list's rule says which wins. A match is endless, or ends after a set number of
 * throws or wins, and more wins take it.
 */
import { at, ranksOf } from "../../core/lists.ts";
import { ok, refuse } from "../../core/result.ts";
import type { Next, Rules, Seat } from "../../core/rules.ts";
import { parseSettings, type Setting } from "../../core/settings.ts";
import { quote } from "../../core/text.ts";
import { beats, PRESETS, parseOptions, placeOf } from "./options.ts";
import type { Rps, RpsConfig, RpsView } from "./types.ts";

/** An endless game goes on as a new match after this many throws. */
export const MAX_THROWS = 100_000;
export const WIN_POINTS = 100;
export const DRAW_POINTS = 50;

const BOTH_SEATS: Next = { seats: [0, 1] };

export const settings = [
  {
    key: "options",
    kind: "list",
    label: "Options",
    help: "an odd list of names with commas between, or a preset",
    default: "classic",
    examples: [...PRESETS.keys()],
    readBy: "rule",
  },
  {
    key: "rule",
    kind: "choice",
    label: "Rule",
    help: "an option loses to the half of the list that follows it, or to every other one",
    choices: ["half", "alternating"],
    default: "half",
  },
  {
    key: "throws",
    kind: "number",
    label: "Throws",
    help: "end the match after this many throws",
    min: 1,
    max: MAX_THROWS,
    default: null,
  },
  {
    key: "firstTo",
    kind: "number",
    label: "First to",
    help: "end the match when a player has this many wins",
    min: 1,
    max: MAX_THROWS,
    default: null,
  },
] as const satisfies readonly Setting[];

function isEndless(config: RpsConfig): boolean {
  return config.throws === null && config.firstTo === null;
}

export function drawsIn({ throws, wins }: RpsView): number {
  return throws - at(wins, 0) - at(wins, 1);
}

export function ratingGain(view: RpsView, seat: Seat): number {
  return WIN_POINTS * at(view.wins, seat) + DRAW_POINTS * drawsIn(view);
}

export const rules: Rules<Rps> = {
  version: 1,

  configure(raw) {
    const values = parseSettings(settings, raw);
    if (!values.ok) return values;
    const { options, rule, throws, firstTo } = values.value;
    const list = parseOptions(options, rule);
    return list.ok ? ok({ ...list.value, throws, firstTo }) : list;
  },

  start: (config) => ({ config, throws: 0, wins: [0, 0] }),

  next({ config, throws, wins }) {
    const over =
      throws >= (config.throws ?? MAX_THROWS) || (config.firstTo !== null && wins.includes(config.firstTo));
    return over ? { ranks: ranksOf(wins) } : BOTH_SEATS;
  },

  parse({ config }, text) {
    const place = placeOf(config, text);
    return place === undefined
      ? refuse("illegal", `${quote(text.trim())} is not one of the options.`)
      : ok(place);
  },

  format: ({ config }, place) => at(config.options, place),

  legal: ({ config }) => config.options,

  apply({ config, throws, wins }, moves) {
    const first = at(moves, 0).move;
    const second = at(moves, 1).move;
    const winner = first === second ? null : beats(config, first, second) ? 0 : 1;
    return {
      state: {
        config,
        throws: throws + 1,
        wins: wins.map((count, seat) => (seat === winner ? count + 1 : count)),
      },
      events: [{ type: "throw", moves: [at(config.options, first), at(config.options, second)], winner }],
    };
  },

  view: ({ throws, wins }) => ({ throws, wins }),

  standings: ({ config, wins }) => (isEndless(config) ? ranksOf(wins) : undefined),
};
