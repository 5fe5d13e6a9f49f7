import type { Game } from "../core/game.ts";
import { makeHeader } from "../core/header.ts";
import { at, range } from "../core/lists.ts";
import type { Match } from "../core/match.ts";
import { playOut } from "../core/play.ts";
import { winnerOf } from "../core/protocol.ts";
import type { Header } from "../core/record.ts";
import { lookBack } from "../core/replay.ts";
import { unwrap } from "../core/result.ts";
import type { Seat } from "../core/rules.ts";
import { findGame } from "../games/index.ts";
import { RecordFolder } from "./records.ts";
import { MAX_PROCESSES } from "./schedule.ts";
import { TimedAgent } from "./timed-agent.ts";
import {
  type Batch,
  type MatchId,
  type MatchResult,
  type SideResult,
  seatingOf,
  seatOf,
  seedsOf,
  type Tournament,
} from "./tournament.ts";

/** A seat's result, as far as the record of a finished match gives it. */
function sideResultOf(match: Match, seat: Seat): SideResult {
  const winner = match.outcome && winnerOf(match.outcome);
  const halfPoints = winner === undefined ? 1 : winner === seat ? 2 : 0;
  // With two seats a forfeit ends the match, so only the end line follows it.
  const last = match.entries.at(-2);
  if (last?.type !== "forfeit")
    return { halfPoints, measure: match.game.arena?.measure?.of(lookBack(match, seat)) };
  const fault = { reason: last.reason, step: last.step ?? match.step, detail: last.detail ?? "", stderr: [] };
  return last.seat === seat ? { halfPoints, fault } : { halfPoints };
}

/** Plays a tournament's matches one after another, as each worker does. */
export class Referee {
  readonly #tournament: Tournament;
  readonly #game: Game;
  readonly #header: Header;
  readonly #records: RecordFolder | undefined;
  /** Keyed by index in the list of entrants, least recently used first. */
  readonly #agents = new Map<number, TimedAgent>();
  #isStopped = false;

  constructor(tournament: Tournament) {
    const { game, config, entrants } = tournament;
    this.#tournament = tournament;
    this.#game = unwrap(findGame(game));
    this.#header = unwrap(
      makeHeader(this.#game, { config, players: entrants.slice(0, 2).map(({ player }) => player) }),
    );
    this.#records = RecordFolder.of(tournament);
  }

  /** Plays a batch, and returns its results in order. After `stop`, only complete matches are returned. */
  async play({ pairing, index, count }: Batch): Promise<MatchResult[]> {
    const results: MatchResult[] = [];
    try {
      for (const offset of range(count)) {
        const matchId = { pairing, index: index + offset };
        const result = this.#readResult(matchId) ?? (await this.#playMatch(matchId));
        if (this.#isStopped) break;
        results.push(result);
      }
    } catch (error) {
      if (!this.#isStopped) throw error;
    }
    return results;
  }

  /** Closes every bot's input, and waits for it to exit. */
  async close(): Promise<void> {
    await Promise.all([...this.#agents.values()].map((agent) => agent.close()));
  }

  /** Kills every bot. The match in play is discarded. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...this.#agents.values()].map((agent) => agent.reset()));
  }

  #readResult(matchId: MatchId): MatchResult | undefined {
    const match = this.#records?.read(matchId);
    return match && { ...matchId, sides: range(2).map((side) => sideResultOf(match, seatOf(matchId, side))) };
  }

  async #playMatch(matchId: MatchId): Promise<MatchResult> {
    const seating = seatingOf(matchId);
    const agents = seating.map((place) => this.#agentAt(place).beginMatch(matchId));
    await this.#closeIdleProcesses();
    if (this.#isStopped) throw new Error("The tournament was stopped.");
    const players = seating.map((place) => at(this.#tournament.entrants, place).player);
    const seeds = seedsOf(this.#tournament, matchId);
    const match = await playOut(this.#game, { ...this.#header, players }, agents, seeds.deal, seeds.bots);
    const sides: SideResult[] = [];
    for (const side of range(2)) {
      const seat = seatOf(matchId, side);
      const [result, agent] = [sideResultOf(match, seat), at(agents, seat)];
      const { timing, transcript } = agent;
      const fault = result.fault && { ...result.fault, transcript, stderr: await agent.reset() };
      sides.push({ ...result, timing, fault });
    }
    return { ...matchId, sides, record: this.#records?.format(match) };
  }

  #agentAt(place: number): TimedAgent {
    const agent = this.#agents.get(place) ?? new TimedAgent(this.#game, this.#tournament, place);
    this.#agents.delete(place);
    this.#agents.set(place, agent);
    return agent;
  }

  async #closeIdleProcesses(): Promise<void> {
    const { entrants } = this.#tournament;
    const outside = [...this.#agents].filter(([place]) => at(entrants, place).command !== undefined);
    for (const [place, agent] of outside.slice(0, -MAX_PROCESSES)) {
      await agent.close();
      this.#agents.delete(place);
    }
  }
}
