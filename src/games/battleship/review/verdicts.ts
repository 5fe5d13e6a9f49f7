/** Each of one seat's shots, judged by what could be known before it was fired. */
import type { PastMatch, ReviewedMatch } from "../../../core/game.ts";
import { at, range, sum } from "../../../core/lists.ts";
import type { Seat } from "../../../core/rules.ts";
import { habitsExpectedOf } from "../bots/habits.ts";
import { peak, read } from "../bots/numbers.ts";
import { CERTAIN } from "../bots/posterior.ts";
import { Grid } from "../grid.ts";
import type { Battleship, Shot, ShotEvent } from "../types.ts";
import { type Heat, heatOf } from "./heat.ts";

/**
 * `impossible`: no ship could be there. `strayed`: it left a ship that had been hit. `misread`: it
 * followed a hit the unlikely way. `cramped`: it hunted where few ships would fit.
 */
export type Fault = "impossible" | "strayed" | "misread" | "cramped";

export interface Verdict {
  /** The record's `step`, which the shots of a salvo share. */
  readonly step: number;
  readonly target: Seat;
  readonly square: string;
  readonly hit: boolean;
  readonly chance: number;
  /** The likeliest square; in a salvo, one of the likeliest that was passed over. */
  readonly best: string;
  readonly bestChance: number;
  readonly fault: Fault | undefined;
}

/** One turn's shots at one ocean: a single shot, or part of a salvo. */
export interface Volley {
  readonly target: Seat;
  /** How many shots that ocean had received before. */
  readonly after: number;
  readonly heat: Heat;
  readonly verdicts: readonly Verdict[];
}

export interface Totals {
  readonly shots: number;
  readonly hits: number;
  /**
   * The average hit chance of the shots fired, and of the best shots available instead. Do not sum these into
   * expected hits for a match: a likely square that is skipped would be counted again at every shot, and
   * every miss adds further shots.
   */
  readonly meanChance: number;
  readonly meanBestChance: number;
  /** Each shot's result less its chance, added up, and the standard deviation of that. */
  readonly luck: number;
  readonly usualLuck: number;
  readonly couldNotHit: number;
}

/** A shot with this share of the best chance is sound. */
const SOUND_SHARE = 0.6;
/** Chances that differ by less than this are equal but for rounding. */
const ROUNDING = 1e-9;

/** Judges all the seat's turns, or only the one at `onlyStep`. */
export function* judgeShots(
  match: ReviewedMatch<Battleship>,
  onlyStep?: number,
): Generator<number, Volley[], void> {
  const turns = [...turnsOf(match)];
  const received = match.players.map((): Shot[] => []);
  const volleys: Volley[] = [];
  for (const [index, [step, turn]] of turns.entries()) {
    for (const target of new Set(turn.map((shot) => shot.target))) {
      const shots = turn.filter((shot) => shot.target === target);
      const before = at(received, target);
      if (at(shots, 0).seat === match.seat && step === (onlyStep ?? step)) {
        volleys.push({ target, after: before.length, ...judgeVolley(match, before, shots, step) });
        yield index / turns.length;
      }
      before.push(...shots);
    }
  }
  return volleys;
}

/** The shots of each step. */
function turnsOf({ events, eventSteps }: ReviewedMatch<Battleship>): Map<number, ShotEvent[]> {
  const turns = new Map<number, ShotEvent[]>();
  for (const [place, event] of events.entries()) {
    const step = at(eventSteps, place);
    if (event.type === "shot") turns.set(step, [...(turns.get(step) ?? []), event]);
  }
  return turns;
}

function judgeVolley(
  { config, players }: PastMatch<Battleship>,
  before: readonly Shot[],
  shots: readonly ShotEvent[],
  step: number,
): Pick<Volley, "heat" | "verdicts"> {
  const grid = Grid.of(config.size);
  const aimed = shots.map(({ square }) => grid.cell(square));
  const heat = heatOf(config, before, aimed, habitsExpectedOf(players[at(shots, 0).target]));
  const tried = new Set(before.map(({ square }) => grid.cell(square)));
  const worth = (cell: number): number => read(heat.chances, cell) + (aimed.includes(cell) ? ROUNDING : 0);
  const ranked = range(grid.squares.length)
    .filter((cell) => !tried.has(cell))
    .map((cell) => ({ cell, worth: worth(cell) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ cell }) => cell);
  // A shot among the best is compared with itself, and each other shot with a best square that was passed
  // over.
  const best = ranked.slice(0, aimed.length);
  const passedOver = best.filter((cell) => !aimed.includes(cell));
  const verdicts = shots.map(({ target, square, result }, index) => {
    const cell = at(aimed, index);
    const better = best.includes(cell) ? cell : (passedOver.shift() ?? cell);
    return {
      step,
      target,
      square,
      hit: result !== "miss",
      chance: read(heat.chances, cell),
      best: grid.square(better),
      bestChance: read(heat.chances, better),
      fault: faultOf(heat, cell, better),
    };
  });
  return { heat, verdicts };
}

function faultOf(
  { chances, wounded, expertChoices, chancesByHabit }: Heat,
  cell: number,
  best: number,
): Fault | undefined {
  if (read(chances, cell) >= SOUND_SHARE * read(chances, best)) return undefined;
  if (read(chances, cell) === 0) return "impossible";
  // Against a person, a shot is not a fault if it is good given how people usually place their ships.
  if (chancesByHabit && read(chancesByHabit, cell) >= SOUND_SHARE * peak(chancesByHabit)) return undefined;
  // The expert gives up some chance for a better pattern, and a person who does the same is not at fault.
  if (expertChoices.includes(cell) && read(chances, best) < CERTAIN) return undefined;
  if (read(wounded, best) < read(chances, best) / 2) return "cramped";
  return read(wounded, cell) > 0 ? "misread" : "strayed";
}

/** The share of the best shot's probability that a faulty shot lost. */
export function wasteOf({ chance, bestChance, fault }: Verdict): number {
  return fault ? 1 - chance / bestChance : 0;
}

/** The faulty shots, the most wasteful first. */
export function worstOf(verdicts: readonly Verdict[]): Verdict[] {
  return verdicts
    .filter(({ fault }) => fault)
    .sort((a, b) => wasteOf(b) - wasteOf(a) || b.bestChance - a.bestChance);
}

/**
 * The expected hits of one turn's shots, and of the best shots instead. A turn's squares are all different,
 * so their chances can be summed.
 */
export function hitsToExpect(turn: readonly Verdict[]): { expectedHits: number; bestExpectedHits: number } {
  const { shots, meanChance, meanBestChance } = totalsOf(turn);
  return { expectedHits: shots * meanChance, bestExpectedHits: shots * meanBestChance };
}

export function totalsOf(verdicts: readonly Verdict[]): Totals {
  const hits = verdicts.filter(({ hit }) => hit).length;
  const chances = sum(verdicts.map(({ chance }) => chance));
  return {
    shots: verdicts.length,
    hits,
    meanChance: chances / (verdicts.length || 1),
    meanBestChance: sum(verdicts.map(({ bestChance }) => bestChance)) / (verdicts.length || 1),
    luck: hits - chances,
    usualLuck: Math.sqrt(Math.max(sum(verdicts.map(({ chance }) => chance * (1 - chance))), 0)),
    couldNotHit: verdicts.filter(({ fault }) => fault === "impossible").length,
  };
}
