/** The parts of a report that are about hand-ins, for people. */

import { listOf, printable } from "../../core/text.ts";
import type { Graded, StepReport } from "../grading/grade.ts";
import { matchesIn } from "../tally.ts";
import type { Report } from "./report.ts";
import { type Column, numberColumn, table } from "./table.ts";
import { NOTHING } from "./words.ts";

type Row = Graded & { readonly name: string };

/** Every hand-in, whether it played or not, in the order of a class list. */
export function gradedRowsOf({ standings, excluded }: Report): Row[] {
  const rows = [...standings, ...excluded].filter(({ steps }) => steps) as Row[];
  return rows.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

function formatStep(step: StepReport | undefined): string {
  if (!step || matchesIn(step) === 0) return NOTHING;
  return `${step.passed ? "pass" : "fail"}${step.close ? "?" : " "} ${step.wins}-${step.draws}-${step.losses}`;
}

/** The sections that take the place of the standings under `--grade`. */
export function formatGrades(report: Report): string[][] {
  const rows = gradedRowsOf(report);
  const ids: Column = ["Id", rows.map(({ id }) => id ?? NOTHING)];
  const notes: Column = [
    "Note",
    rows.map(({ close, late, starter, steps }) =>
      [close && "close", late && "late", starter && "starter", steps.length === 0 && "left out"]
        .filter(Boolean)
        .join(", "),
    ),
  ];
  const steps = (rows.find((row) => row.steps.length > 0)?.steps ?? []).map(
    ({ opponent, percent }, place): Column => [
      `${opponent} (${percent})`,
      rows.map((row) => formatStep(row.steps[place])),
    ],
  );
  const grades = table([
    ["Name", rows.map(({ name }) => printable(name))],
    ...(rows.some(({ id }) => id) ? [ids] : []),
    numberColumn(
      "Grade, %",
      rows.map(({ grade }) => `${grade ?? NOTHING}`),
    ),
    ...steps,
    ...(notes[1].some(Boolean) ? [notes] : []),
  ]);
  const hasDoubt = rows.some((row) => row.steps.some(({ close }) => close));
  const hasLosingPass = rows.some((row) =>
    row.steps.some((step) => step.passed && step.losses > 2 * (step.wins + step.draws)),
  );
  return [
    grades,
    [
      "Each step shows wins-draws-losses. A bot passes unless it is clearly behind.",
      ...(hasDoubt ? ["A step with ? was close, and a higher --matches might change it."] : []),
      ...(hasLosingPass
        ? ["So few matches let a bot pass that lost most of them. Raise --matches for a grade that counts."]
        : []),
    ],
  ];
}

export function formatClassNotes(report: Report): string[] {
  const playing = report.standings.filter(({ steps }) => steps);
  const isHopeless = playing.length > 1 && playing.every((row) => row.forfeits === matchesIn(row));
  const starters = gradedRowsOf(report).flatMap(({ name, starter }) => (starter ? name : []));
  return [
    ...(isHopeless ? [`Every hand-in forfeited every match. Were they written for ${report.game}?`] : []),
    ...(starters.length > 0 ? [`The untouched starter: ${listOf(starters)}.`] : []),
    ...report.identical.map((names) => `Identical code: ${listOf(names)}.`),
  ].map(printable);
}
