import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const COMMIT_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

export class Metrics {
  readonly registry = new Registry();
  readonly moves = new Counter(this.#named("moves_total", "Moves acknowledged."));
  readonly sockets = new Gauge(this.#named("sockets", "Open sockets."));
  readonly cached = new Gauge(this.#named("matches_cached", "Matches in memory."));
  readonly opened = new Counter(this.#named("matches_opened_total", "Matches opened, apart from rematches."));
  readonly finished = new Counter({
    ...this.#named("matches_finished_total", "Matches finished. Each is counted by one node."),
    labelNames: ["reason"],
  });
  readonly conflicts = new Counter(
    this.#named("conflicts_total", "Appends that lost a race with another node."),
  );
  readonly failures = new Counter(this.#named("database_failures_total", "Reads and commits that failed."));
  readonly slowReaders = new Counter(
    this.#named("slow_readers_total", "Sockets dropped for falling behind."),
  );
  readonly commitSeconds = new Histogram({
    ...this.#named("commit_seconds", "Time for each commit."),
    buckets: COMMIT_BUCKETS,
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `rushambo_${name}`, help, registers: [this.registry] };
  }
}
