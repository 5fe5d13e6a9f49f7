/** The leaks that can be found without knowing what a game means to hide. */
import type { GameDefinition } from "../../core/game.ts";
import { range } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { seededRandom } from "../../core/random.ts";
import { readMatch } from "../../core/read-match.ts";
import { formatRecord } from "../../core/record.ts";
import { unwrap } from "../../core/result.ts";
import type { GameTypes, Next, Rules } from "../../core/rules.ts";
import { completeGame } from "./complete.ts";
import { differences } from "./data.ts";

/** Two fair coins agree this often in a row once in four billion tries. */
const REDEALS = 32;
/** With few outcomes, a number can match another by accident, as "shots 1" may match "first seat 1". */
const FEWEST_OUTCOMES = 7;
const MOST_DEALS_CHECKED = 6;

/** Every state of a match, found by replaying it. */
function statesOf(own: GameDefinition, match: Match): unknown[] {
  const states = new Set<unknown>();
  const next = (state: unknown): Next => {
    states.add(state);
    return own.rules.next(state);
  };
  // A config is tried with a start of its own, which is not the match's.
  const start = (config: unknown, seats: number): unknown => {
    states.clear();
    return own.rules.start(config, seats);
  };
  readMatch([unwrap(completeGame({ ...own, rules: { ...own.rules, start, next } }))], formatRecord(match));
  return [...states];
}

function showsWholeState(rules: Rules<GameTypes>, state: unknown): boolean {
  const [due, view] = [rules.next(state), Object(rules.view(state, null))];
  return (
    !("seats" in due && due.seats.length > 1) &&
    Object.entries(Object(state)).every(([key, part]) => key in view && differences(part, view[key]) === 0)
  );
}

function leavesOf(value: unknown, path: string): [string, unknown][] {
  if (typeof value !== "object" || !value) return [[path, value]];
  return Object.entries(value).flatMap(([key, part]) => leavesOf(part, `${path}.${key}`));
}

/** For each place in the samples that varies, the series of its values. Places with the same series tell the same. */
function seriesOf(samples: readonly unknown[], root: string): Map<string, string> {
  const leaves = samples.map((sample) => new Map(leavesOf(sample, root)));
  const paths = new Set(leaves.flatMap((each) => [...each.keys()]));
  return new Map(
    [...paths].flatMap((path) => {
      const values = leaves.map((each) => `${each.get(path)}`);
      return new Set(values).size > 1 ? [[path, JSON.stringify(values)] as const] : [];
    }),
  );
}

/** Whether one series can be worked out from another, as a square on a turned board can. */
function followsFrom(series: string, other: string): boolean {
  const [values, causes] = [JSON.parse(series) as string[], JSON.parse(other) as string[]];
  return causes.every((cause, deal) => values[deal] === values[causes.indexOf(cause)]);
}

/**
 * Deals again and again from one state, to see where each seat's own part of the deal shows. If it is in both the events
 * and the others' views, it is meant to be public. If it is in just one of them, it has leaked.
 */
function leakOfDeal({ game: { rules }, header }: Match, state: unknown): string | undefined {
  const { chance } = rules;
  if (!chance) return undefined;
  const random = seededRandom("redeal");
  const deals = range(REDEALS).map(() => unwrap(chance.apply(state, chance.deal(state, random))));
  const seenBy = (viewer: number | null): Map<string, string> =>
    seriesOf(
      deals.map((deal) => rules.view(deal.state, viewer)),
      "view",
    );
  const [inPublic, bySeat] = [seenBy(null), range(header.players.length).map(seenBy)];
  const inEvents = seriesOf(
    deals.map(({ events }) => events),
    "events",
  );
  const published = new Set([...inPublic.values(), ...inEvents.values()]);
  /** Whether the place that holds one seat's secret shows a spectator another seat's, as `hands[seat ?? 0]` does. */
  const isTakenForSeat = (path: string, series: string): boolean => {
    const shown = inPublic.get(path);
    if (shown === undefined || published.has(series) || followsFrom(series, shown)) return false;
    return bySeat.some((other) => other.get(path) === shown) && ![...inEvents.values()].includes(shown);
  };
  for (const [seat, seen] of bySeat.entries()) {
    const own = [...seen].filter(([path, series]) => inPublic.get(path) !== series);
    const columns = own.map(([, series]) => JSON.parse(series) as unknown[]);
    const outcomes = new Set(range(REDEALS).map((deal) => columns.map((values) => values[deal]).join()));
    if (outcomes.size < FEWEST_OUTCOMES) continue;
    const tellsAll = (other: Map<string, string>): boolean => {
      const told = new Set(other.values());
      return own.every(([, series]) => told.has(series));
    };
    const mistaken = own.find(([path, series]) => isTakenForSeat(path, series));
    if (mistaken)
      return `A spectator's ${mistaken[0]} is that of a player. A spectator's seat is null, and gets nobody's secrets.`;
    const isInViews = tellsAll(inPublic) || (bySeat.length > 1 && bySeat.every(tellsAll));
    if (isInViews !== tellsAll(inEvents))
      return `A deal gives seat ${seat} ${own[0]?.[0]}, and ${isInViews ? "others' views show" : "its events, which are public, show"} that too. If it is no secret, put it in both an event and a spectator's view.`;
  }
  return undefined;
}

export function checkSecrecy(own: GameDefinition, match: Match): string | undefined {
  if (!own.hasSecrets || match.outcome?.reason !== "rules") return undefined;
  const states = statesOf(own, match);
  if (states.every((state) => showsWholeState(own.rules, state)))
    return "A spectator's view holds the whole state. Build it field by field, or set hasSecrets to false.";
  return states
    .filter((state) => "chance" in match.game.rules.next(state))
    .slice(0, MOST_DEALS_CHECKED)
    .map((state) => leakOfDeal(match, state))
    .find(Boolean);
}
