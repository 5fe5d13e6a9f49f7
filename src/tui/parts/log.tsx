/** A match in words: what has just happened, and how it ended. */
import type { ReactNode } from "react";
import { audienceOf, type Frame } from "../../client/table.ts";
import { describeOutcome, describeSeries, latestMoves } from "../../client/wording/match.ts";
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { winnerOf } from "../../core/protocol.ts";
import type { GameTypes } from "../../core/rules.ts";
import { centre, wrap } from "../../terminal/text.ts";
import { useScreen } from "../hooks.ts";
import type { Size } from "../io/display.ts";
import { accent, bad, bold, faint, good, type Paint, plain } from "../theme.ts";
import { Canvas, FRAME, Panel } from "./canvas.tsx";

/** How many of the latest moves are drawn at full brightness. */
const HIGHLIGHTED_EVENTS = 2;

interface LogProps<T extends GameTypes> {
  readonly game: Game<T>;
  readonly frame: Frame<T>;
}

/**
 * As many of the latest moves as fit, the last at the bottom. They use names, since "you" changes with the
 * turn.
 */
export function latestEvents<T extends GameTypes>(
  { game, frame }: LogProps<T>,
  { width, height }: Size,
): string[] {
  const moves = latestMoves(game, frame.history, height, { ...audienceOf(frame), seat: null });
  const lines: string[] = [];
  for (const [age, { text }] of moves.entries()) {
    const wrapped = wrap(text, width);
    if (age > 0 && lines.length + wrapped.length > height) break;
    lines.unshift(...wrapped.map((line) => (age < HIGHLIGHTED_EVENTS ? plain : faint)(line)));
  }
  return lines;
}

function verdictOf(frame: Frame): { title: string; paint: Paint } {
  const winner = frame.outcome && winnerOf(frame.outcome);
  const { seat } = audienceOf(frame);
  if (frame.exercise?.kind === "daily") return { title: "Challenge over", paint: accent };
  if (frame.outcome?.error) return { title: "Match over: the game failed", paint: bad };
  if (winner === undefined) return { title: "Match over: a draw", paint: accent };
  if (seat === null) return { title: `Match over: ${at(frame.players, winner).name} wins`, paint: accent };
  return winner === seat
    ? { title: "Match over: you win", paint: good }
    : { title: "Match over: you lose", paint: bad };
}

/** Shows the remark of a daily challenge or a retry while it is being played. */
export function Remark({ frame: { exercise, outcome } }: { frame: Frame }): ReactNode {
  const lines = wrap(exercise?.remark.join(" ") ?? "", useScreen().window.width - 2);
  if (outcome || !exercise?.remark.length) return null;
  return <Canvas height={lines.length} paddingX={1} draw={() => lines.map((line) => bold(accent)(line))} />;
}

/** The result of the match. It draws nothing until the match is over. */
export function Ending({ game, frame }: LogProps<GameTypes>): ReactNode {
  const width = useScreen().window.width - FRAME.width;
  if (!frame.outcome) return null;
  const { title, paint } = verdictOf(frame);
  const { kind, remark = [] } = frame.exercise ?? {};
  const sentences = kind === "daily" ? remark : [...describeOutcome(game, frame), ...remark];
  const lines = sentences.flatMap((sentence) => wrap(sentence, width));
  return (
    <Panel
      title={title}
      note={frame.series && !frame.online?.tournament ? `Matches: ${describeSeries(frame)}` : undefined}
      paint={paint}
      height={lines.length + FRAME.height}
      draw={() => lines.map((line, row) => centre(row === 0 ? bold(paint)(line) : line, width))}
    />
  );
}
