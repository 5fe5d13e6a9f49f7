import { grouped } from "../core/text.ts";
import type { Tally } from "./tally.ts";

const BAR_WIDTH = 24;
/** On a terminal the line is redrawn often. In a log each update is a new line, so updates are rare. */
const REDRAW_MS = 200;
const LOG_MS = 60_000;
const CLEAR_LINE = "\r\x1b[K";

type Counts = Pick<Tally, "played" | "planned" | "resumed">;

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
  { played, planned, resumed }: Counts,
  elapsedMs: number,
  mayEndEarly: boolean,
): string {
  const filled = Math.floor((BAR_WIDTH * played) / planned);
  const count = `[${"#".repeat(filled).padEnd(BAR_WIDTH, ".")}] ${grouped(played)} of ${grouped(planned)}`;
  // Matches that were read from their records are left out of the time estimate.
  if (played === resumed) return count;
  const left = formatDuration((elapsedMs * (planned - played)) / (played - resumed));
  return `${count}, ${mayEndEarly ? "at most" : "about"} ${left} left`;
}

/** Shows on standard error how far a tournament has come. */
export class Progress {
  readonly #isLive = process.stderr.isTTY && process.env.TERM !== "dumb";
  readonly #timer: NodeJS.Timeout;
  #counts: Counts;
  #begun = performance.now();

  constructor(planned: number, mayEndEarly: boolean) {
    this.#counts = { planned, played: 0, resumed: 0 };
    this.#timer = setInterval(() => this.#draw(mayEndEarly), this.#isLive ? REDRAW_MS : LOG_MS);
  }

  update(counts: Counts): void {
    if (counts.played === counts.resumed) this.#begun = performance.now();
    this.#counts = counts;
  }

  finish(): void {
    clearInterval(this.#timer);
    if (this.#isLive) process.stderr.write(CLEAR_LINE);
  }

  #draw(mayEndEarly: boolean): void {
    const line = formatProgress(this.#counts, performance.now() - this.#begun, mayEndEarly);
    const room = (process.stderr.columns || Number.POSITIVE_INFINITY) - 1;
    process.stderr.write(this.#isLive ? CLEAR_LINE + line.slice(0, room) : `${line}\n`);
  }
}
