/** What the shots so far say about one ocean: where each ship could be, taken on its own. */
import { sum } from "../../../core/lists.ts";
import { Grid } from "../grid.ts";
import type { BattleshipConfig, Shot } from "../types.ts";
import { copyOf, read, zeros } from "./numbers.ts";
import { addOverZone, type Site, sitesOf, sumOver } from "./sites.ts";

/** Ships that the shots have not told apart, and the sites open to them. */
export interface Squadron {
  readonly length: number;
  readonly count: number;
  /** A ship that has sunk stays on the chart while more than one line of hits could be its wreck. */
  readonly sunk: boolean;
  /** Sites that cover a wound. */
  readonly struck: readonly Site[];
  /** Sites that no shot has touched. */
  readonly clear: readonly Site[];
}

export interface Chart {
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
  readonly squadrons: readonly Squadron[];
}

/** A ship that some shot has named. */
interface Sighting {
  readonly length: number;
  readonly cells: number[];
  sunk: boolean;
}

export function readChart(config: BattleshipConfig, shots: readonly Shot[]): Chart {
  const survey = new Survey(config, shots);
  const named = survey.settleWrecks().map((sighting) => survey.squadronOf(sighting));
  const { grid, tried, hits } = survey;
  const wounds = survey.wounds();
  const counts = new Map<number, number>();
  for (const { ship, length } of config.fleet) {
    if (!survey.sightings.has(ship)) counts.set(length, (counts.get(length) ?? 0) + 1);
  }
  const unnamed = [...counts].map(([length, count]) => survey.unnamedSquadron(length, count, wounds));
  const squadrons = [...named, ...unnamed].sort((a, b) => a.length - b.length);
  const unhit =
    sum(config.fleet.map(({ length }) => length)) - shots.filter(({ result }) => result !== "miss").length;
  return { grid, unhit, namesHits: config.announce === "hit", tried, hits, wounds, squadrons };
}

class Survey {
  readonly grid: Grid;
  readonly tried: Float64Array;
  readonly hits: Float64Array;
  readonly sightings = new Map<string, Sighting>();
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
    for (const shot of shots) this.#note(shot);
  }

  #note({ square, result, ship }: Shot): void {
    const cell = this.grid.cell(square);
    this.tried[cell] = 1;
    if (result === "miss") this.#closed[cell] = 1;
    else this.hits[cell] = this.#hitCells.push(cell);
    if (result === "miss" || ship === undefined) return;
    const sighting = this.sightings.get(ship) ?? {
      length: this.#config.fleet.find((each) => each.ship === ship)?.length ?? 1,
      cells: [],
      sunk: false,
    };
    sighting.cells.push(cell);
    sighting.sunk ||= result === "sunk";
    this.sightings.set(ship, sighting);
    this.#named[cell] = 1;
  }

  /** Closes each wreck that has only one site, which may leave another with only one. Returns the ships left. */
  settleWrecks(sightings: readonly Sighting[] = [...this.sightings.values()]): readonly Sighting[] {
    const left = sightings.filter((sighting) => {
      const sites = sighting.sunk ? this.squadronOf(sighting).struck : [];
      if (sites.length !== 1) return true;
      addOverZone(this.#closed, this.grid.size, sites[0] as Site, 1);
      return false;
    });
    return left.length < sightings.length ? this.settleWrecks(left) : left;
  }

  wounds(): number[] {
    return this.#hitCells.filter((cell) => read(this.#closed, cell) === 0);
  }

  squadronOf({ length, cells, sunk }: Sighting): Squadron {
    const last = cells[cells.length - 1] as number;
    const isWreck = (site: Site): boolean =>
      site.cells.every((cell) => read(this.hits, cell) > 0 && read(this.hits, cell) <= read(this.hits, last));
    const struck = (sitesOf(this.#config, length).through[last] ?? []).filter(
      (site) =>
        sumOver(this.#named, site) === cells.length &&
        cells.every((cell) => site.cells.includes(cell)) &&
        this.#isOpen(site) &&
        (sunk ? isWreck(site) : sumOver(this.tried, site) < length),
    );
    return { length, count: 1, sunk, struck, clear: [] };
  }

  unnamedSquadron(length: number, count: number, wounds: readonly number[]): Squadron {
    const { all, through } = sitesOf(this.#config, length);
    const struck = new Set<Site>();
    for (const wound of wounds) {
      for (const site of read(this.#named, wound) ? [] : (through[wound] ?? [])) {
        const isAfloat = sumOver(this.tried, site) < length;
        if (isAfloat && sumOver(this.#named, site) === 0 && this.#isOpen(site)) struck.add(site);
      }
    }
    const shut = this.#shut(wounds);
    return {
      length,
      count,
      sunk: false,
      struck: [...struck],
      clear: all.filter((site) => !sumOver(shut, site)),
    };
  }

  /** The cells that a ship which has not been hit cannot cover. */
  #shut(wounds: readonly number[]): Float64Array {
    const shut = wounds.length > 0 ? copyOf(this.#closed) : this.#closed;
    const { through } = sitesOf(this.#config, 1);
    for (const wound of wounds) addOverZone(shut, this.grid.size, through[wound]?.[0] as Site, 1);
    return shut;
  }

  /** Whether a site is clear of misses and wrecks, and has no other ship's hit in its zone. */
  #isOpen(site: Site): boolean {
    if (sumOver(this.#closed, site) > 0) return false;
    const isOwn = (cell: number): boolean => read(this.hits, cell) === 0 || site.cells.includes(cell);
    return this.#config.touch || site.cells.every((cell) => this.grid.around[cell]?.every(isOwn));
  }
}
