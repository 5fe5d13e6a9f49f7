/** A review's findings as figures. */

import { at, range } from "../../../core/lists.ts";
import type { BarsFigure, Figure, LineFigure, TableFigure } from "../../../core/review.ts";
import { counted, grouped } from "../../../core/text.ts";
import type { Voice } from "../../../core/voice.ts";
import { positionOf } from "../circle.ts";
import type { OptionList } from "../types.ts";
import type { Count } from "./evidence.ts";
import type { Findings } from "./findings.ts";
import type { Habit, Habits } from "./habits.ts";
import { capitalised, describeHabit, describePredictability, nameHabit, percent } from "./summary.ts";

const MAX_POINTS = 200;
/** The longest preset fits; of a longer list, the most chosen are shown. */
const MAX_BARS = 15;

function bar(label: string, { hits, trials }: Omit<Count, "chance">): BarsFigure["bars"][number] {
  return { label, share: hits / trials, value: `${grouped(hits)} of ${grouped(trials)}` };
}

function habitBars(habits: readonly Habit[], voice: Voice): BarsFigure {
  return {
    kind: "bars",
    title: `${voice.Your} habits`,
    text: habits.map((habit) => describeHabit(habit, voice)).join(" "),
    bars: habits.map((habit) => bar(nameHabit(habit, voice), habit)),
  };
}

function leadLine(leads: readonly number[], { You, Your, were }: Voice): LineFigure {
  const throws = leads.length - 1;
  const gaps = Math.min(throws, MAX_POINTS);
  const ahead = leads.reduce((most, lead) => Math.max(most, lead));
  const behind = leads.reduce((most, lead) => Math.max(most, -lead));
  const last = at(leads, throws);
  const end = last === 0 ? "level" : `${grouped(Math.abs(last))} ${last > 0 ? "ahead" : "behind"}`;
  const extreme = (gap: number, side: string): string =>
    gap === 0 ? `never ${side}` : `at most ${grouped(gap)} ${side}`;
  return {
    kind: "line",
    title: `${Your} lead`,
    text: `${You} ${were} ${extreme(ahead, "ahead")} and ${extreme(behind, "behind")}, and finished ${end} after ${counted(throws, "throw")}.`,
    xLabel: "Step",
    yLabel: "Wins minus losses",
    points: range(gaps + 1).map((point) => {
      const x = Math.round((point * throws) / gaps);
      return { x, y: at(leads, x) };
    }),
  };
}

function predictabilityBars(findings: Findings, voice: Voice): BarsFigure {
  const { you, Your, were } = voice;
  const { beaten, predictable } = findings;
  const verdict = predictable
    ? "That is more than luck."
    : `That does not prove that ${you} ${were} predictable.`;
  return {
    kind: "bars",
    title: `How predictable ${you} ${were}`,
    text: `${capitalised(describePredictability(findings, voice))}. ${verdict}`,
    bars: [
      bar(`${Your} throws that the expert beats`, beaten),
      { label: "Random throws that it beats", share: beaten.chance, value: percent(beaten.chance) },
    ],
  };
}

function choiceBars(
  list: OptionList,
  choices: readonly number[],
  trials: number,
  { you, Your }: Voice,
): BarsFigure {
  const counts = list.options.map((name, place) => ({ name, hits: at(choices, positionOf(list, place)) }));
  const ranked = counts.toSorted((a, b) => b.hits - a.hits);
  const { name, hits } = at(ranked, 0);
  const shown =
    counts.length > MAX_BARS ? ranked.slice(0, MAX_BARS).filter((count) => count.hits > 0) : counts;
  return {
    kind: "bars",
    title: `What ${you} chose${counts.length > MAX_BARS ? " most" : ""}`,
    text: `${Your} most frequent choice was ${name}: ${counted(hits, "time")} out of ${grouped(trials)}.`,
    bars: shown.map((count) => bar(count.name, { hits: count.hits, trials })),
  };
}

function responseTable(responses: readonly Habit[], { You, you }: Voice): TableFigure {
  return {
    kind: "table",
    title: `What ${you} did next`,
    text: `What ${you} did after a win, a loss or a draw, compared with a random player. Small differences are only chance.`,
    columns: ["When", You, "Times", "Share", "By chance"],
    rows: responses.map(({ when, did, hits, trials, chance }) => [
      capitalised(when),
      did,
      `${grouped(hits)} of ${grouped(trials)}`,
      percent(hits / trials),
      percent(chance),
    ]),
  };
}

/** For a match of at least one throw. `leads` starts with the 0 before the first. */
export function figures(
  findings: Findings,
  list: OptionList,
  counts: Habits,
  leads: readonly number[],
  voice: Voice,
): Figure[] {
  const responses = counts.responses.filter(({ when, trials }) => when !== "" && trials > 0);
  return [
    ...(findings.habits.length > 0 ? [habitBars(findings.habits, voice)] : []),
    leadLine(leads, voice),
    predictabilityBars(findings, voice),
    choiceBars(list, counts.choices, findings.throws, voice),
    ...(responses.length > 0 ? [responseTable(responses, voice)] : []),
  ];
}
