/** The workshop's matches. They have the arena's referee, seeds and statistics, so `arena` gives the same results. */
import { playMatch } from "../../arena/play/match.ts";
import { makeReport, type Report } from "../../arena/report/report.ts";
import { sideResultsOf } from "../../arena/results.ts";
import { Tally } from "../../arena/tally.ts";
import {
  botsOf,
  bySeat,
  formatMatchId,
  type Lineup,
  type MatchId,
  type MatchResult,
  pairingsOf,
  seedsOf,
} from "../../arena/tournament.ts";
import type { Code } from "../../client/workshop/versions.ts";
import type { Agent } from "../../core/agent.ts";
import { makeHeader } from "../../core/header.ts";
import { at, range } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { device } from "../device/device.ts";
import type { Conditions } from "./assignment.ts";
import { sandboxAgent } from "./sandbox/program.ts";

export const OWN_NAME = "Your bot";

/** A level if it has no code. */
export interface Contestant {
  readonly name: string;
  readonly code?: Code;
}

/** A match of the bot that is being written. */
export interface Played {
  readonly match: Match;
  readonly seat: Seat;
  /** The bot's code, and the line at which it failed, if it did and that is known. */
  readonly code: Code;
  readonly line?: number;
}

/** How a test stands. */
export interface Outcome {
  readonly report: Report;
  /** The matches that the report may name. */
  readonly examples: ReadonlyMap<string, Played>;
  /** The share of its matches that have been played, by the arena's estimate. */
  readonly progress: number;
  /** Whether the test was given up, because the bot forfeited from the start. */
  readonly isBroken: boolean;
}

interface Meeting {
  readonly conditions: Conditions;
  readonly code: Code;
  readonly seed: string;
  readonly signal: AbortSignal;
}

/** The bots of a run of `arena`, with their agents. */
class Field {
  readonly lineup: Lineup;
  readonly #meeting: Meeting;
  readonly #contestants: readonly Contestant[];
  readonly #ownPlace: number;
  readonly #agents = new Map<number, Agent>();
  #line: number | undefined;

  /** With `percents`, the opponents are the steps of a grade. The order of the bots decides their seeds. */
  constructor(meeting: Meeting, opponents: readonly Contestant[], percents?: readonly number[]) {
    const { conditions, code, seed } = meeting;
    const own = { name: OWN_NAME, code };
    const handIn = percents && { name: OWN_NAME, id: null, late: false, starter: false, feedbackFile: "" };
    this.#meeting = meeting;
    this.#contestants = percents ? [...opponents, own] : [own, ...opponents];
    this.#ownPlace = this.#contestants.indexOf(own);
    const entrants = this.#contestants.map(({ name, code: its }, place) => ({
      bot: name,
      hash: name,
      player: its ? { name, bot: true } : { name, level: name },
      number: place + 1,
      seedLabel: place,
      handIn: place === this.#ownPlace ? handIn : undefined,
    }));
    const { game, config, matches } = conditions;
    const test = percents ? { percents, panel: percents.length } : { untilSure: true };
    this.lineup = { game: game.id, config, seed, entrants, matches, ...test };
  }

  async play(id: MatchId): Promise<Played> {
    const { conditions, code, seed } = this.#meeting;
    const bots = botsOf(this.lineup, id);
    const players = bySeat(bots, id.index).map(({ player }) => player);
    const header = unwrap(makeHeader(conditions.game, { config: conditions.config, players }));
    const places = bySeat(id.pairing, id.index);
    const agents = await Promise.all(places.map((place) => this.#agentAt(place)));
    this.#line = undefined;
    const match = await playMatch(conditions.game, header, agents, seedsOf(seed, bots, id.index));
    this.#meeting.signal.throwIfAborted();
    return { match, seat: places.indexOf(this.#ownPlace), code, line: this.#line };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#agents.values()].map((agent) => agent.close?.()));
  }

  async #agentAt(place: number): Promise<Agent> {
    const { conditions, signal } = this.#meeting;
    const { name, code } = at(this.#contestants, place);
    const onFault = ({ line }: { readonly line?: number }): void => {
      if (place === this.#ownPlace) this.#line = line;
    };
    const agent =
      this.#agents.get(place) ??
      (code
        ? sandboxAgent(conditions.game, code, { ...conditions, signal, onFault })
        : await device.agent(conditions.game, { name, level: name }));
    this.#agents.set(place, agent);
    return agent;
  }
}

export async function runMatch(meeting: Meeting, opponent: Contestant): Promise<Played> {
  const field = new Field(meeting, [opponent]);
  return field.play({ pairing: [0, 1], index: 0 }).finally(() => field.close());
}

/** As `arena --until-sure` with one opponent, or as `arena --grade` with `percents`. It yields after each pair of matches. */
export async function* runTest(
  meeting: Meeting,
  opponents: readonly Contestant[],
  percents?: readonly number[],
): AsyncGenerator<Outcome> {
  const field = new Field(meeting, opponents, percents);
  const { lineup } = field;
  const { game } = meeting.conditions;
  const tally = new Tally(game, lineup);
  let examples: [MatchId, Played][] = [];
  try {
    for (const pairing of pairingsOf(lineup)) {
      const duel = tally.duelOf(pairing);
      while (duel.played < lineup.matches && !duel.isDecided) {
        const pair: MatchResult[] = [];
        let isBroken = tally.played === 0;
        for (const offset of range(Math.min(2, lineup.matches - duel.played))) {
          const id = { pairing, index: duel.played + offset };
          const played = await field.play(id);
          if (played.match.outcome?.error) throw new Error(played.match.outcome.error);
          const sides = sideResultsOf(played.match);
          isBroken &&= at(sides, played.seat).fault !== undefined;
          pair.push({ ...id, sides: bySeat(sides, id.index) });
          examples.push([id, played]);
        }
        tally.add(pair);
        examples = examples.filter(([id]) => tally.isExample(id, 1));
        const named = new Map(examples.map(([id, played]) => [formatMatchId(lineup, id), played]));
        yield {
          report: makeReport(game, lineup, tally),
          examples: named,
          progress: tally.played / tally.expected,
          isBroken,
        };
        if (isBroken) return;
      }
    }
  } finally {
    await field.close();
  }
}
