/** The match loop for programs. */
import type { Agent } from "./agent.ts";
import type { Game } from "./game.ts";
import { at } from "./lists.ts";
import { Match } from "./match.ts";
import { deriveSeed, type SeededRandom, seededRandom } from "./random.ts";
import type { FaultEntry, Header } from "./record.ts";
import type { GameTypes, Seat } from "./rules.ts";
import { localPort, SeatDriver } from "./seat-driver.ts";

/** The deal and each bot draw from separate streams, so that none can shift or predict another. */
export function dealerFor(seed: string): SeededRandom {
  return seededRandom(`deal:${seed}`);
}

export function botSeedFor(seed: string, seat: Seat): string {
  return deriveSeed(seed, `seat ${seat}`);
}

/** A match of agents. A seat's failure is held back until the other seats of its step have answered. */
class AgentMatch<T extends GameTypes> {
  readonly match: Match<T>;
  readonly drivers: readonly SeatDriver<T>[];
  readonly faults: FaultEntry[] = [];

  constructor(match: Match<T>, agents: readonly Agent<T>[], botsSeed: string) {
    this.match = match;
    this.drivers = agents.map((agent, seat) => {
      const port = localPort(match, seat, { seed: botSeedFor(botsSeed, seat) });
      return new SeatDriver(agent, {
        ...port,
        play: (move) => {
          if (agent.takeStderr) this.keepStderr(seat, agent.takeStderr());
          return match.play(seat, move);
        },
        forfeit: (reason, detail) =>
          this.faults.push({ type: "forfeit", step: match.step, seat, reason, detail }),
      });
    });
  }

  keepStderr(seat: Seat, lines: readonly string[] = []): void {
    if (lines.length > 0) this.match.accept({ type: "stderr", step: this.match.step, seat, lines });
  }

  /** Stops the agents that have failed, and records their forfeits. If all have failed, nobody wins. */
  async settleFaults(): Promise<void> {
    const { match, drivers } = this;
    const faults = this.faults.splice(0);
    for (const { seat } of faults) this.keepStderr(seat, await at(drivers, seat).agent.reset?.());
    const isEverySeat = faults.length === drivers.length;
    for (const fault of faults) match.accept(isEverySeat ? { ...fault, type: "fault" } : fault);
    if (isEverySeat) match.accept({ type: "end", ranks: faults.map(() => 0), reason: at(faults, 0).reason });
  }
}

/** Plays a whole match with an agent in every seat. */
export async function playOut<T extends GameTypes>(
  game: Game<T>,
  header: Header<T["config"]>,
  agents: readonly Agent<T>[],
  seed: string,
  botsSeed: string = seed,
): Promise<Match<T>> {
  const playing = new AgentMatch(new Match(game, header).dealWith(dealerFor(seed)), agents, botsSeed);
  const { match, drivers, faults } = playing;
  while (!match.outcome) {
    for (const seat of match.toMove) {
      const moved = at(drivers, seat).move();
      if (moved instanceof Promise) await moved;
    }
    if (faults.length > 0) await playing.settleFaults();
  }
  for (const driver of drivers) driver.end();
  return match;
}
