/** `rushambo worker`: plays the batches that arenas leave in the queue. */

import { once } from "node:events";
import { createPostgresBackend, Worker } from "bullmq";
import { Sandbox } from "../../agents/sandbox/sandbox.ts";
import { findGame } from "../../core/find-game.ts";
import type { Games } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { ok, type Result, refuse, unwrap } from "../../core/result.ts";
import { type Lane, NOTHING_PLAYED } from "../lane.ts";
import { RefereeThread } from "../play/referee-thread.ts";
import type { Entrant, PlayedBatch, Task } from "../tournament.ts";
import { connected, connectionTo, QUEUE_NAME } from "./connection.ts";
import { type Answer, type Job, type JobBot, jobShape } from "./job.ts";
import { type BotPaths, LocalBots } from "./local-bots.ts";
import { rarely } from "./notices.ts";

/** A killed worker's job is taken over once its lock has run out. Bots run on other threads, so renewals are on time. */
const LOCKS = { lockDuration: 6000, stalledInterval: 2000, maxStalledCount: 1000 };
/** A thread that has had no job for this long ends, with its bots. */
const IDLE_MS = 5000;
/** How many runs' bots are remembered. */
const RUNS_KEPT = 8;

export interface WorkerOptions {
  readonly url: string;
  readonly games: Games;
  readonly bots?: BotPaths;
  /** Folders that no bot may see. */
  readonly secrets: readonly string[];
  readonly jobs: number;
  /** Confines every bot. Without it, a bot is confined only where its arena requires that. */
  readonly sandbox: Sandbox | undefined;
  readonly signal: AbortSignal;
  readonly onReady: () => void;
  readonly notify: (message: string) => void;
}

/** A referee's thread, which serves one run. */
interface Thread {
  readonly run: string;
  readonly lane: Lane;
  error?: unknown;
  /** Set while it has no batch. */
  idleTimer?: NodeJS.Timeout;
}

class JobPlayer {
  readonly #options: WorkerOptions;
  readonly #threads = new Set<Thread>();
  readonly #botsByRun = new Map<string, LocalBots>();
  #sandbox: Result<Sandbox> | undefined;

  constructor(options: WorkerOptions) {
    this.#options = options;
    this.#sandbox = options.sandbox && ok(options.sandbox);
  }

  async answer(job: Job): Promise<Answer> {
    const found = await Promise.all(job.bots.map((bot) => this.#entrantOf(bot, job)));
    const declined = found.flatMap((bot, side) =>
      bot.ok ? [] : { name: at(job.bots, side).name, reason: bot.message.replaceAll("\n", " ") },
    );
    for (const { name, reason } of declined) this.#options.notify(`Cannot run ${name}. ${reason}`);
    if (declined.length > 0) return { declined };
    const { conditions, index, count, wantsRecords } = job;
    return this.#play(job.run, { conditions, bots: found.map(unwrap), index, count, wantsRecords });
  }

  /** Cuts every batch short. The arena offers such a batch again. */
  stop(): void {
    for (const { lane } of this.#threads) lane.stop();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#threads].map((thread) => this.#closeThread(thread)));
  }

  #openSandbox(): Result<Sandbox> {
    this.#sandbox ??= Sandbox.open(this.#options.secrets);
    return this.#sandbox;
  }

  async #entrantOf({ name, level, ...identity }: JobBot, job: Job): Promise<Result<Entrant>> {
    const game = findGame(this.#options.games, job.conditions.game);
    if (!game.ok) return game;
    if (game.value.source?.digest !== job.conditions.code)
      return refuse(
        "missing",
        `The worker has loaded other code for ${game.value.title} than the arena has.`,
      );
    if (level !== undefined) return ok({ ...identity, bot: name, player: { name, level } });
    const { bots: paths } = this.#options;
    if (!paths) return refuse("missing", "The worker was given no --bots.");
    const { isRequired, memoryMb } = job.confinement;
    const sandbox = isRequired || this.#options.sandbox ? this.#openSandbox() : ok(undefined);
    if (!sandbox.ok) return sandbox;
    const bots = this.#botsByRun.get(job.run) ?? new LocalBots(paths, { sandbox: sandbox.value, memoryMb });
    this.#botsByRun.set(job.run, bots);
    for (const run of [...this.#botsByRun.keys()].slice(0, -RUNS_KEPT)) this.#botsByRun.delete(run);
    const launch = await bots.launchOf(identity.folderHash ?? "", name);
    return launch.ok
      ? ok({ ...identity, bot: name, player: { name, bot: true }, launch: launch.value })
      : launch;
  }

  async #play(run: string, task: Task): Promise<PlayedBatch> {
    if (this.#options.signal.aborted) return NOTHING_PLAYED;
    const thread =
      [...this.#threads].find((each) => each.idleTimer && each.run === run) ?? this.#openThread(run);
    clearTimeout(thread.idleTimer);
    thread.idleTimer = undefined;
    const played = await thread.lane.play(task);
    if (thread.error) {
      await this.#closeThread(thread);
      throw thread.error;
    }
    thread.idleTimer = setTimeout(() => this.#closeThread(thread), IDLE_MS);
    return played;
  }

  #openThread(run: string): Thread {
    const thread: Thread = {
      run,
      lane: new RefereeThread((error) => {
        thread.error = error;
      }),
    };
    this.#threads.add(thread);
    return thread;
  }

  async #closeThread(thread: Thread): Promise<void> {
    clearTimeout(thread.idleTimer);
    if (this.#threads.delete(thread)) await thread.lane.close?.();
  }
}

/** Works until the signal aborts. */
export async function work(options: WorkerOptions): Promise<void> {
  const { url, jobs, signal, onReady } = options;
  const notify = rarely(options.notify);
  const player = new JobPlayer({ ...options, notify });
  const worker = new Worker(
    QUEUE_NAME,
    async ({ data }) => {
      const job = jobShape.safeParse(data);
      if (!job.success) throw new Error("The job cannot be read.");
      return player.answer(job.data);
    },
    { connection: connectionTo(url), concurrency: jobs, autorun: false, ...LOCKS },
    createPostgresBackend,
  );
  await connected(worker, notify);
  onReady();
  try {
    if (!signal.aborted) await Promise.race([worker.run(), once(signal, "abort")]);
  } finally {
    player.stop();
    await worker.close();
    await player.close();
  }
}
