/**
 * The constraints that the shots put on one ocean: the placements left to each ship, ignoring the other
 * ships. A wound is a hit that is not yet known to belong to a sunk ship, and a wreck is a sunk ship's
 * placement.
 */
import { sum } from "../../../core/lists.ts";
import { Grid } from "../grid.ts";
import type { BattleshipConfig, Shot } from "../types.ts";
import { copyOf, read, zeros } from "./numbers.ts";
import { addOverZone, type Placement, placementsOf, sumOver } from "./placements.ts";

/** Ships that the shots have not told apart, and the placements open to them. */
export interface ShipGroup {
  readonly length: number;
  readonly count: number;
  /** A sunk ship stays among the groups while more than one line of hits could be its wreck. */
  readonly sunk: boolean;
  /** Placements that cover a wound. */
  readonly struck: readonly Placement[];
  /** Placements that no shot has touched. */
  readonly clear: readonly Placement[];
}

export interface Constraints {
  readonly grid: Grid;
  readonly namesHits: boolean;
  /** 1 for each cell that has been fired at. */
  readonly tried: Float64Array;
  /** For each hit, its shot's number, counted from 1. */
  readonly hits: Float64Array;
  /** The hits that are not part of a known wreck. */
  readonly wounds: readonly number[];
  /** How many squares of the fleet have not been hit. */
  readonly unhit: number;
  /** Shortest first. */
  readonly groups: readonly ShipGroup[];
}

/** A ship that some shot has named. */
interface NamedShip {
  readonly length: number;
  readonly cells: number[];
  sunk: boolean;
}

export function constraintsOf(config: BattleshipConfig, shots: readonly Shot[]): Constraints {
  const builder = new ConstraintBuilder(config, shots);
  const named = builder.resolveWrecks().map((namedShip) => builder.groupOf(namedShip));
  const { grid, tried, hits } = builder;
  const wounds = builder.wounds();
  const counts = new Map<number, number>();
  for (const { ship, length } of config.fleet) {
    if (!builder.namedShips.has(ship)) counts.set(length, (counts.get(length) ?? 0) + 1);
  }
  const unnamed = [...counts].map(([length, count]) => builder.unnamedGroup(length, count, wounds));
  const groups = [...named, ...unnamed].sort((a, b) => a.length - b.length);
  const unhit =
    sum(config.fleet.map(({ length }) => length)) - shots.filter(({ result }) => result !== "miss").length;
  return { grid, unhit, namesHits: config.announce === "hit", tried, hits, wounds, groups };
}

class ConstraintBuilder {
  readonly grid: Grid;
  readonly tried: Float64Array;
  readonly hits: Float64Array;
  readonly namedShips = new Map<string, NamedShip>();
  readonly #config: BattleshipConfig;
  readonly #hitCells: number[] = [];
  /** Above 0 for misses, and for the zones of known wrecks. */
  readonly #closed: Float64Array;
  /** 1 for each hit that named its ship. */
  readonly #named: Float64Array;

  constructor(config: BattleshipConfig, shots: readonly Shot[]) {
    this.#config = config;
    this.grid = Grid.of(config.size);
    const area = config.size ** 2;
    this.tried = zeros(area);
    this.hits = zeros(area);
    this.#closed = zeros(area);
    this.#named = zeros(area);
    for (const shot of shots) this.#addShot(shot);
  }

  #addShot({ square, result, ship }: Shot): void {
    const cell = this.grid.cell(square);
    this.tried[cell] = 1;
    if (result === "miss") this.#closed[cell] = 1;
    else this.hits[cell] = this.#hitCells.push(cell);
    if (result === "miss" || ship === undefined) return;
    const namedShip = this.namedShips.get(ship) ?? {
      length: this.#config.fleet.find((each) => each.ship === ship)?.length ?? 1,
      cells: [],
      sunk: false,
    };
    namedShip.cells.push(cell);
    namedShip.sunk ||= result === "sunk";
    this.namedShips.set(ship, namedShip);
    this.#named[cell] = 1;
  }

  /**
   * Constraint propagation: closes the cells of each wreck that has only one placement, which may leave
   * another with only one. Returns the ships left.
   */
  resolveWrecks(namedShips: readonly NamedShip[] = [...this.namedShips.values()]): readonly NamedShip[] {
    const left = namedShips.filter((namedShip) => {
      const placements = namedShip.sunk ? this.groupOf(namedShip).struck : [];
      if (placements.length !== 1) return true;
      addOverZone(this.#closed, this.grid.size, placements[0] as Placement, 1);
      return false;
    });
    return left.length < namedShips.length ? this.resolveWrecks(left) : left;
  }

  wounds(): number[] {
    return this.#hitCells.filter((cell) => read(this.#closed, cell) === 0);
  }

  groupOf({ length, cells, sunk }: NamedShip): ShipGroup {
    const last = cells[cells.length - 1] as number;
    const isWreck = (placement: Placement): boolean =>
      placement.cells.every(
        (cell) => read(this.hits, cell) > 0 && read(this.hits, cell) <= read(this.hits, last),
      );
    const struck = (placementsOf(this.#config, length).through[last] ?? []).filter(
      (placement) =>
        sumOver(this.#named, placement) === cells.length &&
        cells.every((cell) => placement.cells.includes(cell)) &&
        this.#isOpen(placement) &&
        (sunk ? isWreck(placement) : sumOver(this.tried, placement) < length),
    );
    return { length, count: 1, sunk, struck, clear: [] };
  }

  unnamedGroup(length: number, count: number, wounds: readonly number[]): ShipGroup {
    const { all, through } = placementsOf(this.#config, length);
    const struck = new Set<Placement>();
    for (const wound of wounds) {
      for (const placement of read(this.#named, wound) ? [] : (through[wound] ?? [])) {
        const isAfloat = sumOver(this.tried, placement) < length;
        if (isAfloat && sumOver(this.#named, placement) === 0 && this.#isOpen(placement))
          struck.add(placement);
      }
    }
    const blocked = this.#blocked(wounds);
    return {
      length,
      count,
      sunk: false,
      struck: [...struck],
      clear: all.filter((placement) => !sumOver(blocked, placement)),
    };
  }

  /** The cells that a ship which has not been hit cannot cover. */
  #blocked(wounds: readonly number[]): Float64Array {
    const blocked = wounds.length > 0 ? copyOf(this.#closed) : this.#closed;
    const { through } = placementsOf(this.#config, 1);
    for (const wound of wounds) addOverZone(blocked, this.grid.size, through[wound]?.[0] as Placement, 1);
    return blocked;
  }

  /** Whether a placement is clear of misses and wrecks, and has no other ship's hit in its zone. */
  #isOpen(placement: Placement): boolean {
    if (sumOver(this.#closed, placement) > 0) return false;
    const isOwn = (cell: number): boolean => read(this.hits, cell) === 0 || placement.cells.includes(cell);
    return this.#config.touch || placement.cells.every((cell) => this.grid.around[cell]?.every(isOwn));
  }
}
