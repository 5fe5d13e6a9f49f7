/** The match loop for programs. */
import { type Agent, Forfeit } from "./agent.ts";
import { Feed } from "./feed.ts";
import type { Game } from "./game.ts";
import { at } from "./lists.ts";
import { Match } from "./match.ts";
import { deriveSeed, type Random, seededRandom } from "./random.ts";
import type { Header } from "./record.ts";
import type { GameTypes, Seat } from "./rules.ts";
import { quote } from "./text.ts";

/** The deal and each bot draw from separate streams, so that none can shift or predict another. */
export function dealerFor(seed: string): Random {
  return seededRandom(`deal:${seed}`);
}

export function botSeedFor(seed: string, seat: Seat): string {
  return deriveSeed(seed, `seat ${seat}`);
}

/** Plays an agent's reply. An illegal one forfeits the match. */
export function playReply(match: Match, seat: Seat, reply: string): void {
  const played = match.play(seat, reply);
  if (!played.ok) match.forfeit(seat, "illegal", `It played ${quote(reply)}. ${played.message}`);
}

/** Records an agent's failure. Anything but a `Forfeit` is a bug of ours, and is thrown on. */
export function recordFailure(match: Match, seat: Seat, error: unknown): void {
  if (!(error instanceof Forfeit)) throw error;
  match.forfeit(seat, error.reason, error.message);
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
  const feeds = agents.map((_, seat) => new Feed(match, seat));
  for (const [seat, agent] of agents.entries())
    agent.start(at(feeds, seat).start({ seed: botSeedFor(botsSeed, seat) }));
  while (!match.outcome) {
    const seat = at(match.toMove, 0);
    try {
      const reply = at(agents, seat).turn(at(feeds, seat).turn());
      // Waiting costs more than a whole move of a simple bot, so only those that need it wait.
      playReply(match, seat, typeof reply === "string" ? reply : await reply);
    } catch (error) {
      recordFailure(match, seat, error);
    }
  }
  for (const [seat, agent] of agents.entries()) agent.end?.(at(feeds, seat).end(match.outcome));
  return match;
}
