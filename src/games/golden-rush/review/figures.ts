/** The pictures of a review: the lead over time, the costliest steps and the deals. */

import type { PastMatch, ReviewedMatch } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import type { Board, BoardsFigure, LineFigure, Mark, TableFigure } from "../../../core/review.ts";
import type { Seat } from "../../../core/rules.ts";
import { counted, listOf, squareName } from "../../../core/text.ts";
import { voiceOf } from "../../../core/voice.ts";
import { distance } from "../board.ts";
import type { PastStep } from "../history.ts";
import type { Cell, GoldenRush, Resource } from "../types.ts";
import type { JudgedDeal } from "./deals.ts";
import { diagnose } from "./lessons.ts";
import { type Mistake, recordStepsOf } from "./mistakes.ts";

const MAX_POINTS = 300;

export function rivalOf({ players, seat }: PastMatch<GoldenRush>): string {
  return at(players, 1 - seat).name;
}

/** `step 57 (round 2)`. */
export function whenOf({ step, recordStep }: Mistake): string {
  return `step ${recordStep} (round ${step.before.round})`;
}

/** `the gold at c4`, in the coordinates shown on a review's board. */
function nameOf({ kind, x, y }: Resource): string {
  return `the ${kind} at ${squareName({ x, y })}`;
}

export function leadFigure(match: ReviewedMatch<GoldenRush>, steps: readonly PastStep[]): LineFigure {
  const leads = [
    0,
    ...steps.map(
      ({ after: { players } }) => at(players, match.seat).total - at(players, 1 - match.seat).total,
    ),
  ];
  const played = recordStepsOf(match);
  // A move shows in the lead from the step after it, as it does in a replay.
  const reached = [at(played, 0), ...played.map((step) => step + 1)];
  const points = leads.map((y, index) => ({ x: at(reached, index), y }));
  const high = points.reduce((best, point) => (point.y > best.y ? point : best));
  const low = points.reduce((worst, point) => (point.y < worst.y ? point : worst));
  const last = at(points, points.length - 1);
  const { You, Your, were } = voiceOf(match);
  const stride = Math.ceil(points.length / MAX_POINTS);
  return {
    kind: "line",
    title: `${Your} lead`,
    text: [
      `${Your} total minus ${rivalOf(match)}'s, over ${counted(steps.length, "move")}.`,
      high.y > 0
        ? `${You} ${were} furthest ahead, by ${high.y}, at step ${high.x}.`
        : `${You} ${were} never ahead.`,
      low.y < 0
        ? `${You} ${were} furthest behind, by ${-low.y}, at step ${low.x}.`
        : `${You} ${were} never behind.`,
    ].join(" "),
    xLabel: "Step",
    yLabel: "Lead in points",
    points: points.filter((point, index) => index % stride === 0 || [high, low, last].includes(point)),
  };
}

/** What a mistake was about, as a sentence that names the resource. A wasteful route has none. */
export function describeLoss(match: PastMatch<GoldenRush>, mistake: Mistake): string[] {
  const { lesson, resource } = diagnose(mistake);
  if (!resource) return [];
  if (lesson !== "chase") return [`${rivalOf(match)} went on to take ${nameOf(resource)}.`];
  const stepsOf = (seat: Seat): number => distance(at(mistake.step.before.players, seat), resource);
  return [
    `${voiceOf(match).You} chased ${nameOf(resource)} from ${counted(stepsOf(match.seat), "step")} away, but ${rivalOf(match)} was ${stepsOf(1 - match.seat)} away, and took it.`,
  ];
}

function captionOf(match: PastMatch<GoldenRush>, mistake: Mistake): string {
  const { step, cost, better } = mistake;
  const shown = better.collected.slice(0, 3).map(nameOf);
  const aim = shown.length > 0 ? `, heading for ${listOf(shown)}` : "";
  return [
    `At ${whenOf(mistake)} ${voiceOf(match).named} went ${step.move}, which cost about ${cost} points.`,
    ...describeLoss(match, mistake),
    `It was better to go ${better.move}${aim}.`,
  ].join(" ");
}

function boardOf(match: PastMatch<GoldenRush>, mistake: Mistake): Board {
  const { players, resources } = mistake.step.before;
  const { named, your } = voiceOf(match);
  const numbered = ({ x, y }: Cell): number => y * match.config.size + x;
  const mark = (cell: Cell, symbol: string, label: string): Mark => ({ cell: numbered(cell), symbol, label });
  return {
    caption: captionOf(match, mistake),
    notable: true,
    marks: [
      mark(at(players, match.seat), "Y", named),
      mark(at(players, 1 - match.seat), "R", `${your} rival`),
      ...resources.map((resource) => mark(resource, resource.kind.charAt(0).toUpperCase(), resource.kind)),
    ],
    routes: [
      { role: "played", cells: mistake.path.map(numbered) },
      { role: "better", cells: mistake.better.path.map(numbered) },
    ],
  };
}

export function mistakesFigure(match: PastMatch<GoldenRush>, mistakes: readonly Mistake[]): BoardsFigure {
  return {
    kind: "boards",
    title: "The moves that cost most",
    text: "Each board is as it stood before the move, with the route taken and a better one. Losing a resource to the rival costs twice its points: one side misses them, and the other gains them.",
    size: match.config.size,
    boards: mistakes.map((mistake) => boardOf(match, mistake)),
  };
}

export function dealsFigure(match: PastMatch<GoldenRush>, deals: readonly JudgedDeal[]): TableFigure {
  const { Your, named } = voiceOf(match);
  const signed = (points: number): string => (points > 0 ? `+${points}` : `${points}`);
  return {
    kind: "table",
    title: "The luck of the deal",
    text: `An estimate of the lead that ${named} would get in each round if both sides played well, given the board and who moved first. Any difference from the real lead came from play.`,
    columns: ["Round", "Points dealt", "Expected lead", `${Your} lead`],
    rows: deals.map(({ round, dealt, worth, lead }) => [`${round}`, `${dealt}`, signed(worth), signed(lead)]),
  };
}
