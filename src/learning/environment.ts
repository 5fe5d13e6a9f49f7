import type { Agent, Forfeit } from "../core/agent.ts";
import type { Sight } from "../core/learning.ts";
import { at } from "../core/lists.ts";
import { Match } from "../core/match.ts";
import { botSeedFor, dealerFor } from "../core/play.ts";
import { type Outcome, winnerOf } from "../core/protocol.ts";
import { type Random, secureHex, secureRandom, seededRandom } from "../core/random.ts";
import { unwrap } from "../core/result.ts";
import type { GameTypes, Seat } from "../core/rules.ts";
import { localPort, SeatDriver } from "../core/seat-driver.ts";
import { FLAGS, type Slot } from "./frame.ts";
import type { Setup } from "./setup.ts";

/** A promise only while an outside bot thinks, since an `await` costs more than a step. */
type Progress = undefined | Promise<undefined>;

/** Episode after episode of one agent's matches. Each call plays on until somebody must act, and fills in the slot. */
export class Environment {
  readonly #setup: Setup;
  readonly #slot: Slot;
  /** By seat, counted from the one after the agent's. */
  readonly #opponents: readonly Agent[];
  #seed = secureHex();
  #episodes = 0;
  #match: Match | undefined;
  #seat: Seat = 0;
  #drivers: (SeatDriver | undefined)[] = [];
  #random: Random = secureRandom;
  /** The seat that is to act, and what it has chosen of its move. */
  #actor: Seat = 0;
  #chosen: number[] = [];
  #score = 0;
  /** Until the agent's first observation. What happens before that is rewarded with its first action. */
  #isNew = true;

  constructor(setup: Setup, slot: Slot) {
    const { header, newOpponent } = setup;
    this.#setup = setup;
    this.#slot = slot;
    this.#opponents = newOpponent ? header.players.slice(1).map(newOpponent) : [];
  }

  /** Without a seed, it begins the next episode of the last seed. */
  reset(seed?: string): Progress {
    if (seed !== undefined) [this.#seed, this.#episodes] = [seed, 0];
    const { game, header, encoder } = this.#setup;
    const episode = `${this.#seed} ${this.#episodes++}`;
    const seats = header.players.length;
    const match = new Match(game, header).dealWith(dealerFor(episode));
    this.#match = match;
    this.#random = seededRandom(episode);
    this.#seat = this.#setup.seat ?? this.#random.int(seats);
    this.#drivers = [];
    for (const [place, agent] of this.#opponents.entries()) {
      const seat = (this.#seat + 1 + place) % seats;
      this.#drivers[seat] = new SeatDriver(
        agent,
        localPort(match, seat, { seed: botSeedFor(episode, seat) }),
      );
    }
    this.#chosen = [];
    this.#score = encoder.encoding.score?.(match.situation(this.#seat)) ?? 0;
    this.#slot.flags.fill(0);
    this.#isNew = true;
    return this.#playOn(match);
  }

  /** After the end of an episode it begins the next, whatever the action. */
  step(action: number): Progress {
    const match = this.#match;
    if (!match || match.outcome) return this.reset();
    const { mask, flags } = this.#slot;
    const legal = this.#setup.encoder.legalised(action, mask, this.#random);
    if (this.#actor === this.#seat) flags[FLAGS.wasIllegal] = Number(legal !== action);
    this.#chosen.push(legal);
    return this.#playOn(match);
  }

  async close(): Promise<void> {
    await Promise.all(this.#opponents.map((agent) => agent.close?.()));
  }

  #sightOf(match: Match, seat: Seat): Sight<GameTypes> {
    return {
      config: match.header.config,
      seat,
      view: match.view(seat),
      events: match.events,
      chosen: this.#chosen,
    };
  }

  #playOn(match: Match): Progress {
    while (!match.outcome) {
      const seat = this.#chosen.length > 0 ? this.#actor : at(match.toMove, 0);
      const driver = this.#drivers[seat];
      if (driver) {
        const moved = driver.move();
        if (moved instanceof Promise)
          return moved.then((forfeit) => this.#refuse(driver, forfeit)).then(() => this.#playOn(match));
        if (moved) return this.#refuse(driver, moved);
        continue;
      }
      const sight = this.#sightOf(match, seat);
      const move = this.#setup.encoder.moveOf(sight, match.header.players.length, this.#random);
      if (move === undefined) return this.#show(sight);
      unwrap(match.play(seat, move));
      this.#chosen = [];
    }
    if (match.outcome.error) throw new Error(match.outcome.error);
    for (const driver of this.#drivers) driver?.end();
    return this.#isNew ? this.reset() : this.#show(this.#sightOf(match, this.#seat), match.outcome);
  }

  /** An agent would learn nothing from wins by forfeit, so one stops the training. */
  async #refuse({ agent }: SeatDriver, forfeit: Forfeit | undefined): Promise<undefined> {
    if (!forfeit) return;
    const stderr = (await agent.reset?.()) ?? [];
    throw new Error([`The opponent forfeits. ${forfeit.message}`, ...stderr].join("\n"));
  }

  #show(sight: Sight<GameTypes>, outcome?: Outcome): undefined {
    const { encoder } = this.#setup;
    const { reward, flags, mask, observation } = this.#slot;
    this.#actor = sight.seat;
    encoder.encoding.observe(sight, observation.fill(0));
    // After the end any action will do.
    mask.fill(outcome ? 1 : 0);
    if (!outcome) encoder.mask(sight, mask);
    flags[FLAGS.isOpponents] = Number(sight.seat !== this.#seat);
    if (sight.seat !== this.#seat) return;
    const result = outcome ? resultOf(outcome, this.#seat) : 0;
    const score = this.#isNew ? this.#score : (encoder.encoding.score?.(sight) ?? result);
    reward[0] = score - this.#score;
    [this.#score, this.#isNew] = [score, false];
    flags[FLAGS.hasEnded] = Number(outcome !== undefined);
    flags[FLAGS.result] = result;
  }
}

function resultOf(outcome: Outcome, seat: Seat): number {
  if (outcome.ranks[seat] !== 0) return -1;
  return winnerOf(outcome) === seat ? 1 : 0;
}
