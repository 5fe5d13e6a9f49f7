/** The `--records` folder. Each record's header names its conditions and its bots, so a league needs no other files. */

import { opendirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import type { Game, Games } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { sha256Hex } from "../../core/random.ts";
import { readMatch } from "../../core/read-match.ts";
import { formatRecord, type Header } from "../../core/record.ts";
import { printable } from "../../core/text.ts";
import { causeOf, codeOf, readLimited, writeAtomically, writing } from "../../node/files.ts";
import { faultsOf, sideResultsOf } from "../results.ts";
import {
  bySeat,
  type Conditions,
  type Entrant,
  matchName,
  type PlayedMatch,
  type Task,
} from "../tournament.ts";

const RECORD_NAME = /^(\d+)-(\d+)-(\d{6,})\.jsonl$/;
const FAULT_LINE = /"type":"(forfeit|fault)"/;
const ID_LENGTH = 16;

const tagShape = z.object({
  /** A hash of the seed. Releases up to 1.1 wrote the seed itself, as `seed`. */
  league: z.optional(z.string()),
  seed: z.optional(z.string()),
  /** A hash of the conditions. */
  id: z.string(),
  /** By seat. Release 1.0 wrote none. */
  bots: z.optional(z.array(z.object({ number: z.int(), hash: z.string() })).check(z.length(2))),
});

/** The `arena` field of a record's header. */
type Tag = z.infer<typeof tagShape>;
type Identity = Pick<Entrant, "number" | "hash">;

/** A record, as its file's name gives it. */
export interface RecordName {
  readonly bots: readonly Pick<Entrant, "number">[];
  readonly index: number;
}

export function idOf({ game, rules, code, config, league, timeMs, startMs }: Conditions): string {
  return sha256Hex(JSON.stringify([game, code ?? rules, config, league, timeMs, startMs])).slice(
    0,
    ID_LENGTH,
  );
}

export function tagOf(header: Header): Tag | undefined {
  return tagShape.safeParse((header as { arena?: unknown }).arena).data;
}

/** The text of a record. `seated` are its bots by seat. */
export function formatTagged(
  { header, entries }: Match,
  conditions: Conditions,
  seated: readonly Identity[],
): string {
  const bots = seated.map(({ number, hash }) => ({ number, hash }));
  // A queue may reorder the keys of a config, and the header has them in the game's own order.
  const id = idOf({ ...conditions, config: header.config });
  const tagged = { ...header, arena: { league: conditions.league, id, bots } satisfies Tag };
  return formatRecord({ header: tagged, entries });
}

export function recordPath(folder: string, name: string): string {
  return join(folder, `${name}.jsonl`);
}

export class RecordFolder {
  readonly games: Games;
  readonly path: string;

  constructor(games: Games, path: string) {
    this.games = games;
    this.path = path;
  }

  /** One at a time, as there may be millions. */
  *names(): Generator<RecordName> {
    const listing = opendirSync(this.path);
    try {
      for (let entry = listing.readSync(); entry; entry = listing.readSync()) {
        const [, first, second, count] = RECORD_NAME.exec(entry.name) ?? [];
        if (count)
          yield { bots: [first, second].map((each) => ({ number: Number(each) })), index: Number(count) - 1 };
      }
    } finally {
      listing.closeSync();
    }
  }

  /** Empty if the record is missing. */
  text(name: string): string {
    const path = recordPath(this.path, name);
    try {
      return readLimited(path).toString();
    } catch (error) {
      if (codeOf(error) === "ENOENT") return "";
      throw new Error(`Cannot read ${printable(path)}: ${causeOf(error)}.`);
    }
  }

  /** The finished match in a record, with the numbers of its bots by seat, unless the record is missing or damaged. */
  read({ bots, index }: RecordName): { match: Match; tag: Tag; seated: readonly number[] } | undefined {
    const match = readMatch(this.games, this.text(matchName(bots, index)));
    const tag = match.ok && match.value.outcome && tagOf(match.value.header);
    if (!match.ok || !tag) return undefined;
    const inOrder = bots.toSorted((a, b) => a.number - b.number);
    return {
      match: match.value,
      tag,
      seated: (tag.bots ?? bySeat(inOrder, index)).map(({ number }) => number),
    };
  }

  /** Which of these bots have forfeited a stored match against another of them. */
  forfeiters(numbers: readonly number[]): Set<number> {
    const found = new Set<number>();
    for (const name of this.names()) {
      const unknown = name.bots.filter(({ number }) => !found.has(number));
      if (unknown.length === 0 || !name.bots.every(({ number }) => numbers.includes(number))) continue;
      // Replaying a record is slow, and few have a forfeit.
      const stored = FAULT_LINE.test(this.text(matchName(name.bots, name.index))) && this.read(name);
      if (stored) for (const { seat } of faultsOf(stored.match)) found.add(at(stored.seated, seat));
    }
    return found;
  }

  /** The stored result of a match, if these very bots played it. `id` is that of its conditions. */
  result(id: string, bots: readonly Identity[], index: number): PlayedMatch | undefined {
    const found = this.read({ bots, index });
    if (!found) return undefined;
    const { match, tag, seated } = found;
    const seats = bots.map(({ number }) => seated.indexOf(number));
    const isSame =
      tag.id === id && bots.every(({ hash }, side) => tag.bots?.[at(seats, side)]?.hash === hash);
    if (tag.bots && !isSame) return undefined;
    const results = sideResultsOf(match);
    return { sides: seats.map((seat) => at(results, seat)), error: match.outcome?.error };
  }

  /** A record appears whole or not at all. */
  write(name: string, text: string): void {
    const [path, temporary] = [recordPath(this.path, name), join(this.path, `.${process.pid}.tmp`)];
    writing(path, () => writeAtomically(path, text, { temporary }));
  }
}

export function storedResult(
  game: Game,
  { records, conditions, bots }: Task,
  index: number,
): PlayedMatch | undefined {
  return records === undefined || bots.some(({ playsAgain }) => playsAgain)
    ? undefined
    : new RecordFolder([game], records).result(idOf(conditions), bots, index);
}
