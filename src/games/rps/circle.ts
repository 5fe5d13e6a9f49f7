/**
 * Under either rule the options can be laid round a circle so that each beats the half-circle
 * behind it. A position is a step on that circle; a place is an index in the list as typed.
 */
import { at } from "../../core/lists.ts";
import type { Seat } from "../../core/rules.ts";
import { placeOf } from "./options.ts";
import type { OptionList, ThrowEvent } from "./types.ts";

/** One throw, as positions on the circle. `mine` is the observer's choice, and `theirs` that of the player being studied. */
export interface Throw {
  readonly mine: number;
  readonly theirs: number;
}

/** The remainder that is never negative. */
export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** Under `alternating` the odd distances -2, -4, … win, so a step on the circle is -2 in the list. */
export function placeAt({ options, rule }: OptionList, position: number): number {
  return rule === "half" ? position : wrap(-2 * position, options.length);
}

export function positionOf({ options, rule }: OptionList, place: number): number {
  return rule === "half" ? place : ((place * (options.length - 1)) / 2) % options.length;
}

export function optionAt(list: OptionList, position: number): string {
  return at(list.options, placeAt(list, position));
}

/** 1 if `position` beats `other`, -1 if it loses and 0 for a draw. */
export function payoff(size: number, position: number, other: number): number {
  const lead = wrap(position - other, size);
  return lead === 0 ? 0 : 2 * lead < size ? 1 : -1;
}

/** The throws among some events, with `seat` as "mine". Any other event is passed over. */
export function throwsOf(list: OptionList, events: readonly ThrowEvent[], seat: Seat): Throw[] {
  return events.flatMap((event) => {
    if (event.type !== "throw") return [];
    const mine = placeOf(list, at(event.moves, seat));
    const theirs = placeOf(list, at(event.moves, 1 - seat));
    if (mine === undefined || theirs === undefined) return [];
    return { mine: positionOf(list, mine), theirs: positionOf(list, theirs) };
  });
}
