/** The match loop for programs. */
import type { Agent } from "./agent.ts";
import type { Game } from "./game.ts";
import { at } from "./lists.ts";
import { Match } from "./match.ts";
import { deriveSeed, type Random, seededRandom } from "./random.ts";
import type { Header } from "./record.ts";
import type { GameTypes, Seat } from "./rules.ts";
import { localPort, SeatDriver } from "./seat-driver.ts";

/** The deal and each bot draw from separate streams, so that none can shift or predict another. */
export function dealerFor(seed: string): Random {
  return seededRandom(`deal:${seed}`);
}

export function botSeedFor(seed: string, seat: Seat): string {
  return deriveSeed(seed, `seat ${seat}`);
}

/** Plays a whole match with an agent in every seat. */
export async function playOut<T extends GameTypes>(
  game: Game<T>,
  header: Header<T["config"]>,
  agents: readonly Agent<T>[],
  seed: string,
  botsSeed: string = seed,
): Promise<Match<T>> {
  const match = new Match(game, header).dealWith(dealerFor(seed));
  const drivers = agents.map(
    (agent, seat) => new SeatDriver(agent, localPort(match, seat, { seed: botSeedFor(botsSeed, seat) })),
  );
  while (!match.outcome) {
    const moved = at(drivers, at(match.toMove, 0)).move();
    if (moved instanceof Promise) await moved;
  }
  for (const driver of drivers) driver.end();
  return match;
}
