/** The `--records` folder. Each header names its tournament, so a run can resume from the records alone. */
import { opendirSync } from "node:fs";
import { join } from "node:path";
import type { Match } from "../core/match.ts";
import { parseObject } from "../core/parse-record.ts";
import { sha256Hex } from "../core/random.ts";
import { formatRecord } from "../core/record.ts";
import { printable } from "../core/text.ts";
import { readMatch } from "../games/read-match.ts";
import { causeOf, codeOf, readLimited, writeAtomically, writing } from "../node/files.ts";
import { formatMatchId, type MatchId, type Tournament } from "./tournament.ts";

const RECORD_NAME = /^\d+-\d+-\d{6,}\.jsonl$/;
const ID_LENGTH = 16;

/** The `arena` field of a record's header, which identifies its tournament. */
interface TournamentTag {
  readonly seed: string;
  /** Changes with the game, its rules, the list of bots or the seed. */
  readonly id: string;
}

function tagOf({ game, config, entrants, seed }: Tournament): TournamentTag {
  const identity = JSON.stringify([game, config, entrants.map(({ bot }) => bot), seed]);
  return { seed, id: sha256Hex(identity).slice(0, ID_LENGTH) };
}

function parseTag(text: string): TournamentTag | undefined {
  const header = parseObject(text.split("\n", 1).join());
  const tag = header.ok ? (header.value.arena as Partial<TournamentTag> | undefined) : undefined;
  return typeof tag?.seed === "string" && typeof tag.id === "string"
    ? { seed: tag.seed, id: tag.id }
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

/** The tag of any one record in a folder. */
export function findTournamentTag(folder: string): TournamentTag | undefined {
  const listing = opendirSync(folder);
  try {
    for (let entry = listing.readSync(); entry; entry = listing.readSync()) {
      const tag = RECORD_NAME.test(entry.name) && parseTag(readIfThere(join(folder, entry.name)));
      if (tag) return tag;
    }
    return undefined;
  } finally {
    listing.closeSync();
  }
}

export class RecordFolder {
  readonly #folder: string;
  readonly #tag: TournamentTag;

  static of(tournament: Tournament): RecordFolder | undefined {
    const { records } = tournament;
    return records === undefined ? undefined : new RecordFolder(records, tagOf(tournament));
  }

  private constructor(folder: string, tag: TournamentTag) {
    this.#folder = folder;
    this.#tag = tag;
  }

  /** Refuses to mix this tournament's records with another's. */
  check(found: TournamentTag | undefined = findTournamentTag(this.#folder)): void {
    if (!found || found.id === this.#tag.id) return;
    throw new Error(
      `${printable(this.#folder)} holds another tournament. To go on with that one, give the same game, bots, rules and seed; for this one, name a new folder.`,
    );
  }

  pathOf(matchId: MatchId): string {
    return join(this.#folder, `${formatMatchId(matchId)}.jsonl`);
  }

  /** The finished match in a record, or `undefined` if the record is missing or damaged. */
  read(matchId: MatchId): Match | undefined {
    const text = readIfThere(this.pathOf(matchId));
    const tag = parseTag(text);
    if (!tag) return undefined;
    this.check(tag);
    const match = readMatch(text);
    return match.ok && match.value.outcome ? match.value : undefined;
  }

  format({ header, entries }: Match): string {
    const tagged = { ...header, arena: this.#tag };
    return formatRecord({ header: tagged, entries });
  }

  /** A record appears whole or not at all. */
  write(matchId: MatchId, text: string): void {
    const [path, temporary] = [this.pathOf(matchId), join(this.#folder, `.${process.pid}.tmp`)];
    writing(path, () => writeAtomically(path, text, { temporary }));
  }
}
