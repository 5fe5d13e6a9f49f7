/** Solo games: one shooter against a fleet that does not fire back, without a referee's overhead. */
import type { Level } from "../../../src/core/game.ts";
import { type Random, seededRandom } from "../../../src/core/random.ts";
import { unwrap } from "../../../src/core/result.ts";
import type { RawSettings } from "../../../src/core/settings.ts";
import { Grid } from "../../../src/games/battleship/grid.ts";
import { type BerthPool, completeFleet } from "../../../src/games/battleship/layout.ts";
import { rules } from "../../../src/games/battleship/rules.ts";
import type {
  Battleship,
  BattleshipConfig,
  BattleshipView,
  Ocean,
  Ship,
  Shot,
  Waters,
} from "../../../src/games/battleship/types.ts";
import { Mean } from "../../statistics.ts";
import { Luck } from "./luck.ts";

export function configOf(settings: RawSettings): BattleshipConfig {
  return unwrap(rules.configure(settings));
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A way of hiding a fleet: the rule that it keeps, and the berths that it favours. */
export interface Placer {
  readonly waters: Waters;
  readonly pool: BerthPool;
}

export function uniformPlacer(waters: Waters): Placer {
  return { waters, pool: (length) => Grid.of(waters.size).berths(length) };
}

export function place({ waters, pool }: Placer, random: Random): Ship[] {
  return unwrap(completeFleet(waters, [], random, pool));
}

/** Seat 1's ocean. */
export class Target implements Ocean {
  readonly shots: Shot[] = [];
  afloat: readonly string[];
  readonly #config: BattleshipConfig;
  /** The ship on each square that has not been hit. */
  readonly #intact = new Map<string, Ship>();

  constructor(config: BattleshipConfig, fleet: readonly Ship[]) {
    this.#config = config;
    this.afloat = fleet.map(({ ship }) => ship);
    for (const ship of fleet) for (const square of ship.squares) this.#intact.set(square, ship);
  }

  /** Seat 0's view, with all its own ships afloat. */
  get view(): BattleshipView {
    const { fire, fleet, size } = this.#config;
    const shots = fire === "salvo" ? Math.min(fleet.length, size ** 2 - this.shots.length) : 1;
    return { phase: "fire", shots, fleet: [], oceans: [{ afloat: this.afloat, shots: [] }, this] };
  }

  fire(square: string): void {
    const struck = this.#intact.get(square);
    this.#intact.delete(square);
    if (!struck) this.shots.push({ square, result: "miss" });
    else if (struck.squares.some((part) => this.#intact.has(part))) {
      const ship = this.#config.announce === "hit" ? struck.ship : undefined;
      this.shots.push({ square, result: "hit", ship });
    } else {
      this.shots.push({ square, result: "sunk", ship: struck.ship });
      this.afloat = this.afloat.filter((ship) => ship !== struck.ship);
    }
  }
}

export interface Trial {
  readonly config: BattleshipConfig;
  readonly level: Level<Battleship>;
  readonly placer: Placer;
  readonly games: number;
  readonly seed: string;
  /** Whether the shooter is told that the placer is a person. */
  readonly isPerson?: boolean;
  /** What the shooter has learned of the placer before a game. */
  memory?(game: number): unknown;
}

export interface Tally {
  readonly turns: Mean;
  /** Shots, with most of their luck taken out. */
  readonly shots: Mean;
  /** Processor time, in milliseconds. */
  readonly perTurn: number;
}

export function runTrial({ config, level, placer, games, seed, isPerson, memory }: Trial): Tally {
  const [turns, shots] = [new Mean(), new Mean()];
  const players = [{ name: "Shooter" }, { name: "Placer", bot: !isPerson }];
  let time = 0;
  for (let game = 0; game < games; game++) {
    const fleet = place(placer, seededRandom(`${seed}:fleet:${game}`));
    const random = seededRandom(`${seed}:shooter:${game}`);
    const bot = level.create({ config, seat: 0, seats: 2, random, players, memory: [null, memory?.(game)] });
    const target = new Target(config, fleet);
    let turn = 0;
    time -= cpuMs();
    for (; target.afloat.length > 0; turn++) {
      for (const square of bot.move({ view: target.view, events: [] }).split(" ")) target.fire(square);
    }
    time += cpuMs();
    const luck = new Luck(placer.waters, placer.pool, fleet);
    for (const { square } of target.shots) luck.note(square);
    turns.add(turn);
    shots.add(target.shots.length + luck.saved);
  }
  return { turns, shots, perTurn: time / (games * turns.value) };
}
