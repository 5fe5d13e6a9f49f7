/** The charts and boards of a review. */

import type { PastMatch } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import type { BarsFigure, Board, BoardsFigure, LineFigure, Mark, TableFigure } from "../../../core/review.ts";
import { counted } from "../../../core/text.ts";
import { type Voice, voiceOf } from "../../../core/voice.ts";
import { Grid } from "../grid.ts";
import type { Battleship } from "../types.ts";
import { oceanTitle } from "../wording.ts";
import { hitsToExpect, type Totals, totalsOf, type Verdict, type Volley, worstOf } from "./verdicts.ts";
import { FAULTS, percent } from "./words.ts";

const MAX_POINTS = 200;
const MAX_ROWS = 8;
const NOTABLE_BOARDS = 3;
/** Cells on all the boards together: every shot of any match up to 16x16, and a few megabytes at most. */
const MAX_CELLS = 66_000;
const HEAT_DIGITS = 6;

export function hitsFigure(
  { shots, hits, meanChance, meanBestChance }: Totals,
  { Your, your, you }: Voice,
): BarsFigure {
  const bar = (label: string, share: number, value = percent(share)) => ({ label, share, value });
  return {
    kind: "bars",
    title: "Luck and skill",
    text: `The first two bars show luck: how often ${you} hit, and how often ${your} shots should have hit. The last two show skill: ${your} shots, and the best ones available at the time.`,
    bars: [
      bar(`${Your} hits`, hits / shots, `${hits} of ${shots}, ${percent(hits / shots)}`),
      bar(`Chance of ${your} shots`, meanChance),
      bar("Chance of the best shots", meanBestChance),
    ],
  };
}

export function luckFigure(
  verdicts: readonly Verdict[],
  { luck, usualLuck }: Totals,
  { Your }: Voice,
): LineFigure {
  let total = 0;
  const byStep = new Map<number, number>();
  for (const { step, hit, chance } of verdicts) {
    total += Number(hit) - chance;
    byStep.set(step, total);
  }
  const points = Array.from(byStep, ([x, luck]) => ({ x, y: Number(luck.toFixed(2)) }));
  return {
    kind: "line",
    title: `${Your} luck, shot by shot`,
    text: `Hits add to luck and misses reduce it. For example, a shot with a 30% chance adds 0.7 if it hits, and takes away 0.3 if it misses. The total was ${signed(luck)}. About two matches in three end within ${usualLuck.toFixed(1)} of zero.`,
    xLabel: "Step",
    yLabel: "Luck",
    points: [{ x: 0, y: 0 }, ...thin(points, MAX_POINTS)],
  };
}

export function faultsFigure(verdicts: readonly Verdict[]): TableFigure[] {
  const worst = worstOf(verdicts);
  if (worst.length === 0) return [];
  const shown = worst.length > MAX_ROWS ? ` These are the worst ${MAX_ROWS}.` : "";
  return [
    {
      kind: "table",
      title: "Shots to think again about",
      text: `${counted(worst.length, "shot")} had a much lower chance than the best square.${shown}`,
      columns: ["Step", "Fired at", "Best", "Why"],
      rows: worst
        .slice(0, MAX_ROWS)
        .map(({ step, square, chance, best, bestChance, fault }) => [
          String(step),
          `${square} ${percent(chance)}`,
          `${best} ${percent(bestChance)}`,
          fault ? FAULTS[fault].label : "",
        ]),
    },
  ];
}

export function heatFigure(match: PastMatch<Battleship>, volleys: readonly Volley[]): BoardsFigure {
  const { size } = match.config;
  const worst = worstOf(volleys.flatMap(({ verdicts }) => verdicts)).slice(0, NOTABLE_BOARDS);
  const faulty = volleys.filter(({ verdicts }) => verdicts.some((verdict) => worst.includes(verdict)));
  const notable = faulty.length > 0 ? faulty : [at(volleys, Math.floor(volleys.length / 2))];
  const spaced = new Set(thin(volleys, Math.floor(MAX_CELLS / size ** 2)));
  const shown = volleys.filter((volley) => spaced.has(volley) || notable.includes(volley));
  const sentences = [
    "Each square's chance of a hit just before the shot. Every layout that fits the earlier shots counts equally.",
    shown.every(({ heat }) => heat.exact)
      ? "Every layout was counted."
      : 'Chances marked "about" are estimates, as there were too many layouts to count.',
    ...(shown.length < volleys.length ? [`These are ${shown.length} of the ${volleys.length} maps.`] : []),
  ];
  return {
    kind: "boards",
    title: "Where ships could have been",
    text: sentences.join(" "),
    size,
    boards: shown.map((volley) => boardOf(match, volley, notable.includes(volley))),
  };
}

function boardOf(match: PastMatch<Battleship>, volley: Volley, notable: boolean): Board {
  const grid = Grid.of(match.config.size);
  const { target, after, heat, verdicts } = volley;
  const marks = at(match.view.oceans, target)
    .shots.slice(0, after)
    .map(({ square, result }): Mark => {
      const cell = grid.cell(square);
      return result === "miss" ? { cell, symbol: "o", label: "miss" } : { cell, symbol: "x", label: "hit" };
    });
  for (const { square, best } of verdicts) {
    marks.push({
      cell: grid.cell(square),
      symbol: "@",
      label: `${voiceOf(match).your} shot`,
      role: "played",
    });
    if (best !== square)
      marks.push({ cell: grid.cell(best), symbol: "*", label: "likeliest square", role: "better" });
  }
  const chances = Array.from(heat.chances, (chance) => Number(chance.toPrecision(HEAT_DIGITS)));
  return { caption: captionOf(match, volley), notable, heat: chances, marks };
}

function captionOf({ players }: PastMatch<Battleship>, { target, heat, verdicts }: Volley): string {
  const where = players.length > 2 ? ` in ${oceanTitle(at(players, target))}` : "";
  const about = heat.exact ? "" : "about ";
  const { step, square, hit, chance, best, bestChance } = at(verdicts, 0);
  if (verdicts.length > 1) {
    const { hits } = totalsOf(verdicts);
    const { expectedHits, bestExpectedHits } = hitsToExpect(verdicts);
    return `Step ${step}, a salvo of ${verdicts.length}${where}: ${counted(hits, "hit")}, with ${about}${expectedHits.toFixed(1)} expected. The best salvo would have averaged ${about}${bestExpectedHits.toFixed(1)}.`;
  }
  const yours =
    chance === 0
      ? "could not have hit"
      : `${hit ? "hit" : "missed"}, with a chance of ${about}${percent(chance)}`;
  const other =
    best === square
      ? "No square was likelier."
      : `The likeliest was ${best}, with ${about}${percent(bestChance)}.`;
  return `Step ${step}: ${square}${where} ${yours}. ${other}`;
}

/** At most `count` items, evenly spaced and ending with the last. */
function thin<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => (items.length - 1 - index) % stride === 0);
}

function signed(value: number): string {
  const size = Math.abs(value).toFixed(1);
  return Number(size) === 0 ? size : `${value > 0 ? "+" : "-"}${size}`;
}
