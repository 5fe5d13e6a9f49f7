/** Work that runs at once, and again after each pause. It never runs twice at the same time. */
export class RepeatingJob {
  readonly #work: () => Promise<void>;
  readonly #pauseMs: number;
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;
  #isDue = false;
  #isStopped = false;

  /** A failure goes to `onError`, and the work runs again at its next time. */
  constructor(pauseMs: number, work: () => Promise<void>, onError: (error: unknown) => void) {
    this.#work = () => work().catch(onError);
    this.#pauseMs = pauseMs;
    this.run();
  }

  /** Runs it now, or as soon as the run in progress ends. */
  run(): void {
    this.#isDue = true;
    this.#running ??= this.#runWhileDue();
  }

  /** Resolves when the run in progress has ended. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#running;
    clearTimeout(this.#timer);
  }

  async #runWhileDue(): Promise<void> {
    // Calls in the same turn of the event loop share one run.
    await Promise.resolve();
    while (this.#isDue && !this.#isStopped) {
      this.#isDue = false;
      await this.#work();
    }
    this.#running = undefined;
    clearTimeout(this.#timer);
    if (!this.#isStopped) this.#timer = setTimeout(() => this.run(), this.#pauseMs);
  }
}
