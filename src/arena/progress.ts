import { grouped } from "../core/text.ts";
import { isStatusLive, showStatus } from "../terminal/status.ts";
import type { Tally } from "./tally.ts";

const BAR_WIDTH = 24;
/** On a terminal the line is redrawn often. In a log each update is a new line, so updates are rare. */
const REDRAW_MS = 200;
const LOG_MS = 60_000;

type Counts = Pick<Tally, "played" | "planned" | "reused">;

function formatDuration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** `mayEndEarly` is for a sequential test, where the time left is only a ceiling. */
export function formatProgress(
  { played, planned, reused }: Counts,
  elapsedMs: number,
  mayEndEarly: boolean,
): string {
  const filled = Math.floor((BAR_WIDTH * played) / planned);
  const count = `[${"#".repeat(filled).padEnd(BAR_WIDTH, ".")}] ${grouped(played)} of ${grouped(planned)}`;
  // Matches that were read from their records are left out of the time estimate.
  if (played === reused) return count;
  const left = formatDuration((elapsedMs * (planned - played)) / (played - reused));
  return `${count}, ${mayEndEarly ? "at most" : "about"} ${left} left`;
}

/** Shows on standard error how far a tournament has come. */
export class Progress {
  readonly #isLive = isStatusLive();
  readonly #timer: NodeJS.Timeout;
  #counts: Counts;
  #begun = performance.now();

  constructor(planned: number, mayEndEarly: boolean) {
    this.#counts = { planned, played: 0, reused: 0 };
    this.#timer = setInterval(() => this.#draw(mayEndEarly), this.#isLive ? REDRAW_MS : LOG_MS);
  }

  update(counts: Counts): void {
    if (counts.played === counts.reused) this.#begun = performance.now();
    this.#counts = counts;
  }

  finish(): void {
    clearInterval(this.#timer);
    showStatus("");
  }

  #draw(mayEndEarly: boolean): void {
    const line = formatProgress(this.#counts, performance.now() - this.#begun, mayEndEarly);
    if (this.#isLive) showStatus(line);
    else process.stderr.write(`${line}\n`);
  }
}
