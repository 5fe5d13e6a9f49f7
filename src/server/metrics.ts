import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export interface Metrics {
  readonly registry: Registry;
  readonly sockets: Gauge;
  readonly cached: Gauge;
  readonly opened: Counter;
  readonly finished: Counter<"reason">;
  readonly conflicts: Counter;
  readonly failures: Counter;
  readonly slowReaders: Counter;
  readonly commitSeconds: Histogram;
  countMove(): void;
}

const COMMIT_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

export function makeMetrics(): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `rushambo_${name}`,
    help,
    registers: [registry],
  });
  collectDefaultMetrics({ register: registry });
  const moves = new Counter(named("moves_total", "Moves acknowledged."));
  return {
    registry,
    sockets: new Gauge(named("sockets", "Open sockets.")),
    cached: new Gauge(named("matches_cached", "Matches in memory.")),
    opened: new Counter(named("matches_opened_total", "Matches opened, apart from rematches.")),
    finished: new Counter({
      ...named("matches_finished_total", "Matches finished. Each is counted by one node."),
      labelNames: ["reason"],
    }),
    conflicts: new Counter(named("conflicts_total", "Appends that lost a race with another node.")),
    failures: new Counter(named("database_failures_total", "Reads and commits that failed.")),
    slowReaders: new Counter(named("slow_readers_total", "Sockets dropped for falling behind.")),
    commitSeconds: new Histogram({
      ...named("commit_seconds", "Time for each commit."),
      buckets: COMMIT_BUCKETS,
    }),
    countMove: () => moves.inc(),
  };
}
