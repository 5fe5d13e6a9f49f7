/**
 * A league's seed decides the deals of the matches to come, and its records may be handed to students. So they hold only
 * a hash of it, and the seed itself is kept in the teacher's data folder.
 */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { secureHex, sha256Hex } from "../../core/random.ts";
import { dataFolder, makePrivateFolder } from "../../node/data-folder.ts";
import { isFile, writeAtomically, writing } from "../../node/files.ts";
import type { Conditions } from "../tournament.ts";

/** Short enough to type again, and too long for a bot to find by trying. */
const SEED_BYTES = 8;

export type Seeding = Pick<Conditions, "seed" | "league">;

function leagueOf(seed: string): string {
  return sha256Hex(`league ${seed}`).slice(0, 32);
}

function pathOf(league: string): string {
  // The name comes from a record, so it is hashed before it becomes a path.
  return join(dataFolder(), "seeds", leagueOf(league));
}

export function newSeeding(seed: string = secureHex(SEED_BYTES)): Seeding {
  return { seed, league: leagueOf(seed) };
}

/**
 * The seeding that a league goes on with, or undefined if `given` is not its seed. Where the seed is not kept, as on
 * another machine, the results stand, and the matches to come get a new one.
 */
export function seedingOf(league: string, given: string | undefined): Seeding | undefined {
  const kept = isFile(pathOf(league)) ? readFileSync(pathOf(league), "utf8") : undefined;
  if (given === undefined) return { league, seed: kept ?? secureHex(SEED_BYTES) };
  // Up to release 1.1, a league was known by its seed itself.
  return given === kept || [leagueOf(given), given].includes(league) ? { league, seed: given } : undefined;
}

export function keepSeed({ league, seed }: Seeding): void {
  const path = pathOf(league);
  if (seed === league || isFile(path)) return;
  writing(path, () => {
    makePrivateFolder(dirname(path));
    writeAtomically(path, seed, { temporary: `${path}.${process.pid}.new`, mode: 0o600 });
  });
}
