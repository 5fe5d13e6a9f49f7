import { grouped } from "../core/text.ts";
import { isStatusLive, showStatus } from "../terminal/status.ts";
import type { Tally } from "./tally.ts";

const BAR_WIDTH = 24;
/** On a terminal the line is redrawn often. In a log each update is a new line, so updates are rare. */
const REDRAW_MS = 200;
const LOG_MS = 60_000;
const EARLY_LOG_MS = 10_000;

type Counts = Pick<Tally, "played" | "planned" | "expected" | "reused" | "leaning">;

function formatDuration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function formatProgress(
  { played, planned, expected, reused, leaning }: Counts,
  elapsedMs: number,
): string {
  const filled = Math.floor((BAR_WIDTH * played) / expected);
  const bar = leaning
    ? `${leaning.name} has ${leaning.score}% after`
    : `[${"#".repeat(filled).padEnd(BAR_WIDTH, ".")}]`;
  const count = `${bar} ${grouped(played)} of ${expected < planned ? "about " : ""}${grouped(expected)}`;
  // Matches that were read from their records are left out of the time estimate.
  if (played === reused) return count;
  return `${count}, about ${formatDuration((elapsedMs * (expected - played)) / (played - reused))} left`;
}

/** Shows on standard error how far a tournament has come. */
export class Progress {
  readonly #timers: NodeJS.Timeout[];
  #counts: Counts | undefined;
  #begun = performance.now();

  /** `isLong` is for a run whose owner will want to know soon how long it will take, even from a log. */
  constructor(isLong: boolean) {
    const draw = (): void => this.#draw();
    this.#timers = [setInterval(draw, isStatusLive() ? REDRAW_MS : LOG_MS)];
    if (isLong) this.#timers.push(setTimeout(draw, EARLY_LOG_MS));
  }

  update(counts: Counts): void {
    if (counts.played === counts.reused) this.#begun = performance.now();
    this.#counts = counts;
  }

  finish(): void {
    for (const timer of this.#timers) clearTimeout(timer);
    showStatus("");
  }

  #draw(): void {
    if (!this.#counts) return;
    const line = formatProgress(this.#counts, performance.now() - this.#begun);
    if (isStatusLive()) showStatus(line);
    else process.stderr.write(`${line}\n`);
  }
}
