import type { Agent } from "../../core/agent.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { botSeedFor } from "../../core/play.ts";
import { isPerson } from "../../core/protocol.ts";
import { done, type Result } from "../../core/result.ts";
import type { GameTypes, Seat } from "../../core/rules.ts";
import { localPort, SeatDriver } from "../../core/seat-driver.ts";
import type { Device } from "../device.ts";
import type { Setup } from "../setup/setup.ts";
import { LEARNING_LEVEL } from "./memory.ts";
import type { SealedMoves } from "./sealed-moves.ts";

/** The programs at a local match. They get seat messages, and nothing else. */
export class Computers<T extends GameTypes> {
  readonly #device: Device;
  readonly #match: Match<T>;
  readonly #sealedMoves: SealedMoves;
  readonly #drivers = new Map<Seat, SeatDriver<T>>();

  static async start<T extends GameTypes>(
    device: Device,
    setup: Setup<T>,
    match: Match<T>,
    sealedMoves: SealedMoves,
    { seed, memory }: { readonly seed: string; readonly memory?: readonly unknown[] },
    /** The opponent of a daily challenge. */
    rival?: Agent<T>,
  ): Promise<Computers<T>> {
    const computers = new Computers(device, match, sealedMoves);
    for (const [seat, player] of match.header.players.entries()) {
      if (isPerson(player)) continue;
      const agent = rival ?? (await device.agent(match.game, player, setup.options.opponent));
      const port = localPort(match, seat, {
        seed: botSeedFor(seed, seat),
        memory: player.level === LEARNING_LEVEL ? memory : undefined,
      });
      const play = (move: string): Result => computers.#playOrSeal(seat, move);
      computers.#drivers.set(seat, new SeatDriver(agent, { ...port, play }));
    }
    return computers;
  }

  private constructor(device: Device, match: Match<T>, sealedMoves: SealedMoves) {
    this.#device = device;
    this.#match = match;
    this.#sealedMoves = sealedMoves;
  }

  has(seat: Seat): boolean {
    return this.#drivers.has(seat);
  }

  /** Lets a seat move. If it forfeits, the person is told why. */
  async move(seat: Seat): Promise<void> {
    const driver = this.#drivers.get(seat) as SeatDriver<T>;
    const forfeit = await driver.move();
    if (!forfeit) return;
    const stderr = (await driver.agent.reset?.()) ?? [];
    const why = `${at(this.#match.header.players, seat).name} forfeits. ${forfeit.message}`;
    this.#device.warn([why, ...stderr.map((line) => `  | ${line}`)].join("\n"));
  }

  async close(): Promise<void> {
    for (const driver of this.#drivers.values()) {
      driver.end();
      await driver.agent.close?.();
    }
    this.#drivers.clear();
  }

  /** A move is sealed if a person has yet to move in the same step. */
  #playOrSeal(seat: Seat, move: string): Result {
    const match = this.#match;
    if (match.toMove.every((each) => this.has(each))) return match.play(seat, move);
    const situation = match.situation(seat);
    const parsed = match.game.rules.parse(situation, move);
    if (!parsed.ok) return parsed.code === "game" ? match.play(seat, move) : parsed;
    this.#sealedMoves.seal(seat, match.game.rules.format(situation, parsed.value));
    return done;
  }
}
