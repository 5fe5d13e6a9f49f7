import { findGame } from "../../core/find-game.ts";
import type { Game, Games } from "../../core/game.ts";
import { makeHeader } from "../../core/header.ts";
import { at, range } from "../../core/lists.ts";
import type { Header } from "../../core/record.ts";
import { unwrap } from "../../core/result.ts";
import { formatTagged, storedResult } from "../league/records.ts";
import { sideResultsOf } from "../results.ts";
import { MAX_PROCESSES } from "../schedule.ts";
import {
  bySeat,
  type Entrant,
  matchName,
  type PlayedBatch,
  type PlayedMatch,
  seedsOf,
  type Task,
} from "../tournament.ts";
import { playMatch } from "./match.ts";
import { TimedAgent } from "./timed-agent.ts";

/** Plays the matches of one tournament, one after another. Each thread has one. */
export class Referee {
  /** Keyed by the bot's number. */
  readonly #agents = new Map<number, TimedAgent>();
  /** The agents that may have a process, least recently used first. */
  readonly #running = new Set<TimedAgent>();
  /** Made once, as checking a config can be slow. Each match has its own players. */
  #header: Header | undefined;
  #isStopped = false;
  readonly #games: Games;

  constructor(games: Games) {
    this.#games = games;
  }

  /** Stored results are read, not played. After `stop`, only complete matches are returned. */
  async play(task: Task): Promise<PlayedBatch> {
    const { conditions, bots, index: first, count } = task;
    const begun = performance.now();
    const game = unwrap(findGame(this.#games, conditions.game));
    this.#header ??= unwrap(
      makeHeader(game, { config: conditions.config, players: bots.map(({ player }) => player) }),
    );
    const header = this.#header;
    const matches: PlayedMatch[] = [];
    try {
      for (const offset of range(count)) {
        const index = first + offset;
        const played = storedResult(game, task, index) ?? (await this.#playMatch(game, header, task, index));
        if (this.#isStopped) break;
        matches.push(played);
      }
    } catch (error) {
      if (!this.#isStopped) throw error;
    }
    return { matches, ms: performance.now() - begun };
  }

  /** Closes every bot's input, and waits for it to exit. */
  async close(): Promise<void> {
    await Promise.all([...this.#agents.values()].map((agent) => agent.close()));
  }

  /** Kills every bot. The match in play is discarded. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...this.#agents.values()].map((agent) => agent.stop()));
  }

  async #playMatch(game: Game, header: Header, task: Task, index: number): Promise<PlayedMatch> {
    const { conditions, bots, wantsRecords } = task;
    const seated = bySeat(bots, index);
    const agents = seated.map((bot) => this.#agentOf(game, bot, task).beginMatch(matchName(bots, index)));
    await this.#closeIdleProcesses();
    const seeds = seedsOf(conditions.seed, bots, index);
    const players = seated.map(({ player }) => player);
    const match = await playMatch(game, { ...header, players }, agents, seeds);
    const sides = sideResultsOf(match).map((result, seat) => {
      const { timing, transcript } = at(agents, seat);
      return { ...result, timing, fault: result.fault && { ...result.fault, transcript } };
    });
    return {
      sides: bySeat(sides, index),
      error: match.outcome?.error,
      record: wantsRecords ? formatTagged(match, conditions, seated) : undefined,
    };
  }

  #agentOf(game: Game, bot: Entrant, { conditions, log, wantsRecords }: Task): TimedAgent {
    if (this.#isStopped) throw new Error("The tournament was stopped.");
    const agent =
      this.#agents.get(bot.number) ??
      new TimedAgent(game, bot, { ...conditions, log, keepsStderr: wantsRecords });
    this.#agents.set(bot.number, agent);
    this.#running.delete(agent);
    if (agent.isOutside) this.#running.add(agent);
    return agent;
  }

  async #closeIdleProcesses(): Promise<void> {
    for (const agent of [...this.#running].slice(0, -MAX_PROCESSES)) {
      this.#running.delete(agent);
      await agent.close();
    }
  }
}
