import type { Agent } from "../../core/agent.ts";
import { Feed } from "../../core/feed.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { botSeedFor, playReply, recordFailure } from "../../core/play.ts";
import { isPerson } from "../../core/protocol.ts";
import type { GameTypes, Seat } from "../../core/rules.ts";
import type { Device } from "../device.ts";
import type { Setup } from "../setup/setup.ts";
import { LEARNING_LEVEL, recall } from "./memory.ts";
import type { SealedMoves } from "./sealed-moves.ts";

/** The programs at a local match. They get seat messages, and nothing else. */
export class Computers<T extends GameTypes> {
  readonly #device: Device;
  readonly #match: Match<T>;
  readonly #seated = new Map<Seat, { agent: Agent<T>; feed: Feed<T> }>();

  static async seat<T extends GameTypes>(
    device: Device,
    setup: Setup<T>,
    match: Match<T>,
    seed: string,
  ): Promise<Computers<T>> {
    const computers = new Computers(device, match);
    const memory = await recall(device.store, setup);
    for (const [seat, player] of match.header.players.entries()) {
      if (isPerson(player)) continue;
      const agent = await device.agent(match.game, player, setup.options.opponent);
      const feed = new Feed(match, seat);
      agent.start(
        feed.start({
          seed: botSeedFor(seed, seat),
          memory: player.level === LEARNING_LEVEL ? memory : undefined,
        }),
      );
      computers.#seated.set(seat, { agent, feed });
    }
    return computers;
  }

  private constructor(device: Device, match: Match<T>) {
    this.#device = device;
    this.#match = match;
  }

  has(seat: Seat): boolean {
    return this.#seated.has(seat);
  }

  /** Gets a seat's move and plays it, or puts it in an envelope. A failure or an illegal move forfeits. */
  async move(seat: Seat, sealedMoves?: SealedMoves): Promise<void> {
    const match = this.#match;
    const { agent, feed } = this.#seated.get(seat) as { agent: Agent<T>; feed: Feed<T> };
    const logged = match.entries.length;
    try {
      const reply = await agent.turn(feed.turn());
      const situation = match.situation(seat);
      const parsed = sealedMoves && match.game.rules.parse(situation, reply);
      if (sealedMoves && parsed?.ok) sealedMoves.seal(seat, match.game.rules.format(situation, parsed.value));
      else playReply(match, seat, reply);
    } catch (error) {
      recordFailure(match, seat, error);
    }
    const entry = match.entries[logged];
    if (entry?.type !== "forfeit") return;
    const stderr = (await agent.reset?.()) ?? [];
    const why = `${at(match.header.players, seat).name} forfeits. ${entry.detail}`;
    this.#device.warn([why, ...stderr.map((line) => `  | ${line}`)].join("\n"));
  }

  async dismiss(): Promise<void> {
    const { outcome } = this.#match;
    for (const { agent, feed } of this.#seated.values()) {
      if (outcome) agent.end?.(feed.end(outcome));
      await agent.close?.();
    }
    this.#seated.clear();
  }
}
