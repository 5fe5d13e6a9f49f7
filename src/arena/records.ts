/** The `--records` folder. Each header names its tournament, so the records alone are enough to go on from. */
import { opendirSync } from "node:fs";
import { join } from "node:path";
import type { Match } from "../core/match.ts";
import { parseObject } from "../core/parse-record.ts";
import { sha256Hex } from "../core/random.ts";
import { formatRecord } from "../core/record.ts";
import { printable } from "../core/text.ts";
import { readMatch } from "../games/read-match.ts";
import { causeOf, codeOf, readLimited, writeAtomically, writing } from "../node/files.ts";
import { type Fixture, nameOfFixture, type Tournament } from "./tournament.ts";

const RECORD_NAME = /^\d+-\d+-\d{6,}\.jsonl$/;
const ID_LENGTH = 16;

/** What a header says of its tournament. */
interface Stamp {
  readonly seed: string;
  /** Changes with the game, its rules, the list of bots or the seed. */
  readonly id: string;
}

function stampOf({ game, config, entrants, seed }: Tournament): Stamp {
  const identity = JSON.stringify([game, config, entrants.map(({ bot }) => bot), seed]);
  return { seed, id: sha256Hex(identity).slice(0, ID_LENGTH) };
}

function stampIn(text: string): Stamp | undefined {
  const header = parseObject(text.split("\n", 1).join());
  const stamp = header.ok ? (header.value.arena as Partial<Stamp> | undefined) : undefined;
  return typeof stamp?.seed === "string" && typeof stamp.id === "string"
    ? { seed: stamp.seed, id: stamp.id }
    : undefined;
}

function readIfThere(path: string): string {
  try {
    return readLimited(path).toString();
  } catch (error) {
    if (codeOf(error) === "ENOENT") return "";
    throw new Error(`Cannot read ${printable(path)}: ${causeOf(error)}.`);
  }
}

/** The stamp of any one record in a folder. */
export function findStamp(folder: string): Stamp | undefined {
  const listing = opendirSync(folder);
  try {
    for (let entry = listing.readSync(); entry; entry = listing.readSync()) {
      const stamp = RECORD_NAME.test(entry.name) && stampIn(readIfThere(join(folder, entry.name)));
      if (stamp) return stamp;
    }
    return undefined;
  } finally {
    listing.closeSync();
  }
}

export class RecordFolder {
  readonly #folder: string;
  readonly #stamp: Stamp;

  static of(tournament: Tournament): RecordFolder | undefined {
    const { records } = tournament;
    return records === undefined ? undefined : new RecordFolder(records, stampOf(tournament));
  }

  private constructor(folder: string, stamp: Stamp) {
    this.#folder = folder;
    this.#stamp = stamp;
  }

  /** Refuses to mix this tournament's records with another's. */
  check(found: Stamp | undefined = findStamp(this.#folder)): void {
    if (!found || found.id === this.#stamp.id) return;
    throw new Error(
      `${printable(this.#folder)} holds another tournament. To go on with that one, give the same game, bots, rules and seed; for this one, name a new folder.`,
    );
  }

  pathOf(fixture: Fixture): string {
    return join(this.#folder, `${nameOfFixture(fixture)}.jsonl`);
  }

  /** A match that has been played already. One whose record is missing or damaged has not. */
  read(fixture: Fixture): Match | undefined {
    const text = readIfThere(this.pathOf(fixture));
    const stamp = stampIn(text);
    if (!stamp) return undefined;
    this.check(stamp);
    const match = readMatch(text);
    return match.ok && match.value.outcome ? match.value : undefined;
  }

  format({ header, entries }: Match): string {
    const stamped = { ...header, arena: this.#stamp };
    return formatRecord({ header: stamped, entries });
  }

  /** A record appears whole or not at all. */
  write(fixture: Fixture, text: string): void {
    const [path, temporary] = [this.pathOf(fixture), join(this.#folder, `.${process.pid}.tmp`)];
    writing(path, () => writeAtomically(path, text, { temporary }));
  }
}
