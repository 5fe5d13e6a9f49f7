/** A game's progress as sentences and figures, which every front end draws as it draws a review. */
import { sum } from "../../core/lists.ts";
import type { Figure, Review } from "../../core/review.ts";
import { counted, grouped } from "../../core/text.ts";
import { marginOver } from "../wording/daily.ts";
import type { GameProgress } from "./progress.ts";

/** A trend compares the latest matches with as many before them, and this many at most. */
const TREND_MATCHES = 10;

const mean = (values: readonly number[]): number => Math.round(sum(values) / values.length);

function describeSkill({ game, skill }: GameProgress): string[] {
  const values = skill.map((point) => point.skill);
  const count = Math.min(TREND_MATCHES, Math.floor(values.length / 2));
  if (!game.skill || values.length === 0) return [];
  if (count === 0) return [`${game.skill.label}: ${values[0]}%. Play another match to see a trend.`];
  const [now, before] = [mean(values.slice(-count)), mean(values.slice(-2 * count, -count))];
  const [latest, earlier] =
    count === 1 ? ["in your last match", "one"] : [`over your last ${count} matches`, count];
  const trend = now === before ? "the same as" : `${now > before ? "up" : "down"} from ${before}%`;
  return [`${game.skill.label}: ${now}% ${latest}, ${trend} in the ${earlier} before.`];
}

function describeFault({ fault }: GameProgress): string[] {
  if (!fault) return [];
  const { label, advice, times, matches } = fault;
  const span = matches === 1 ? "your last match" : `your last ${matches} matches`;
  return [`Your commonest fault, ${counted(times, "time")} in ${span}: ${label}. Next time, ${advice}.`];
}

function skillFigure({ game, skill }: GameProgress): Figure[] {
  if (!game.skill || skill.length < 2) return [];
  const lowest = Math.min(...skill.map((point) => point.skill));
  return [
    {
      kind: "line",
      title: `${game.skill.label}, match by match`,
      text: game.skill.meaning,
      xLabel: "Match",
      yLabel: `${game.skill.label}, %`,
      baseline: Math.max(0, 10 * Math.ceil(lowest / 10) - 10),
      points: skill.map((point, index) => ({ x: index + 1, y: point.skill })),
    },
  ];
}

function challengeParts({ game: { daily }, challenges }: GameProgress): Pick<Review, "summary" | "figures"> {
  if (!daily || challenges.length === 0) return { summary: [], figures: [] };
  const margins = challenges.map(({ score, par }) => marginOver(daily, score, par));
  const atPar = margins.filter((margin) => margin >= 0).length;
  const figure: Figure = {
    kind: "line",
    title: "Daily challenges against par",
    text: "Your first tries, in the order that you played them. Points above the axis beat par.",
    xLabel: "Challenge",
    yLabel: `Better than par, in ${daily.unit}s`,
    points: margins.map((y, index) => ({ x: index + 1, y })),
  };
  return {
    summary: [`${counted(challenges.length, "daily challenge")} finished, ${atPar} at par or better.`],
    figures: challenges.length > 1 ? [figure] : [],
  };
}

/** The record against each level, with a column for the game if there are several. */
export function recordFigure(games: readonly GameProgress[]): Figure[] {
  const records = games.flatMap(({ game, levels }) => levels.map((record) => ({ ...record, game })));
  const matches = sum(records.map(({ wins, draws, losses }) => wins + draws + losses));
  if (matches === 0) return [];
  const first = games.length > 1 ? 0 : 1;
  return [
    {
      kind: "table",
      title: "Record",
      text: `${counted(matches, "match", "matches")}, not counting practice or daily challenges.`,
      columns: ["Game", "Against", "Won", "Drawn", "Lost"].slice(first),
      rows: records.map(({ game, level, wins, draws, losses }) =>
        [game.title, level, ...[wins, draws, losses].map(grouped)].slice(first),
      ),
    },
  ];
}

export function reportProgress(progress: GameProgress): Pick<Review, "summary" | "figures"> {
  const challenges = challengeParts(progress);
  const summary = [
    ...describeSkill(progress),
    ...describeFault(progress),
    ...challenges.summary,
    ...(progress.offer ? [progress.offer.words] : []),
  ];
  const figures = [...skillFigure(progress), ...recordFigure([progress]), ...challenges.figures];
  const isEmpty = summary.length + figures.length === 0;
  return {
    summary: isEmpty ? ["Nothing yet. Finish a match that is not practice, or a daily challenge."] : summary,
    figures,
  };
}
