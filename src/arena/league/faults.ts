/** What a bot most often gets wrong, summed up from the game's reviews of its worst matches. */
import { reviewMatch } from "../../client/history/review.ts";
import { at } from "../../core/lists.ts";
import type { ReviewFault } from "../../core/review.ts";
import type { Tally } from "../tally.ts";
import { botsOf, type Lineup } from "../tournament.ts";
import type { RecordFolder } from "./records.ts";

const FAULTS_SHOWN = 5;
/** For a class's pages, since a review takes a few tenths of a second. */
export const REVIEWS_PER_BOT = 3;

export interface SummedFault extends ReviewFault {
  /** How many times it was made, and in how many matches. */
  readonly count: number;
  readonly matches: number;
}

export interface FaultSummary {
  readonly reviewed: number;
  /** The most frequent first. */
  readonly faults: readonly SummedFault[];
}

/** A tournament that has been played, and where its records are. */
export interface Played {
  readonly lineup: Lineup;
  readonly tally: Tally;
  readonly folder: RecordFolder;
}

/** Reviews at most `limit` matches of the bot at this place in the list. */
export async function sumUpFaults(
  { lineup, tally, folder }: Played,
  place: number,
  limit?: number,
): Promise<FaultSummary> {
  const sums = new Map<string, SummedFault>();
  let reviewed = 0;
  for (const { matchId } of at(tally.totals, place).worst.slice(0, limit)) {
    const found = folder.read({ bots: botsOf(lineup, matchId), index: matchId.index });
    if (!found?.match.game.reviewer) continue;
    const { faults = [] } = await reviewMatch(
      found.match,
      found.seated.indexOf(at(lineup.entrants, place).number),
    );
    reviewed++;
    for (const [label, fault] of new Map(faults.map((each) => [each.label, each]))) {
      const { count = 0, matches = 0 } = sums.get(label) ?? {};
      const times = faults.filter((each) => each.label === label).length;
      sums.set(label, { ...fault, count: count + times, matches: matches + 1 });
    }
  }
  return { reviewed, faults: [...sums.values()].sort((a, b) => b.count - a.count).slice(0, FAULTS_SHOWN) };
}
