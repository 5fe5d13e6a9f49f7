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
import { Competitor } from "./competitor.ts";
import { RecordFolder } from "./records.ts";
import { MAX_PROCESSES } from "./schedule.ts";
import {
  type Batch,
  type Fixture,
  type MatchResult,
  type Showing,
  seatingOf,
  seatOf,
  seedsOf,
  type Tournament,
} from "./tournament.ts";

/** All that a finished match's record says of how it went for a seat. */
function showingIn(match: Match, seat: Seat): Showing {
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
  /** By place in the list; the one that played longest ago comes first. */
  readonly #competitors = new Map<number, Competitor>();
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

  /** The results in order. After `stop`, those that were complete. */
  async play({ pairing, index, count }: Batch): Promise<MatchResult[]> {
    const results: MatchResult[] = [];
    try {
      for (const offset of range(count)) {
        const fixture = { pairing, index: index + offset };
        const result = this.#recall(fixture) ?? (await this.#playMatch(fixture));
        if (this.#isStopped) break;
        results.push(result);
      }
    } catch (error) {
      if (!this.#isStopped) throw error;
    }
    return results;
  }

  /** Lets every bot exit in its own time. */
  async close(): Promise<void> {
    await Promise.all([...this.#competitors.values()].map((competitor) => competitor.close()));
  }

  /** Kills every bot. The match in play counts for nothing. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...this.#competitors.values()].map((competitor) => competitor.reset()));
  }

  #recall(fixture: Fixture): MatchResult | undefined {
    const match = this.#records?.read(fixture);
    return match && { ...fixture, sides: range(2).map((side) => showingIn(match, seatOf(fixture, side))) };
  }

  async #playMatch(fixture: Fixture): Promise<MatchResult> {
    const seating = seatingOf(fixture);
    const competitors = seating.map((place) => this.#call(place).enter(fixture));
    await this.#makeRoom();
    if (this.#isStopped) throw new Error("The tournament was stopped.");
    const players = seating.map((place) => at(this.#tournament.entrants, place).player);
    const seeds = seedsOf(this.#tournament, fixture);
    const match = await playOut(
      this.#game,
      { ...this.#header, players },
      competitors,
      seeds.deal,
      seeds.bots,
    );
    const sides: Showing[] = [];
    for (const side of range(2)) {
      const seat = seatOf(fixture, side);
      const [showing, competitor] = [showingIn(match, seat), at(competitors, seat)];
      const { timing, transcript } = competitor;
      const fault = showing.fault && { ...showing.fault, transcript, stderr: await competitor.reset() };
      sides.push({ ...showing, timing, fault });
    }
    return { ...fixture, sides, record: this.#records?.format(match) };
  }

  #call(place: number): Competitor {
    const competitor = this.#competitors.get(place) ?? new Competitor(this.#game, this.#tournament, place);
    this.#competitors.delete(place);
    this.#competitors.set(place, competitor);
    return competitor;
  }

  async #makeRoom(): Promise<void> {
    const { entrants } = this.#tournament;
    const outside = [...this.#competitors].filter(([place]) => at(entrants, place).command !== undefined);
    for (const [place, competitor] of outside.slice(0, -MAX_PROCESSES)) {
      await competitor.close();
      this.#competitors.delete(place);
    }
  }
}
